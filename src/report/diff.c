/* What changed between two snapshots, without what changes by itself. */

#include "report/report.h"

#include "facts/facts.h"
#include "facts/schema.h"
#include "util/escape.h"

static const struct {
    const char *section;
    const char *fields;
} compared[] = {
    {"system", "name kernel arch libc container sandbox address_space_kb"},
    {"kernel", "parameters secure_boot signed_only nvidia_version nvidia_open"},
    {"user", "root groups"},
    {"gpus", "device_id driver bar_bytes"},
    {"modules", "loaded available version blacklisted_by options"},
    {"dkms", "version kernels"},
    {"device_nodes", "group mode open"},
    {"packages", "version installed"},
    {"loaders", "real_path state wins version"},
    {"icds", "library real_path read flaw outcome"},
    {"variables", "value"},
    {"listing", "outcome"},
    {"platforms", "version"},
    {"devices", "version driver_version test"},
};

static const char *show(json_t *value)
{
    const char *text = json_is_array(value) ? strings_join(strings_from_json(value), " ")
                                            : json_string_value(value);
    return text ? text_or(text, "(none)") : json_dumps(value, JSON_ENCODE_ANY);
}

static void compare_records(struct strings *lines, const char *label, const char *fields,
                            const json_t *old, const json_t *new)
{
    const struct strings names = text_split(fields, " ");
    EACH_TEXT (name, names) {
        json_t *before = record_get(old, name);
        json_t *after = record_get(new, name);
        const bool untested = text_equal(name, "test") &&
                              (record_is(old, name, "skipped") || record_is(new, name, "skipped"));
        if (before && after && !untested && !json_equal(before, after))
            LIST_ADD(*lines,
                     text_format("~ %s: %s %s -> %s", label, name, show(before), show(after)));
    }
}

/* The items that programs see, by key. Twins are numbered. */
static json_t *by_key(const json_t *facts, const struct section *section)
{
    json_t *items = json_object();
    EACH_RECORD (item, record_get(facts, section->self.name)) {
        const char *name = text_or(record_text(item, section->fields[0].name),
                                   text_or(record_text(item, "name"), "?"));
        const char *key = name;
        const bool is_marker = text_equal(section->item, "variable") &&
                               !record_get(item, "set_in") && record_is(item, "value", "set");
        for (int twin = 2; record_get(items, key); twin++)
            key = text_format("%s #%d", name, twin);
        if (!record_flag(item, "alone") && !is_marker)
            record_set(items, key, item);
    }
    return items;
}

static const char *describe(const struct section *section, const char *key, const json_t *item)
{
    const char *value = text_or(record_text(item, "value"), text_or(record_text(item, "library"),
                                                                    record_text(item, "version")));
    return text_format("%s %s%s", section->item, key,
                       text_filled(value) ? text_format(" (%s)", value) : "");
}

static void compare_lists(struct strings *lines, const struct section *section, const char *fields,
                          const json_t *old, const json_t *new)
{
    json_t *before = by_key(old, section);
    json_t *after = by_key(new, section);
    const char *key;
    json_t *item;
    json_object_foreach (before, key, item) {
        if (record_get(after, key))
            compare_records(lines, text_format("%s %s", section->item, key), fields, item,
                            record_get(after, key));
        else if (facts_complete(new, section->self.name))
            LIST_ADD(*lines, text_format("- %s", describe(section, key, item)));
    }
    json_object_foreach (after, key, item)
        if (!record_get(before, key) && facts_complete(old, section->self.name))
            LIST_ADD(*lines, text_format("+ %s", describe(section, key, item)));
}

static void list_findings(struct strings *lines, char sign, const struct diagnosis *in,
                          const struct diagnosis *not_in)
{
    for (size_t i = 0; i < in->findings.count; i++) {
        const struct finding *finding = in->findings.items[i];
        bool shared = false;
        for (size_t j = 0; j < not_in->findings.count; j++)
            shared |= not_in->findings.items[j]->rule == finding->rule &&
                      text_equal(not_in->findings.items[j]->title, finding->title);
        if (!shared)
            LIST_ADD(*lines, text_format("%c %s %s: %s", sign, severity_names[finding->severity],
                                         finding->rule->id, finding->title));
    }
}

struct strings print_differences(const struct diagnosis *old, const struct diagnosis *new)
{
    struct strings lines = {0};
    if (old->verdict != new->verdict)
        LIST_ADD(lines, text_format("~ verdict: %s -> %s", verdict_names[old->verdict],
                                    verdict_names[new->verdict]));
    list_findings(&lines, '+', new, old);
    list_findings(&lines, '-', old, new);
    for (size_t i = 0; i < COUNT(compared); i++) {
        const struct section *section = schema_section(compared[i].section);
        const char *name = section->self.name;
        if (section->self.type == FACT_GROUP)
            compare_records(&lines, name, compared[i].fields, record_get(old->facts, name),
                            record_get(new->facts, name));
        else
            compare_lists(&lines, section, compared[i].fields, old->facts, new->facts);
    }
    for (size_t i = 0; i < lines.count; i++)
        lines.items[i] = escape_controls(lines.items[i]);
    return lines;
}
