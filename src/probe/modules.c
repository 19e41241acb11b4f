/* GPU kernel modules: loaded, on disk, blacklisted. */

#include "probe/probes.h"
#include "worker/job.h"

#include <string.h>

static void read_configuration_line(const struct machine *machine, const char *file,
                                    const char *line)
{
    const json_t *entry = pattern_capture(
        "^\\s*(?<verb>blacklist|install|options)\\s+(?<name>\\S+)\\s*(?<rest>.*)", line);
    const char *name = text_replace(text_or(record_text(entry, "name"), ""), "-", "_");
    const char *rest = record_text(entry, "rest");
    json_t *module = records_find(record_get(machine->facts, "modules"), "name", name);
    if (record_is(entry, "verb", "options")) {
        record_set_text(
            module, "options",
            text_trim(text_format("%s %s", text_or(record_text(module, "options"), ""), rest)));
        record_set_text(module, "options_file", file);
    } else if (record_is(entry, "verb", "blacklist") ||
               pattern_test("^\\S*(true|false)\\s*$", rest)) {
        record_set_text(module, "blacklisted_by", file);
    }
}

/* libkmod knows that a module is blacklisted, but not by which file. */
static void read_configuration(const struct machine *machine)
{
    struct strings seen = {0};
    const struct strings files = machine_places(machine, "modprobe");
    EACH_TEXT (file, files) {
        if (strings_have(seen, path_base(file)))
            continue;
        LIST_ADD(seen, path_base(file));
        const struct strings lines = text_split(sysroot_text(machine->root, file), "\n");
        EACH_TEXT (line, lines)
            if (*line != '#')
                read_configuration_line(machine, file, line);
    }
}

static const char *module_directory(const struct machine *machine)
{
    const char *release = record_text(machine_group(machine, "system"), "kernel");
    const struct strings indexes = machine_places(machine, "module-indexes");
    EACH_TEXT (index, indexes)
        if (text_equal(path_base(path_directory(index)), release))
            return path_directory(index);
    return NULL;
}

static void start_libkmod(struct machine *machine)
{
    const char *directory = module_directory(machine);
    if (machine->root || !directory || json_array_size(record_get(machine->facts, "gpus")) == 0)
        return;
    json_t *request = json_pack("{sssO}", "task", "kmod", "modules",
                                rules_table(machine->rules, "kernel_modules"));
    record_set_text(request, "directory", directory);
    EACH_RECORD (gpu, record_get(machine->facts, "gpus")) {
        const char *address = record_text(gpu, "address");
        record_set_text(
            record_child(request, "aliases"), address,
            sysroot_text(NULL, text_format("/sys/bus/pci/devices/%s/modalias", address)));
    }
    machine->module_job = job_start_task(request, environment_own(), machine->options.list_seconds);
}

void probe_modules(struct machine *machine)
{
    const char *root = machine->root;
    const char *loaded = sysroot_text(root, "/proc/modules");
    const bool has_sysfs = sysroot_exists(root, "/sys/module");
    facts_set_complete(machine->facts, "modules", true);
    if (!loaded && !has_sysfs)
        facts_note_gap(machine->facts, "modules.loaded",
                       "neither /proc/modules nor /sys/module can be read");
    EACH_RECORD (row, rules_table(machine->rules, "kernel_modules")) {
        const char *name = record_text(row, "name");
        json_t *module = facts_item(machine->facts, "modules", name);
        const bool in_list = pattern_test(text_format("^%s ", name), loaded);
        const bool in_sysfs = sysroot_exists(root, path_join("/sys/module", name));
        if (loaded || has_sysfs)
            record_set_flag(module, "loaded", in_list || in_sysfs);
        if (loaded && in_sysfs)
            record_set_flag(module, "builtin", !in_list);
        record_set_text(module, "version",
                        sysroot_text(root, text_format("/sys/module/%s/version", name)));
        record_offer_text(module, "version", has_sysfs ? "" : NULL);
        record_set_text(module, "blacklisted_by", "");
    }
    read_configuration(machine);
    start_libkmod(machine);
}

/* For a copied system and for one without libkmod. */
static void read_indexes(const struct machine *machine, const char *directory)
{
    struct strings files = {0};
    static const char *const indexes[] = {"modules.dep", "modules.builtin"};
    for (size_t i = 0; i < COUNT(indexes); i++) {
        FILE *stream = sysroot_stream(machine->root, path_join(directory, indexes[i]));
        for (char line[4096]; stream && fgets(line, sizeof(line), stream);) {
            line[strcspn(line, ".:\n")] = '\0';
            if (pattern_test(rules_filter(machine->rules, "modules"), path_base(line)))
                LIST_ADD(files, text_replace(text_copy(path_base(line)), "-", "_"));
        }
        if (stream)
            fclose(stream);
    }
    EACH_RECORD (row, rules_table(machine->rules, "kernel_modules")) {
        bool available = strings_have(files, record_text(row, "name"));
        EACH_RECORD (other, record_get(row, "also"))
            available |= strings_have(files, json_string_value(other));
        record_set_flag(facts_item(machine->facts, "modules", record_text(row, "name")),
                        "available", available);
    }
}

static void merge_results(const struct machine *machine, const char *list, const char *key)
{
    EACH_RECORD (found, record_get(machine->module_job->results, list))
        json_object_update(
            records_find(record_get(machine->facts, list), key, record_text(found, key)), found);
}

void probe_module_files(struct machine *machine)
{
    const char *directory = module_directory(machine);
    if (machine->module_job)
        job_wait(machine->module_job, JOB_NO_LIMIT);
    if (machine->module_job && text_equal(machine->module_job->outcome, "ok")) {
        merge_results(machine, "modules", "name");
        merge_results(machine, "gpus", "address");
    } else if (directory) {
        read_indexes(machine, directory);
    } else {
        facts_note_gap(machine->facts, "modules.available",
                       "the running kernel has no module directory");
    }
}
