#pragma once
/* The built-in rules are parsed when the program is built, since YAML is most of a short run. */

#include "engine/node.h"

/* The tree as text that is quick to read back. */
const char *node_pack(const struct node *root);

/* NULL if the text is not from node_pack. It is trusted: never pass a user's file. */
const struct node *node_unpack(const char *file, const char *text);
