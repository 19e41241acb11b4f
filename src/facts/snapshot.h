#pragma once
/* Saving facts and opening them again, bare or inside a report. */

#include "util/record.h"

enum snapshot_search {
    SNAPSHOT_FOUND,
    SNAPSHOT_ABSENT,  /* ordinary text */
    SNAPSHOT_REFUSED, /* damaged or of a later schema; see error_message() */
};

/* Finds the last snapshot in the text, and checks it against the fact table. */
enum snapshot_search snapshot_find(const char *text, json_t **facts);

/* Whether a record from outside the process fits its section of the fact table. */
bool snapshot_record_fits(const char *section, json_t *record);

const char *snapshot_pretty(const json_t *facts);

/* Short lines of ASCII, in which nothing can close a code block or open a tag. */
const char *snapshot_for_post(const json_t *facts);
