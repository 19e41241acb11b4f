#include "facts/facts.h"

#include "facts/schema.h"

#include <string.h>

json_t *facts_new(const char *source)
{
    json_t *facts = json_object();
    record_set_text(facts, "schema", SNAPSHOT_SCHEMA);
    record_set_text(facts, "source", source);
    return facts;
}

void facts_note_gap(json_t *facts, const char *name, const char *reason)
{
    record_set_text(record_child(facts, "gaps"), name, reason);
    if (json_is_array(record_get(facts, name)))
        facts_set_complete(facts, name, false);
}

static size_t partial_index(const json_t *facts, const char *list)
{
    EACH_RECORD (name, record_get(facts, "partial"))
        if (text_equal(json_string_value(name), list))
            return name_index;
    return SIZE_MAX;
}

bool facts_complete(const json_t *facts, const char *list)
{
    return record_get(facts, list) && partial_index(facts, list) == SIZE_MAX;
}

void facts_set_complete(json_t *facts, const char *list, bool complete)
{
    const size_t index = partial_index(facts, list);
    record_array(facts, list);
    if (complete && index != SIZE_MAX)
        json_array_remove(record_get(facts, "partial"), index);
    if (!complete && index == SIZE_MAX)
        json_array_append(record_array(facts, "partial"), json_string(list));
}

json_t *facts_partial_list(json_t *facts, const char *list)
{
    if (!record_get(facts, list))
        facts_set_complete(facts, list, false);
    return record_get(facts, list);
}

json_t *facts_add(json_t *facts, const char *list)
{
    json_t *items = facts_partial_list(facts, list);
    if (json_array_size(items) < MOST_LIST_ITEMS)
        return records_add(items);
    facts_note_gap(facts, list, text_format("more than the limit of %d", MOST_LIST_ITEMS));
    return json_object();
}

json_t *facts_item(json_t *facts, const char *list, const char *key)
{
    const char *key_field = schema_section(list)->fields[0].name;
    json_t *item = records_find(record_get(facts, list), key_field, key);
    if (!item) {
        item = facts_add(facts, list);
        record_set_text(item, key_field, key);
    }
    return item;
}

void facts_add_output(json_t *facts, const char *line, const char *library)
{
    json_t *item = records_add(facts_partial_list(facts, "output"));
    const bool long_line = strlen(line) > MOST_LINE_BYTES;
    record_set_text(item, "text", long_line ? text_slice(line, MOST_LINE_BYTES) : line);
    record_set_text(item, "library", library);
}
