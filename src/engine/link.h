#pragma once

#include "engine/rules.h"

/*
 * A copy of the facts with the linked fields filled in and the tables beside them. It joins what
 * takes a search; the rest of the joining is the definitions in rules/.
 */
json_t *link_facts(const struct rules *rules, const json_t *facts);

/* The id of the runtime that a library belongs to, or "". */
const char *link_runtime_of_library(const struct rules *rules, const char *library);

/* The maker of a GPU or device, by its vendor ID or else the text in these fields; or NULL. */
const char *link_maker(const struct rules *rules, const json_t *record, const char *fields);

/* The family of a GPU, or NULL. */
const char *link_family(const struct rules *rules, const json_t *gpu);
