#pragma once
/* Everything that rules/ holds, parsed and checked; see docs/rules.md. */

#include "engine/node.h"
#include "engine/template.h"
#include "util/embedded.h"

/* Each is in the order by which findings are sorted. The name tables end with NULL. */
enum severity {
    SEVERITY_ERROR,
    SEVERITY_WARNING,
    SEVERITY_NOTE
};
enum confidence {
    CONFIDENCE_CERTAIN,
    CONFIDENCE_LIKELY,
    CONFIDENCE_POSSIBLE
};
enum stage {
    STAGE_HARDWARE,
    STAGE_KERNEL,
    STAGE_ACCESS,
    STAGE_RUNTIME,
    STAGE_REGISTRATION,
    STAGE_LOADER,
    STAGE_ENVIRONMENT,
    STAGE_EXECUTION,
};
enum need {
    NEED_ROOT,
    NEED_LOGIN,
    NEED_REBOOT,
    NEED_COUNT
};
extern const char *const severity_names[];
extern const char *const confidence_names[];
extern const char *const stage_names[];
extern const char *const need_names[];

enum {
    MOST_ARGUMENTS = 2
};

/* "for: NAME in LIST" */
struct loop {
    const char *name;
    const struct expression *list;
};

/* Passes if `when` is true and `unless` is not. Either may be NULL. */
struct guard {
    const struct expression *when;
    const struct expression *unless;
};

struct step {
    const struct action *action;
    struct text_template arguments[MOST_ARGUMENTS];
    struct guard guard;
    bool trial_only;
};

struct fix_rule {
    struct loop loop;
    struct guard guard;
    struct text_template summary;
    LIST(struct step) steps;
    bool needs[NEED_COUNT];
    bool on_host;
};

struct trigger {
    const char *line; /* a pattern for a line of log or output, or NULL */
    struct guard guard;
    enum confidence confidence;
};

struct rule {
    const char *id;
    enum stage stage;
    enum severity severity;
    const char *maker;
    struct loop loop;
    struct guard guard;
    const struct expression *note_if;
    LIST(struct trigger) triggers;
    struct text_template title;
    struct text_template detail;
    LIST(struct fix_rule) fixes;
    struct strings explains;
    struct strings sources;
    bool last_resort;
    bool needs_trial;
    const struct node *origin;
    const struct scope *unread_scope; /* until rule_complete */
};

/* A line of pasted text that states facts. */
struct clue {
    const char *line;
    const struct node *facts;
};

struct rules {
    struct shape root;
    struct scope scope;
    json_t *tables;
    LIST(const struct rule *) list;
    LIST(struct clue) clues;
    LIST(const struct node *) fix_sets;
    bool defers_wording; /* only for rules known to be valid; see rule_complete */
};

/* The built-in rules, then those in each directory. */
struct rules *rules_load(struct strings directories);

/* Only the facts and the built-in tables: enough to start probing. */
struct rules *rules_load_tables(void);

/* Completes the result of rules_load_tables. */
bool rules_load_rest(struct rules *rules, struct strings directories);

bool rules_add_file(struct rules *rules, const char *name, const char *text, size_t length);
bool rules_add_embedded(struct rules *rules, const struct embedded_file *file);

/* Parses the title, detail and fixes, unless that is done. A diagnosis needs those of few rules. */
bool rule_complete(const struct rules *rules, const struct rule *partial);

/* The checks that are too slow for every run of the built-in rules. */
bool rules_check(const struct rules *rules);

const struct rule *rules_find(const struct rules *rules, const char *id);
json_t *rules_table(const struct rules *rules, const char *name);

/* The pattern in the filters table that picks the relevant things of one kind. */
const char *rules_filter(const struct rules *rules, const char *id);

/* The text of the built-in rules, whose words redaction must leave alone. */
const char *rules_vocabulary(void);
