#include "probe/survey.h"

#include "probe/caches.h"
#include "probe/loaders.h"

static struct job *start(const struct survey *survey, json_t *request, double step_seconds)
{
    return job_start((struct job_plan){
        .request = request,
        .environment = caches_divert(survey->machine, survey->environment),
        .step_seconds = step_seconds,
        .end = survey->end,
    });
}

static struct survey *survey_new(const struct machine *machine, struct strings environment,
                                 const char *task, const char *library, double end)
{
    struct survey *survey = NEW(struct survey);
    *survey = (struct survey){machine, json_object(), environment, end};
    const json_t *kind = loader_kind(machine, loader_in_use(machine));
    record_set_text(survey->request, "task", task);
    record_set_text(survey->request, "library", library);
    record_set_flag(survey->request, "lazy", !kind || record_flag(kind, "binds_lazily"));
    record_set_strings(survey->request, "preload", machine->linker.loaded);
    survey->listing = start(survey, survey->request, machine->options.list_seconds);
    return survey;
}

struct survey *survey_through_loader(const struct machine *machine, struct strings environment,
                                     const char *loader, double end)
{
    return survey_new(machine, environment, "loader", loader, end);
}

struct survey *survey_alone(const struct machine *machine, const char *library)
{
    return survey_new(machine, machine->environment, "driver", library, 0);
}

bool survey_listed(struct survey *survey)
{
    job_wait(survey->listing, JOB_NO_LIMIT);
    return text_equal(survey->listing->outcome, "ok");
}

json_t *survey_platforms(struct survey *survey)
{
    return survey_listed(survey) ? record_array(survey->listing->results, "platforms") : NULL;
}

json_t *survey_devices(struct survey *survey)
{
    return survey_listed(survey) ? record_array(survey->listing->results, "devices") : NULL;
}

void survey_start_tests(struct survey *survey)
{
    const struct probe_options *options = &survey->machine->options;
    EACH_RECORD (device, survey_devices(survey)) {
        const bool wanted = !options->quick && !record_get(device, "test");
        json_t *request = json_copy(survey->request);
        record_set_number(request, "test", (int64_t)device_index);
        record_offer_text(device, "test", "skipped");
        LIST_ADD(survey->tests, wanted ? start(survey, request, options->test_seconds) : NULL);
    }
}

void survey_finish_tests(struct survey *survey)
{
    for (size_t i = 0; i < survey->tests.count; i++) {
        struct job *job = survey->tests.items[i];
        json_t *device = json_array_get(survey_devices(survey), i);
        if (!job)
            continue;
        job_wait(job, JOB_NO_LIMIT);
        const bool passed = text_equal(job->outcome, "ok");
        record_set_text(device, "test", passed ? "passed" : "failed");
        if (!passed) {
            record_set_text(device, "test_step", job->step);
            record_set_text(device, "test_ending", job->ending);
        }
    }
}
