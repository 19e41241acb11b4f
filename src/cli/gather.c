#include "cli/gather.h"

#include "facts/redact.h"
#include "paste/paste.h"
#include "program/follow.h"
#include "trial/trial.h"
#include "util/file.h"
#include "worker/job.h"

#include <errno.h>
#include <string.h>

static json_t *redacted(const struct options *options, json_t *facts)
{
    return options->no_redact ? facts : redact_facts(facts, rules_vocabulary());
}

json_t *gather_file(const struct options *options, const struct rules *rules, const char *path)
{
    struct buffer bytes = {0};
    if (!file_read(path, MOST_INPUT_BYTES, &bytes))
        return NULL;
    json_t *facts = paste_read(rules, bytes);
    if (!facts)
        fail("%s: %s", text_equal(path, "-") ? "standard input" : path, error_message());
    return facts ? redacted(options, facts) : NULL;
}

static bool check_ignored(const struct options *options, const struct rules *rules)
{
    EACH_TEXT (id, options->ignored)
        if (!rules_find(rules, id))
            return fail("--ignore: no finding has the id \"%s\"; cldoctor rules lists them", id);
    return true;
}

static bool check_root(const char *root)
{
    struct strings names = {0};
    return !root || sysroot_list(NULL, root, &names) ||
           fail("--root: cannot read %s: %s", root, strerror(errno));
}

static bool finish_loading(const struct options *options, struct rules *rules)
{
    rules->defers_wording =
        options->rule_directories.count == 0 && !text_equal(options->command, "explain");
    return rules_load_rest(rules, options->rule_directories) && check_ignored(options, rules);
}

static json_t *probe(const struct options *options, struct rules *rules)
{
    const bool follows = text_equal(options->command, "run");
    /* The built-in rules are parsed while the drivers load. The user's may add to the tables. */
    const bool load_first = follows || options->rule_directories.count > 0;
    if (!check_root(options->root) || (load_first && !finish_loading(options, rules)))
        return NULL;
    struct machine *machine = machine_new(rules, options->root, options->probing);
    if (follows && !follow_command(machine, options->arguments))
        return NULL;
    machine_begin(machine);
    if (!load_first && !finish_loading(options, rules))
        return NULL;
    machine_finish(machine);
    if (machine->listing && !options->probing.no_trials) {
        const struct diagnosis *draft = diagnose(rules, machine->facts, (struct strings){0});
        if (draft->untried.count > 0)
            trials_run(machine, draft);
    }
    return redacted(options, machine->facts);
}

bool gather(const struct options *options, struct gathered *gathered)
{
    struct rules *rules = rules_load_tables();
    *gathered = (struct gathered){rules, NULL};
    if (rules && !options->from)
        gathered->facts = probe(options, rules);
    else if (rules && finish_loading(options, rules))
        gathered->facts = gather_file(options, rules, options->from);
    jobs_shut_down();
    return gathered->facts != NULL;
}
