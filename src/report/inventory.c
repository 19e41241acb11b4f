#include "report/report.h"

#include "facts/schema.h"
#include "report/page.h"

/* For each section, the fields worth a helper's eye. An item is shown only if `only_if` is set. */
static const struct {
    const char *section;
    const char *heading;
    const char *only_if;
    const char *fields;
} parts[] = {
    {"system", "System", NULL, "libc cpu board container sandbox vm address_space_kb"},
    {"kernel", "Kernel", NULL, "parameters secure_boot installed nvidia_version nvidia_open"},
    {"gpus", "GPUs", NULL, "address vendor_id device_id class name compatible driver candidates"},
    {"modules", "Loaded modules", "loaded", "name version"},
    {"modules", "Blacklisted modules", "blacklisted_by", "name blacklisted_by"},
    {"dkms", "DKMS", NULL, "name version kernels"},
    {"user", "User", NULL, "root groups groups_after_login"},
    {"device_nodes", "Device nodes", NULL, "path mode group open"},
    {"loaders", "Loaders", NULL, "path kind version wins"},
    {"icds", ".icd files", NULL, "path library real_path read flaw outcome ending"},
    {"unregistered", "Drivers that are not registered", NULL, "path"},
    {"load_faults", "Libraries that do not load", NULL, "name state path needed_by"},
    {"variables", "Variables", NULL, "name value"},
    {"packages", "Packages", "installed", "name version"},
};

static const char *show(json_t *value)
{
    if (json_is_array(value))
        return strings_join(strings_from_json(value), ",");
    if (json_is_boolean(value))
        return json_is_true(value) ? "yes" : "no";
    return json_is_integer(value) ? json_dumps(value, JSON_ENCODE_ANY) : json_string_value(value);
}

static const char *describe(const json_t *record, const char *fields, bool keyed)
{
    const struct strings names = text_split(fields, " ");
    struct strings shown = {0};
    EACH_TEXT (name, names) {
        const char *value = show(record_get(record, name));
        if (text_filled(value))
            LIST_ADD(shown, keyed && name_index == 0 ? value : text_format("%s=%s", name, value));
    }
    return strings_join(shown, " ");
}

static void print_part(struct page *page, const char *heading, struct strings lines)
{
    if (lines.count > 0)
        page_line(page, 0, NULL, text_format("%s:", heading));
    EACH_TEXT (line, lines)
        page_line(page, 2, NULL, line);
}

const char *print_inventory(const json_t *facts, size_t most_log_lines)
{
    struct page page = {0};
    for (size_t i = 0; i < COUNT(parts); i++) {
        json_t *section = record_get(facts, parts[i].section);
        struct strings lines = {0};
        if (json_is_object(section))
            strings_add_new(&lines, text_or(describe(section, parts[i].fields, false), NULL));
        EACH_RECORD (record, section)
            if (!parts[i].only_if || record_flag(record, parts[i].only_if) ||
                text_filled(record_text(record, parts[i].only_if)))
                LIST_ADD(lines, describe(record, parts[i].fields, true));
        print_part(&page, parts[i].heading, lines);
    }
    struct strings log = record_strings(facts, "log");
    if (log.count > most_log_lines)
        log = (struct strings){log.items + log.count - most_log_lines, most_log_lines};
    print_part(&page, "Last GPU lines of the kernel log", log);
    struct strings gaps = {0};
    const char *name;
    json_t *reason;
    json_object_foreach (record_get(facts, "gaps"), name, reason)
        LIST_ADD(gaps, text_format("%s: %s", name, text_or(json_string_value(reason), "")));
    print_part(&page, "Not read", gaps);
    return buffer_text(&page.text);
}
