#pragma once
/* The typed steps of which fixes are made. */

#include "engine/script.h"

struct action {
    const char *name;
    const char *parameters; /* between bars */
    bool is_command;        /* its argument is shell text, in which values are quoted */
    /* Returns false if the step cannot be written safely, which drops the whole fix. */
    bool (*write)(struct script *script, const char *const *arguments);
};

const struct action *action_find(const char *name);
