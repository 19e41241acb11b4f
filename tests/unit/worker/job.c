#include "support/test.h"

#include "worker/job.h"

SUITE(job);

static struct job *start(const char *script, double seconds)
{
    struct strings arguments = text_split("/bin/sh -c", " ");
    LIST_ADD(arguments, script);
    return job_start((struct job_plan){.arguments = arguments,
                                       .environment = text_split("PATH=/usr/bin:/bin", " "),
                                       .step_seconds = seconds});
}

Test(job, each_way_of_ending_is_told_apart)
{
    struct job *hung = start("sleep 100", 0.2);
    struct job *crashed = start("kill -BUS $$", 100);
    struct job *sound = start("echo out; echo noise >&2", 100);
    cr_assert(job_wait(sound, JOB_NO_LIMIT) && job_wait(crashed, JOB_NO_LIMIT) &&
              job_wait(hung, JOB_NO_LIMIT));
    EXPECT_TEXT(sound->outcome, "ok");
    EXPECT_TEXT(buffer_text(&sound->output), "out\n");
    EXPECT_TEXT(crashed->outcome, "crashed");
    EXPECT_TEXT(crashed->ending, "SIGBUS");
    EXPECT_TEXT(hung->outcome, "hung");
    jobs_shut_down();
}

Test(job, more_jobs_than_may_run_at_once_all_finish)
{
    struct job *jobs[60];
    for (size_t i = 0; i < COUNT(jobs); i++)
        jobs[i] = start(text_format("printf %zu", i), 100);
    for (size_t i = 0; i < COUNT(jobs); i++) {
        job_wait(jobs[i], JOB_NO_LIMIT);
        EXPECT_TEXT(buffer_text(&jobs[i]->output), text_format("%zu", i));
    }
    jobs_shut_down();
}
