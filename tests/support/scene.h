#pragma once
/* Scenes for the built program: drivers in vendors/, and a private mount namespace to break. */

#include "support/scratch.h"

#define POCL "libpocl.so.2"
#define CLOVER "libMesaOpenCL.so.1"
#define RUSTICL "libRusticlOpenCL.so.1"

/* Starts a command line whose loader reads vendors/ and not the system's directory. */
#define PRIVATE "OCL_ICD_VENDORS=$PWD/vendors/ "
#define AS_JSON "cldoctor --format json "

/* These skip the test on a machine with a GPU, which would rightly change the verdicts. */
void register_library(const char *name, const char *library);
void register_installed(const char *name, const char *soname);
/* `mode` is as in tests/drivers/fake.c. The library is lib/libfake-MODE.so. */
void register_fake(const char *mode);

/* The real path of an installed library; skips the test if there is none. */
const char *installed_library(const char *soname);

struct run {
    int status;
    json_t *report;
};

/* Runs a script whose standard output must be one JSON document. */
struct run run_json(const char *script);

/*
 * Wraps a script so that it runs in a private mount namespace, in which vendors/ stands at
 * /etc/OpenCL/vendors and `hide FILE...` makes files vanish. Skips the test without the privilege.
 */
const char *isolated(const char *script);

/* A line for such a script that hides the files of this pattern beside an installed library. */
const char *hiding(const char *soname, const char *pattern);

/* The first fix of the first finding as a script. Ends the test if it would leave the scene. */
const char *first_fix(struct run run);

/* The ids of the errors and warnings, between blanks. */
const char *fault_ids(struct run run);

/* Of the processes that loaded this fake driver, how many still run. */
size_t survivors(const char *mode);

/* Exit status 2, no output, and one line on standard error that holds `cause`. */
#define EXPECT_REFUSAL(script, cause) expect_refusal(__FILE__, __LINE__, script, cause)
void expect_refusal(const char *file, int line, const char *script, const char *cause);

/* Exit status 1, the verdict broken, and this finding first. */
#define EXPECT_CAUSE(run, id) expect_cause(__FILE__, __LINE__, run, id)
void expect_cause(const char *file, int line, struct run run, const char *id);
