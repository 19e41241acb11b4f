/*
 * Each node is its kind, its line, and its key if the parent is a mapping; then a scalar's text, or
 * the children and END. A text is its length, a colon, its bytes and a line break.
 */

#include "engine/packed.h"

#include <string.h>

static const char marks[] = {[NODE_SCALAR] = '\1', [NODE_SEQUENCE] = '\2', [NODE_MAPPING] = '\3'};
static const char END = '\4';

static void pack(struct buffer *packed, const struct node *node)
{
    buffer_format(packed, "%c%zu:", marks[node->kind], node->line);
    if (node->key)
        buffer_format(packed, "%zu:%s\n", strlen(node->key), node->key);
    if (node->kind == NODE_SCALAR) {
        buffer_format(packed, "%zu:%s\n", strlen(node->text), node->text);
        return;
    }
    EACH_CHILD (child, node)
        pack(packed, child);
    buffer_add_char(packed, END);
}

const char *node_pack(const struct node *root)
{
    struct buffer packed = {0};
    pack(&packed, root);
    return packed.data;
}

static size_t unpack_number(const char **at)
{
    size_t number = 0;
    for (char digit; (digit = *(*at)++) != ':';)
        number = number * 10 + (size_t)(digit - '0');
    return number;
}

static const char *unpack_text(const char **at)
{
    const size_t length = unpack_number(at);
    const char *text = text_slice(*at, length);
    *at += length + 1;
    return text;
}

static struct node *unpack(const char *file, const char **at, bool has_key)
{
    struct node *node = NEW(struct node);
    node->kind = (enum node_kind)(*(*at)++ - marks[NODE_SCALAR]);
    node->file = file;
    node->line = unpack_number(at);
    node->key = has_key ? unpack_text(at) : NULL;
    if (node->kind == NODE_SCALAR) {
        node->text = unpack_text(at);
        return node;
    }
    for (struct node **link = &node->first; **at != END; link = &(*link)->next)
        *link = unpack(file, at, node->kind == NODE_MAPPING);
    ++*at;
    return node;
}

const struct node *node_unpack(const char *file, const char *text)
{
    return *text == marks[NODE_SEQUENCE] ? unpack(file, &text, false) : NULL;
}
