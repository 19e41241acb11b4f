#include "engine/expression.h"

struct member *shape_add(struct shape *shape, const char *name, struct type type)
{
    struct member **link = &shape->members;
    while (*link)
        link = &(*link)->next;
    *link = NEW(struct member);
    **link = (struct member){.name = name, .type = type, .owner = shape};
    return *link;
}

const struct member *shape_member(const struct shape *shape, const char *name)
{
    for (const struct member *member = shape ? shape->members : NULL; member; member = member->next)
        if (text_equal(member->name, name))
            return member;
    return NULL;
}

const char *type_name(struct type type)
{
    static const char *const names[] = {"text", "number", "flag", "texts"};
    if (type.kind == KIND_RECORDS)
        return text_format("list of %s", type.shape->name);
    return type.kind == KIND_RECORD ? type.shape->name : names[type.kind];
}

struct type type_of_item(struct type list)
{
    list.kind = list.kind == KIND_RECORDS ? KIND_RECORD : KIND_TEXT;
    return list;
}

const struct scope *scope_add(const struct scope *outer, const char *name, struct type type)
{
    struct scope *scope = NEW(struct scope);
    *scope = (struct scope){.name = name, .type = type, .outer = outer};
    return scope;
}
