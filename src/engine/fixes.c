#include "engine/fixes.h"

#include "engine/actions.h"
#include "facts/redact.h"
#include "util/pattern.h"

static bool passes(struct evaluator *evaluator, struct guard guard, const struct binding *bindings)
{
    return evaluate_truth(evaluator, guard.when, bindings, TRUTH_YES) == TRUTH_YES &&
           evaluate_truth(evaluator, guard.unless, bindings, TRUTH_NO) != TRUTH_YES;
}

static bool take_step(struct script *script, const struct step *step,
                      const struct binding *bindings)
{
    const char *arguments[MOST_ARGUMENTS];
    for (size_t i = 0; i < MOST_ARGUMENTS; i++) {
        arguments[i] = template_render(step->arguments[i], &script->diagnosis->evaluator, bindings,
                                       step->action->is_command ? TEMPLATE_SHELL : TEMPLATE_VALUE);
        if (!arguments[i])
            return false;
    }
    const struct script before = *script;
    if (!step->action->write(script, arguments))
        return false;
    if (step->trial_only) {
        const struct fix after = script->fix;
        *script = before;
        script->fix.changes = after.changes;
    }
    return true;
}

/* In Termux, people know their files by $PREFIX. Text in quotes is left as it is. */
static void shorten_prefix(struct script *script, struct strings commands)
{
    const char *prefix =
        json_string_value(diagnosis_value(script->diagnosis, NULL, NULL, "termux_prefix"));
    for (size_t i = 0; script->rootless && prefix && i < commands.count; i++)
        if (!text_contains(commands.items[i], "'"))
            commands.items[i] =
                pattern_replace(text_format("(?<=[ =])%s(?=/)", pattern_quote(prefix)),
                                commands.items[i], "\"$$PREFIX\"");
}

static void add_if_new(struct finding *finding, struct fix fix)
{
    for (size_t i = 0; i < finding->fixes.count; i++)
        if (text_equal(finding->fixes.items[i].summary, fix.summary))
            return;
    LIST_ADD(finding->fixes, fix);
}

/* A fix that needs an unknown value, or a package that does not exist here, is left out. */
static void render_one(struct diagnosis *diagnosis, struct finding *finding,
                       const struct fix_rule *rule, const struct binding *bindings)
{
    struct evaluator *evaluator = &diagnosis->evaluator;
    if (!passes(evaluator, rule->guard, bindings))
        return;
    struct script script = script_begin(diagnosis, rule->on_host);
    bool has_stand_in = false;
    bool all_triable = true;
    for (size_t i = 0; i < rule->steps.count; i++) {
        const struct step *step = &rule->steps.items[i];
        if (!passes(evaluator, step->guard, bindings))
            continue;
        const size_t changes = script.fix.changes.count;
        if (!take_step(&script, step, bindings))
            return;
        has_stand_in |= step->trial_only;
        all_triable &= script.fix.changes.count > changes;
    }
    shorten_prefix(&script, script.fix.commands);
    shorten_prefix(&script, script.fix.undo);
    struct fix fix = script.fix;
    fix.triable = fix.changes.count > 0 && (all_triable || has_stand_in);
    for (size_t need = 0; need < NEED_COUNT; need++)
        fix.needs[need] |= rule->needs[need];
    if (text_contains(strings_join(fix.commands, " "), REDACTED))
        LIST_ADD(script.remarks, "A name in the commands is hidden; --no-redact shows it.");
    struct strings sentences = {0};
    if (script.from_container)
        LIST_ADD(sentences, "On the host, not in the container:");
    LIST_ADD(sentences,
             text_trim(template_render(rule->summary, evaluator, bindings, TEMPLATE_PROSE)));
    strings_extend(&sentences, script.remarks);
    fix.summary = strings_join(sentences, " ");
    fix_recall_trial(diagnosis, &fix);
    add_if_new(finding, fix);
}

void fixes_render(struct diagnosis *diagnosis, struct finding *finding,
                  const struct binding *bindings)
{
    for (size_t i = 0; i < finding->rule->fixes.count; i++) {
        const struct fix_rule *rule = &finding->rule->fixes.items[i];
        if (!rule->loop.list) {
            render_one(diagnosis, finding, rule, bindings);
            continue;
        }
        EACH_RECORD (item, evaluate(&diagnosis->evaluator, rule->loop.list, bindings).json)
            render_one(diagnosis, finding, rule, binding_add(bindings, rule->loop.name, item));
    }
}

struct strings fix_trial_key(const struct fix *fix)
{
    static const char *const verbs[] = {"set", "unset", "register", "disable"};
    struct strings key = {0};
    for (size_t i = 0; i < fix->changes.count; i++) {
        const struct change *change = &fix->changes.items[i];
        LIST_ADD(key, text_format("%s %s%s%s", verbs[change->kind], change->name,
                                  change->value ? " = " : "", text_or(change->value, "")));
    }
    return key;
}

void fix_recall_trial(const struct diagnosis *diagnosis, struct fix *fix)
{
    fix->trial = TRIAL_NOT_RUN;
    const json_t *key = strings_to_json(fix_trial_key(fix));
    EACH_RECORD (trial, fix->triable ? record_get(diagnosis->facts, "trials") : NULL) {
        if (json_equal(record_get(trial, "changes"), key) && record_get(trial, "worked")) {
            fix->trial = record_flag(trial, "worked") ? TRIAL_WORKED : TRIAL_FAILED;
            fix->trial_result = text_or(record_text(trial, "result"), "");
        }
    }
}

void fix_extend(struct fix *fix, const struct fix *more)
{
    EACH_TEXT (command, more->commands)
        strings_add_new(&fix->commands, command);
    struct strings undo = {0};
    strings_extend(&undo, more->undo);
    strings_extend(&undo, fix->undo);
    fix->undo = undo;
    for (size_t need = 0; need < NEED_COUNT; need++)
        fix->needs[need] |= more->needs[need];
    for (size_t i = 0; i < more->changes.count; i++)
        LIST_ADD(fix->changes, more->changes.items[i]);
    fix->triable &= more->triable;
}
