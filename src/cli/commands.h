#pragma once

#include "cli/options.h"

enum {
    EXIT_TROUBLE = 2
};

/* Returns the exit status; after EXIT_TROUBLE, error_message() has the cause. */
int command_run(const struct options *options);
