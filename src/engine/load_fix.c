/* The fixes of a rule, and the named sets of them that rules share. */

#include "engine/actions.h"
#include "engine/entries.h"
#include "facts/schema.h"

static bool load_guard(const struct node *entry, const struct scope *scope, struct guard *guard)
{
    return load_condition(entry, "if", scope, &guard->when) &&
           load_condition(entry, "unless", scope, &guard->unless);
}

static bool check_roles(const struct rules *rules, const struct node *argument)
{
    if (text_contains(argument->text, "{"))
        return true;
    const struct strings roles = text_split(argument->text, " ");
    EACH_TEXT (role, roles)
        if (!records_find(rules_table(rules, "package_names"), "role", role))
            return node_fail(argument, "unknown package role \"%s\"", role);
    return true;
}

static bool load_arguments(const struct rules *rules, const struct node *call,
                           const struct scope *scope, struct step *step)
{
    const struct strings names = text_split(step->action->parameters, "|");
    if (names.count == 1)
        return load_template(call, scope, &step->arguments[0]) &&
               (!text_equal(names.items[0], "role") || check_roles(rules, call));
    if (!node_expect_keys(call, step->action->parameters, ""))
        return false;
    EACH_TEXT (name, names)
        if (!load_template(node_get(call, name), scope, &step->arguments[name_index]))
            return false;
    return true;
}

static bool load_steps(const struct rules *rules, struct fix_rule *fix, const struct node *list,
                       const struct scope *scope)
{
    if (!node_expect(list, NODE_SEQUENCE))
        return false;
    EACH_CHILD (entry, list) {
        struct step step = {.trial_only = text_equal(list->key, "try")};
        if (!node_expect(entry, NODE_MAPPING) || !load_guard(entry, scope, &step.guard))
            return false;
        EACH_CHILD (call, entry) {
            if (schema_allows("if|unless", call->key))
                continue;
            if (step.action)
                return node_fail(call, "a step has one action");
            step.action = action_find(call->key);
            if (!step.action)
                return node_fail(call, "unknown action \"%s\"", call->key);
            if (!load_arguments(rules, call, scope, &step))
                return false;
        }
        if (!step.action)
            return node_fail(entry, "a step needs an action");
        LIST_ADD(fix->steps, step);
    }
    return true;
}

static bool load_fix(const struct rules *rules, struct rule *rule, const struct node *entry,
                     const struct scope *scope)
{
    struct fix_rule fix = {.on_host = rule->stage <= STAGE_KERNEL};
    if (!node_expect_keys(entry, "summary", "for|if|unless|do|try|needs|on_host") ||
        !load_loop(entry, &scope, &fix.loop) || !load_guard(entry, scope, &fix.guard) ||
        !load_template(node_get(entry, "summary"), scope, &fix.summary) ||
        !load_steps(rules, &fix, node_get(entry, "do"), scope) ||
        !load_steps(rules, &fix, node_get(entry, "try"), scope) ||
        !node_flag(node_get(entry, "on_host"), &fix.on_host) ||
        !node_expect(node_get(entry, "needs"), NODE_SEQUENCE))
        return false;
    EACH_CHILD (name, node_get(entry, "needs")) {
        int need = 0;
        if (!node_choice(name, need_names, &need))
            return false;
        fix.needs[need] = true;
    }
    LIST_ADD(rule->fixes, fix);
    return true;
}

static const struct node *find_fix_set(const struct rules *rules, const char *name)
{
    for (size_t i = 0; i < rules->fix_sets.count; i++)
        if (text_equal(node_text(rules->fix_sets.items[i], "fix_set"), name))
            return node_get(rules->fix_sets.items[i], "fixes");
    return NULL;
}

bool load_fixes(const struct rules *rules, struct rule *rule, const struct node *list,
                const struct scope *scope)
{
    if (!node_expect(list, NODE_SEQUENCE))
        return false;
    EACH_CHILD (entry, list) {
        if (!node_get(entry, "use")) {
            if (!load_fix(rules, rule, entry, scope))
                return false;
            continue;
        }
        const struct node *set = find_fix_set(rules, node_text(entry, "use"));
        if (!set)
            return node_fail(entry, "unknown fix set \"%s\"", text_or(node_text(entry, "use"), ""));
        if (!node_expect_keys(entry, "use", ""))
            return false;
        EACH_CHILD (shared, set)
            if (!load_fix(rules, rule, shared, scope))
                return false;
    }
    return true;
}

/* A set is checked where it is used, since its names are those of the rule. */
bool load_fix_set(struct rules *rules, const struct node *entry)
{
    if (!node_expect_keys(entry, "fix_set|fixes", "") ||
        !node_expect(node_get(entry, "fixes"), NODE_SEQUENCE))
        return false;
    if (find_fix_set(rules, node_text(entry, "fix_set")))
        return node_fail(entry, "this fix set already exists");
    LIST_ADD(rules->fix_sets, entry);
    return true;
}
