#pragma once
/*
 * The fact tree, which is also the snapshot. An absent fact is unknown. A list named in "partial"
 * proves what it holds and nothing about what it lacks.
 */

#include "util/record.h"

#define SNAPSHOT_SCHEMA "cldoctor-snapshot/1"

enum {
    MOST_INPUT_BYTES = 32 << 20,
    MOST_LIST_ITEMS = 1024, /* for every list but the log and the output */
    MOST_LINE_BYTES = 1000, /* of a line of log or output */
};

json_t *facts_new(const char *source);

/* Records why a fact is unknown. If it is a list with items, that list is now partial. */
void facts_note_gap(json_t *facts, const char *name, const char *reason);

bool facts_complete(const json_t *facts, const char *list);
void facts_set_complete(json_t *facts, const char *list, bool complete);

/* A list, created partial if absent. */
json_t *facts_partial_list(json_t *facts, const char *list);

/* A new item. Past MOST_LIST_ITEMS it is a loose record and a gap is noted. */
json_t *facts_add(json_t *facts, const char *list);

/* The item with this key, added if absent. */
json_t *facts_item(json_t *facts, const char *list, const char *key);

/* Adds a line of output; `library` is the driver that printed it, or NULL. */
void facts_add_output(json_t *facts, const char *line, const char *library);
