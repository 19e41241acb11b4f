/* Usage: pack FILE. Run by the build: prints a YAML rule file in the form of engine/packed.h. */

#include "engine/packed.h"
#include "util/file.h"

#include <stdint.h>
#include <stdio.h>

int main(int count, char **arguments)
{
    struct buffer text = {0};
    const struct node *root = NULL;
    if (count == 2 && file_read(arguments[1], SIZE_MAX / 2, &text))
        root = node_parse(arguments[1], buffer_text(&text), text.length);
    return !root || root->kind != NODE_SEQUENCE || fputs(node_pack(root), stdout) < 0 ||
           fflush(stdout) != 0;
}
