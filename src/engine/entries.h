#pragma once
/* Loaders for the kinds of entry that a rule file may hold. */

#include "engine/rules.h"

bool load_table(struct rules *rules, const struct node *entry);
bool load_tsv_table(struct rules *rules, const char *file, const char *text);
bool check_tables(const struct rules *rules);
bool load_definition(struct rules *rules, const struct node *entry);
bool load_clue(struct rules *rules, const struct node *entry);
bool load_fix_set(struct rules *rules, const struct node *entry);
bool load_rule(struct rules *rules, const struct node *entry);

/* Adds the fixes under `list` to the rule. */
bool load_fixes(const struct rules *rules, struct rule *rule, const struct node *list,
                const struct scope *scope);

/* These leave their result alone if the key is absent. */
bool load_condition(const struct node *entry, const char *key, const struct scope *scope,
                    const struct expression **condition);
bool load_template(const struct node *node, const struct scope *scope,
                   struct text_template *parsed);
bool load_loop(const struct node *entry, const struct scope **scope, struct loop *loop);
