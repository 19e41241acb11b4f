#pragma once
/* What forums, mail programs and editors do to a text. */

#include "util/text.h"

struct damage {
    const char *name;
    struct buffer (*apply)(const char *text);
};

/* Ends with a NULL name. */
extern const struct damage damages[];
