/* Rules, definitions and clues. */

#include "engine/entries.h"

#include "facts/schema.h"
#include "util/pattern.h"

#include <string.h>

static const struct expression *load_expression(const struct node *node, const struct scope *scope)
{
    if (!node_expect(node, NODE_SCALAR))
        return NULL;
    const struct expression *expression = expression_parse(node->text, scope);
    if (!expression)
        node_fail(node, "%s", error_message());
    return expression;
}

bool load_condition(const struct node *entry, const char *key, const struct scope *scope,
                    const struct expression **condition)
{
    const struct node *node = node_get(entry, key);
    if (!node)
        return true;
    *condition = load_expression(node, scope);
    return *condition && ((*condition)->type.kind == KIND_FLAG ||
                          node_fail(node, "\"%s\" is %s, not a condition; try has(...)", node->text,
                                    type_name((*condition)->type)));
}

bool load_template(const struct node *node, const struct scope *scope, struct text_template *parsed)
{
    return !node || (node_expect(node, NODE_SCALAR) && (template_parse(node->text, scope, parsed) ||
                                                        node_fail(node, "%s", error_message())));
}

bool load_loop(const struct node *entry, const struct scope **scope, struct loop *loop)
{
    const struct node *node = node_get(entry, "for");
    if (!node || !node_expect(node, NODE_SCALAR))
        return !node;
    loop->list = expression_parse_loop(node->text, *scope, scope);
    loop->name = (*scope)->name;
    return loop->list || node_fail(node, "%s", error_message());
}

static bool load_guard(const struct node *entry, const struct scope *scope, struct guard *guard)
{
    return load_condition(entry, "when", scope, &guard->when) &&
           load_condition(entry, "unless", scope, &guard->unless);
}

static bool load_aliases(const struct node *aliases, const struct scope **scope)
{
    if (!node_expect(aliases, NODE_MAPPING))
        return false;
    EACH_CHILD (entry, aliases) {
        struct scope *inner = NEW(struct scope);
        *inner =
            (struct scope){entry->key, .alias = load_expression(entry, *scope), .outer = *scope};
        if (!inner->alias)
            return false;
        *scope = inner;
    }
    return true;
}

/* One pattern, or a list of alternatives. */
static bool load_line(const struct node *node, const char **pattern)
{
    struct strings alternatives = {0};
    if (!node_strings(node, &alternatives))
        return false;
    if (alternatives.count == 1)
        *pattern = alternatives.items[0];
    else if (node)
        *pattern = text_format("(?:%s)", strings_join(alternatives, ")|(?:"));
    return true;
}

static struct strings capture_names(const char *pattern)
{
    struct strings names = {0};
    for (const char *at = pattern; at && (at = strstr(at, "(?<")); at += 3)
        if (!strchr("=!", at[3]))
            strings_add_new(&names, text_slice(at + 3, strcspn(at + 3, ">")));
    return names;
}

/* Adds the trigger, and its captures to the shape of `line`. Conditions come later. */
static bool declare_trigger(struct rule *rule, const struct node *entry, int confidence,
                            struct shape *line)
{
    struct trigger trigger = {0};
    if (!node_choice(node_get(entry, "confidence"), confidence_names, &confidence) ||
        !load_line(node_get(entry, "line"), &trigger.line))
        return false;
    trigger.confidence = (enum confidence)confidence;
    const struct strings names = capture_names(trigger.line);
    EACH_TEXT (name, names)
        if (!shape_member(line, name))
            shape_add(line, name, (struct type){.kind = KIND_TEXT});
    LIST_ADD(rule->triggers, trigger);
    return true;
}

static bool declare_triggers(struct rule *rule, const struct node *entry,
                             const struct scope **scope)
{
    struct shape *line = NEW(struct shape);
    *line = (struct shape){.name = "line", .sparse = true};
    shape_add(line, "text", (struct type){.kind = KIND_TEXT});
    shape_add(line, "library", (struct type){.kind = KIND_TEXT});
    *scope = scope_add(*scope, "line", (struct type){KIND_RECORD, line, NULL});

    const struct node *triggers = node_get(entry, "triggers");
    if (!triggers && !node_get(entry, "line") && !node_get(entry, "when"))
        return node_fail(entry, "a rule needs when, line or triggers");
    if (!triggers)
        return declare_trigger(rule, entry, CONFIDENCE_CERTAIN, line);
    if (node_get(entry, "line"))
        return node_fail(entry, "with triggers, line belongs in one of them");
    int cap = CONFIDENCE_CERTAIN;
    if (!node_expect(triggers, NODE_SEQUENCE) ||
        !node_choice(node_get(entry, "confidence"), confidence_names, &cap))
        return false;
    EACH_CHILD (trigger, triggers)
        if (!node_expect_keys(trigger, "", "line|when|unless|confidence") ||
            !declare_trigger(rule, trigger, cap, line))
            return false;
    return true;
}

