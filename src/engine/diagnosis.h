#pragma once
/* What the engine makes of a set of facts. It touches no file. */

#include "engine/rules.h"

enum verdict {
    VERDICT_OK,
    VERDICT_DEGRADED,
    VERDICT_BROKEN,
    VERDICT_UNKNOWN
};
extern const char *const verdict_names[];

enum change_kind {
    CHANGE_SET,
    CHANGE_UNSET,
    CHANGE_REGISTER,
    CHANGE_DISABLE
};

/* The part of a fix that a worker can try. */
struct change {
    enum change_kind kind;
    const char *name;  /* a variable or an .icd file */
    const char *value; /* its value or library */
};

enum trial_outcome {
    TRIAL_WORKED,
    TRIAL_NOT_RUN,
    TRIAL_FAILED
};

struct fix {
    const char *summary;
    struct strings commands;
    struct strings undo;
    bool needs[NEED_COUNT];
    LIST(struct change) changes;
    bool triable; /* the changes are the whole of it */
    enum trial_outcome trial;
    const char *trial_result;
};

struct finding {
    const struct rule *rule;
    enum severity severity;
    enum confidence confidence;
    const char *title;
    const char *detail;
    struct strings evidence;
    struct strings subjects;     /* addresses of the GPUs that share it */
    struct strings consequences; /* ids of the findings folded into it */
    struct strings rivals;       /* ids of deeper causes that could not be ruled out */
    LIST(struct fix) fixes;
    LIST(const struct member *) doubts;
    /* What it is about. Each may be NULL. */
    const json_t *gpu;
    const char *maker;
    const char *library;
    size_t order;
    const struct finding *folded_into;
};

struct findings {
    struct finding **items;
    size_t count;
};

struct question {
    const char *command;
    const char *why;
};

struct diagnosis {
    const struct rules *rules;
    json_t *facts;
    struct evaluator evaluator; /* its root is the linked facts */
    enum verdict verdict;
    struct findings findings;
    LIST(struct question) questions;
    LIST(struct fix) untried;  /* the fixes worth a trial */
    struct strings lines_used; /* of log and output */
};

/* `ignored` holds the ids of findings to drop. */
struct diagnosis *diagnose(const struct rules *rules, json_t *facts, struct strings ignored);

/* Why a rule did or did not match, line by line. */
struct strings diagnosis_explain(struct diagnosis *diagnosis, const struct rule *rule);

/* A stored or defined member of an item of a top-level list, or of the root if `list` is NULL. */
json_t *diagnosis_value(struct diagnosis *diagnosis, const char *list, json_t *item,
                        const char *name);

/* The changes of a fix in words; a trial is recorded under these. */
struct strings fix_trial_key(const struct fix *fix);
