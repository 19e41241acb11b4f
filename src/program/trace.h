#pragma once
/* What the processes of a followed command left behind. */

#include "util/text.h"

struct trace {
    const char *executable; /* NULL if the witness could not see it */
    const char *directory;
    struct strings environment;
    const char *started; /* the program as the linker named it */
    const char *loader;  /* the libOpenCL that it loaded, or NULL */
    struct strings missing;
    struct strings loaded; /* before the loader opened any driver */
    bool used_driver;
};

struct rules;

/* The process that came nearest to using OpenCL. False if there is no trace at all. */
bool trace_read(const struct rules *rules, const char *directory, struct trace *best);
