#pragma once
/* The typed expression language of conditions and templates; see docs/rules.md. */

#include "util/record.h"

enum kind {
    KIND_TEXT,
    KIND_NUMBER,
    KIND_FLAG,
    KIND_TEXTS,
    KIND_RECORD,
    KIND_RECORDS,
};

struct type {
    enum kind kind;
    struct shape *shape; /* of a record, or of the records in a list */
    const char *values;  /* the allowed texts between bars, or NULL */
};

struct member {
    const char *name;
    struct type type;
    const struct shape *owner;
    const char *meaning;
    const char *command;                 /* shows the fact; may be NULL or empty */
    const struct expression *definition; /* if it is computed */
    struct member *next;
};

/* What a kind of record holds. */
struct shape {
    const char *name;
    const char *meaning;
    bool keyed;  /* one of many, told apart by its first member */
    bool sparse; /* an absent member is known to be empty, as in a table */
    struct member *members;
};

/* The names in sight while parsing. The outermost scope has no name and holds the root's type. */
struct scope {
    const char *name;
    struct type type;
    const struct expression *alias; /* what a `let` name stands for */
    const struct scope *outer;
};

enum operation {
    OP_LITERAL,
    OP_NAME,
    OP_ROOT,
    OP_MEMBER,
    OP_INDEX,
    OP_NOT,
    OP_AND,
    OP_OR,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_BELOW,
    OP_AT_MOST,
    OP_ABOVE,
    OP_AT_LEAST,
    OP_IN,
    OP_MATCHES,
    OP_JOIN,
    OP_FALLBACK,
    OP_ANY,
    OP_ALL,
    OP_COUNT,
    OP_FIRST,
    OP_LIST,
    OP_HAS,
    OP_IF,
    OP_CALL,
};

enum {
    MOST_OPERANDS = 3
};

struct expression {
    enum operation operation;
    struct type type;
    const struct expression *operands[MOST_OPERANDS];
    json_t *literal;
    const char *name; /* OP_NAME, or the variable of a quantifier */
    const struct member *member;
    const struct function *function;
    const char *source;
    size_t source_length;
};

/* A function from texts to a text or a flag. */
struct function {
    const char *name;
    size_t arity;
    enum kind result;
    json_t *(*call)(const char *const *arguments);
};
const struct function *function_find(const char *name);

struct member *shape_add(struct shape *shape, const char *name, struct type type);
const struct member *shape_member(const struct shape *shape, const char *name);
const char *type_name(struct type type);

/* The type of one item of a list. */
struct type type_of_item(struct type list);

const struct scope *scope_add(const struct scope *outer, const char *name, struct type type);

const struct expression *expression_parse(const char *source, const struct scope *scope);

/* Parses as far as the text is an expression, and says where that is. */
const struct expression *expression_parse_start(const char *source, const struct scope *scope,
                                                const char **end);

/* Parses "NAME in LIST". Returns the list; `inner` has the name. */
const struct expression *expression_parse_loop(const char *source, const struct scope *scope,
                                               const struct scope **inner);

const char *expression_source(const struct expression *expression);
