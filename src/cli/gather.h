#pragma once
/* From the options to facts that are ready to judge and to print. */

#include "cli/options.h"

struct gathered {
    const struct rules *rules;
    json_t *facts;
};

/* Probes, follows or reads as the options say; tries fixes; redacts. */
bool gather(const struct options *options, struct gathered *gathered);

/* The redacted facts in a file, or NULL. */
json_t *gather_file(const struct options *options, const struct rules *rules, const char *path);
