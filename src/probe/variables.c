/* The variables that matter to OpenCL, and no others. */

#include "probe/probes.h"

#include <string.h>

static const char *file_that_sets(const struct machine *machine, const char *name)
{
    const char *assignment = text_format("^[^#\\n]*\\b%s=", name);
    const struct strings files = machine_places(machine, "start-up");
    EACH_TEXT (file, files)
        if (pattern_test(assignment, sysroot_text(machine->root, file)))
            return file;
    return "";
}

static void record_variable(const struct machine *machine, const char *name, const char *value)
{
    json_t *variable = facts_item(machine->facts, "variables", name);
    /* That a job or an ssh login exists is all that rules need to know of it. */
    if (pattern_test(rules_filter(machine->rules, "marker-variables"), name)) {
        record_set_text(variable, "value", "set");
        return;
    }
    struct buffer bytes = {0};
    record_set_text(variable, "value", value);
    record_set_text(variable, "set_in", file_that_sets(machine, name));
    record_set_flag(variable, "by_program",
                    !text_equal(environment_get(environment_own(), name), value));
    if (sysroot_bytes(machine->root, "/proc/1/environ", &bytes)) {
        const struct strings init = environment_parse(bytes.data, bytes.length);
        record_set_flag(variable, "from_init", text_equal(environment_get(init, name), value));
    }
}

void probe_variables(struct machine *machine)
{
    if (machine->root) {
        facts_note_gap(machine->facts, "variables", "a copied system has no environment");
        return;
    }
    facts_set_complete(machine->facts, "variables", true);
    EACH_TEXT (entry, machine->environment) {
        const char *name = pattern_extract("\\A(\\w+)=", entry);
        if (name && (pattern_test(rules_filter(machine->rules, "variables"), name) ||
                     pattern_test(rules_filter(machine->rules, "marker-variables"), name)))
            record_variable(machine, name, entry + strlen(name) + 1);
    }
}
