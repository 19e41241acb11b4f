#pragma once
/* What every test file needs. Criterion runs each test in a process of its own. */

#include "util/pattern.h"

#include <criterion/criterion.h>

/* Sets up the arena and a deadline against hangs; afterwards removes the scratch directory. */
#define SUITE(name) TestSuite(name, .init = test_begin, .fini = test_end)
void test_begin(void);
void test_end(void);

void skip_if_sanitized(const char *reason);

/* These report both sides and let the test go on. NULL equals only NULL. */
#define EXPECT_TEXT(actual, wanted) expect_text(__FILE__, __LINE__, actual, wanted)
#define EXPECT_HAS(text, part) expect_part(__FILE__, __LINE__, text, part, true)
#define EXPECT_LACKS(text, part) expect_part(__FILE__, __LINE__, text, part, false)
#define EXPECT_MATCH(text, pattern) expect_match(__FILE__, __LINE__, text, pattern)
#define EXPECT_NUMBER(actual, wanted) expect_number(__FILE__, __LINE__, (int64_t)(actual), wanted)

/* `wanted` is loose JSON, and an object in it need not name all the members that `actual` has. */
#define EXPECT_JSON(actual, wanted) expect_json(__FILE__, __LINE__, actual, wanted)

void expect_text(const char *file, int line, const char *actual, const char *wanted);
void expect_part(const char *file, int line, const char *text, const char *part, bool present);
void expect_match(const char *file, int line, const char *text, const char *pattern);
void expect_number(const char *file, int line, int64_t actual, int64_t wanted);
void expect_json(const char *file, int line, const json_t *actual, const char *wanted);

/* Parses JSON written with ' for ", which spares the backslashes. In `wanted`, null is absent. */
json_t *loose_json(const char *text);

/* The value at a path such as "findings.0.id", or NULL. */
json_t *json_at(const json_t *json, const char *path);
const char *text_at(const json_t *json, const char *path);

/* One line with sorted keys, for comparing and for messages. */
const char *json_line(const json_t *json);

const char *repeated(const char *text, size_t times);