static bool load_heading(const struct rules *rules, struct rule *rule, const struct node *entry)
{
    int stage = 0;
    int severity = 0;
    rule->id = node_text(entry, "id");
    rule->maker = node_text(entry, "maker");
    if (!pattern_test("\\A[a-z0-9][a-z0-9._-]*\\z", rule->id))
        return node_fail(entry, "an id is made of small letters, digits, dots and dashes");
    if (rules_find(rules, rule->id))
        return node_fail(entry, "the id \"%s\" is already in use", rule->id);
    if (node_get(entry, "maker") && !records_find(rules_table(rules, "makers"), "id", rule->maker))
        return node_fail(node_get(entry, "maker"), "unknown maker");
    const bool sound = node_choice(node_get(entry, "stage"), stage_names, &stage) &&
                       node_choice(node_get(entry, "severity"), severity_names, &severity) &&
                       node_strings(node_get(entry, "explains"), &rule->explains) &&
                       node_strings(node_get(entry, "sources"), &rule->sources) &&
                       node_flag(node_get(entry, "last_resort"), &rule->last_resort) &&
                       node_flag(node_get(entry, "needs_trial"), &rule->needs_trial);
    rule->stage = (enum stage)stage;
    rule->severity = (enum severity)severity;
    return sound;
}

bool load_rule(struct rules *rules, const struct node *entry)
{
    struct rule *rule = NEW(struct rule);
    const struct scope *scope = &rules->scope;
    rule->origin = entry;
    if (!node_expect_keys(entry, "id|stage|severity|title",
                          "maker|for|let|line|when|unless|triggers|confidence|note_if|detail|"
                          "fixes|explains|last_resort|needs_trial|sources") ||
        !load_heading(rules, rule, entry) || !load_loop(entry, &scope, &rule->loop) ||
        !declare_triggers(rule, entry, &scope) || !load_aliases(node_get(entry, "let"), &scope))
        return false;
    struct trigger *trigger = rule->triggers.items;
    EACH_CHILD (source, node_get(entry, "triggers"))
        if (!load_guard(source, scope, &trigger++->guard))
            return false;
    if (!load_guard(entry, scope, &rule->guard) ||
        !load_condition(entry, "note_if", scope, &rule->note_if))
        return false;
    rule->unread_scope = scope;
    if (!rules->defers_wording && !rule_complete(rules, rule))
        return false;
    LIST_ADD(rules->list, rule);
    return true;
}

bool rule_complete(const struct rules *rules, const struct rule *partial)
{
    struct rule *rule = (struct rule *)partial;
    const struct scope *scope = rule->unread_scope;
    rule->unread_scope = NULL;
    return !scope || (load_template(node_get(rule->origin, "title"), scope, &rule->title) &&
                      load_template(node_get(rule->origin, "detail"), scope, &rule->detail) &&
                      load_fixes(rules, rule, node_get(rule->origin, "fixes"), scope));
}

static struct shape *find_shape(const struct rules *rules, const char *item)
{
    for (const struct member *member = rules->root.members; member; member = member->next)
        if (member->type.shape && text_equal(member->type.shape->name, item))
            return member->type.shape;
    return NULL;
}

bool load_definition(struct rules *rules, const struct node *entry)
{
    if (!node_expect_keys(entry, "define|as|means", ""))
        return false;
    const json_t *path =
        pattern_capture("\\A(?:(?<item>\\w+)\\.)?(?<name>\\w+)\\z", node_text(entry, "define"));
    const char *item = record_text(path, "item");
    const char *name = record_text(path, "name");
    struct shape *owner = item ? find_shape(rules, item) : &rules->root;
    if (!name || !owner || shape_member(owner, name))
        return node_fail(entry, "define needs a new NAME or ITEM.NAME");
    const struct scope *scope = &rules->scope;
    if (item)
        scope = scope_add(scope, item, (struct type){KIND_RECORD, owner, NULL});
    const struct expression *definition = load_expression(node_get(entry, "as"), scope);
    if (!definition)
        return false;
    struct member *member = shape_add(owner, name, definition->type);
    member->definition = definition;
    member->meaning = text_or(node_text(entry, "means"), "");
    return true;
}

static bool check_clue_field(const struct section *section, const struct node *field,
                             struct strings captures)
{
    const struct fact *fact = schema_field(section, field->key);
    if (!fact || fact->linked)
        return node_fail(field, "unknown fact \"%s.%s\"", section->self.name, field->key);
    if (!node_expect(field, NODE_SCALAR))
        return false;
    for (const char *at = field->text; (at = strchr(at, '{')); at++)
        if (!strings_have(captures, text_slice(at + 1, strcspn(at + 1, "}"))))
            return node_fail(field, "the pattern has no group for \"%s\"", at);
    return strchr(field->text, '{') || schema_allows(fact->values, field->text) ||
           node_fail(field, "%s is one of %s", field->key, fact->values);
}

bool load_clue(struct rules *rules, const struct node *entry)
{
    struct clue clue = {.facts = node_get(entry, "facts")};
    if (!node_expect_keys(entry, "clue|facts", "") || !node_expect(clue.facts, NODE_MAPPING) ||
        !load_line(node_get(entry, "clue"), &clue.line))
        return false;
    const struct strings captures = capture_names(clue.line);
    EACH_CHILD (stated, clue.facts) {
        const struct section *section = schema_section(stated->key);
        if (!section || !section->fields)
            return node_fail(stated, "unknown fact \"%s\"", stated->key);
        if (section->self.type == FACT_LIST && text_equal(stated->text, "none"))
            continue;
        if (!node_expect(stated, NODE_MAPPING))
            return false;
        EACH_CHILD (field, stated)
            if (!check_clue_field(section, field, captures))
                return false;
    }
    LIST_ADD(rules->clues, clue);
    return true;
}
