#include "sample.h"

#include "facts/facts.h"

#include <stdlib.h>

static const char *const common_texts[] = {"",
                                           "0000:01:00.0",
                                           "1002",
                                           "10de",
                                           "8086",
                                           "0300",
                                           "amdgpu",
                                           "nvidia",
                                           "i915",
                                           "render",
                                           "root",
                                           "660",
                                           "6.8",
                                           "debian",
                                           "/dev/kfd",
                                           "/dev/dri/renderD128",
                                           "/usr/lib/libOpenCL.so.1",
                                           "/etc/OpenCL/vendors/a.icd"};
static const int64_t numbers[] = {0, 1, 2, -1, 32, 1 << 30, INT64_MAX, INT64_MIN};
static struct strings table_texts;

size_t sample_below(unsigned *seed, size_t limit)
{
    return (size_t)rand_r(seed) % limit;
}

void sample_learn_texts(const json_t *tables)
{
    const char *name;
    json_t *value;
    if (json_is_string(tables))
        strings_add_new(&table_texts, json_string_value(tables));
    EACH_RECORD (item, (json_t *)tables)
        sample_learn_texts(item);
    json_object_foreach ((json_t *)tables, name, value)
        sample_learn_texts(value);
}

static const char *sample_text(const struct fact *fact, unsigned *seed)
{
    struct strings choices = {(const char **)common_texts, COUNT(common_texts)};
    if (fact->values)
        choices = text_split(fact->values, "|");
    else if (table_texts.count > 0 && sample_below(seed, 2))
        choices = table_texts;
    return choices.items[sample_below(seed, choices.count)];
}

json_t *sample_value(const struct fact *fact, unsigned *seed)
{
    if (fact->type == FACT_NUMBER)
        return json_integer(numbers[sample_below(seed, COUNT(numbers))]);
    if (fact->type == FACT_FLAG)
        return json_boolean(sample_below(seed, 2));
    if (fact->type == FACT_TEXT)
        return text_to_json(sample_text(fact, seed));
    json_t *texts = json_array();
    for (size_t left = sample_below(seed, 3); left > 0; left--)
        json_array_append(texts, text_to_json(sample_text(fact, seed)));
    return texts;
}

json_t *sample_record(const struct section *section, unsigned *seed)
{
    json_t *record = json_object();
    for (const struct fact *field = section->fields; field->name; field++)
        if (!field->linked && sample_below(seed, 4) > 0)
            record_set(record, field->name, sample_value(field, seed));
    return record;
}

json_t *sample_facts(unsigned seed)
{
    json_t *facts = facts_new("live");
    for (const struct section *section = fact_sections; section->self.name; section++) {
        const char *name = section->self.name;
        if (section->self.type == FACT_LIST)
            record_set(
                facts, name,
                json_pack("[oo]", sample_record(section, &seed), sample_record(section, &seed)));
        else if (section->self.type == FACT_GROUP)
            record_set(facts, name, sample_record(section, &seed));
        else
            record_set(facts, name, sample_value(&section->self, &seed));
    }
    return facts;
}
