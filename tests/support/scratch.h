#pragma once
/* A directory for one test, made on first use, and shell commands that run in it. */

#include "support/test.h"

/* The full path of a name in the directory; "" gives the directory itself. */
const char *scratch_path(const char *name);

/* Creates the directories above the file too, and returns its full path. */
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const char *bytes, size_t length);

/* NULL if it cannot be read. */
const char *scratch_read(const char *name);

void scratch_remove(void);

struct outcome {
    int status; /* 128 and the signal, as in a shell */
    const char *out;
    const char *err;
};

/*
 * Runs a script in the directory with a bare environment: HOME is home/, TMPDIR is tmp/, and
 * `cldoctor` is the program under test.
 */
PRINTF_LIKE(1) struct outcome shell(const char *format, ...);

/* For setting a scene: the test ends unless every command succeeds. Returns the trimmed output. */
PRINTF_LIKE(1) const char *prepare(const char *format, ...);

/* Skips the test unless this command succeeds. */
void skip_unless(const char *command, const char *reason);

/* The directory that holds the program under test. */
const char *build_directory(void);

/* The tests are started there. */
const char *repository_root(void);
