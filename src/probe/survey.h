#pragma once
/* One look at OpenCL, through the loader or at one driver alone: a listing, then kernel tests. */

#include "probe/machine.h"
#include "worker/job.h"

struct survey {
    const struct machine *machine;
    json_t *request;
    struct strings environment;
    double end; /* a deadline for the whole survey, on job_clock(); 0 for none */
    struct job *listing;
    LIST(struct job *) tests; /* one for each device; NULL where it is skipped */
};

struct survey *survey_through_loader(const struct machine *machine, struct strings environment,
                                     const char *loader, double end);
struct survey *survey_alone(const struct machine *machine, const char *library);

/* These wait for the listing. One that did not end well has no platforms and no devices. */
bool survey_listed(struct survey *survey);
json_t *survey_platforms(struct survey *survey);
json_t *survey_devices(struct survey *survey);

/* Starts a worker for each device whose "test" is not yet set. */
void survey_start_tests(struct survey *survey);

/* Waits for them and sets "test" and its companions. */
void survey_finish_tests(struct survey *survey);
