#pragma once
/* Made-up facts of the right types, drawn from the fact table so that new facts are covered. */

#include "facts/schema.h"
#include "util/record.h"

/* Advances the seed and returns a number below the limit. */
size_t sample_below(unsigned *seed, size_t limit);

/* Prefers the texts in the tables, since those are what rules compare with. */
void sample_learn_texts(const json_t *tables);

/* For any fact but a group or a list. */
json_t *sample_value(const struct fact *fact, unsigned *seed);

json_t *sample_record(const struct section *section, unsigned *seed);
json_t *sample_facts(unsigned seed);
