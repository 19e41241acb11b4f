#pragma once
/* A fix in the making, and how commands are spelt on the machine that it is for. */

#include "engine/diagnosis.h"

struct script {
    struct diagnosis *diagnosis;
    struct fix fix;
    struct strings remarks;     /* sentences that follow the summary */
    const json_t *distribution; /* NULL if unknown */
    const char *sudo;           /* "sudo ", "doas " or "" */
    bool rootless;              /* Termux */
    bool from_container;        /* written in a container, to be run on its host */
};

struct script script_begin(struct diagnosis *diagnosis, bool on_host);

const char *script_fact(const struct script *script, const char *group, const char *field);

void script_add(struct script *script, const char *command);
void script_add_as_root(struct script *script, const char *command);

/* What goes before a command that changes this path: nothing if the user owns the place. */
const char *script_sudo_for(struct script *script, const char *path);

/* Adds a line of a table: "# " starts a command for root, "$ " one for the user, else it is prose.
 */
void script_add_line(struct script *script, const char *line, const char *words);

/* Adds the lines in a column of the distribution's row, or `by_hand` if there are none. */
void script_add_recipe(struct script *script, const char *column, const char *words,
                       const char *by_hand);
