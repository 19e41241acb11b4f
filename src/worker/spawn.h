#pragma once
/* The operating-system side of jobs: starting a child, and being rid of all descendants. */

#include "worker/job.h"

/* Sets the job's pid and descriptors. Leaves errno set on failure. */
bool spawn_job(struct job *job, const char *program);

/* Makes orphaned descendants children of this process, so that spawn_kill_orphans finds them. */
void spawn_adopt_orphans(void);
void spawn_kill_orphans(void);

/* "SIGSEGV", or "exit status 3". */
const char *spawn_describe_status(int status);
