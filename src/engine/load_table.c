/* Tables, in YAML or as tab-separated values. A table named again gains rows at its top. */

#include "engine/entries.h"

#include "util/pattern.h"

#include <stdlib.h>
#include <string.h>

/* A pattern is a text that `rules --check` compiles. */
static const char *const column_types[] = {"text", "number", "flag", "texts", "pattern", NULL};
static const char pattern_mark[] = "A pattern";

static bool add_column(struct shape *shape, const struct node *column)
{
    int type = KIND_TEXT;
    if (!node_choice(column, column_types, &type))
        return false;
    const bool is_pattern = text_equal(column_types[type], "pattern");
    struct member *member = shape_add(
        shape, column->key, (struct type){.kind = is_pattern ? KIND_TEXT : (enum kind)type});
    member->meaning = is_pattern ? pattern_mark : "";
    return true;
}

static bool set_cell(json_t *row, const struct member *column, const struct node *cell)
{
    const char *name = column->name;
    if (column->type.kind == KIND_TEXTS) {
        struct strings items = {0};
        if (!node_strings(cell, &items))
            return false;
        record_set_strings(row, name, cell->text ? text_split(cell->text, " ") : items);
        return true;
    }
    if (!node_expect(cell, NODE_SCALAR))
        return false;
    bool flag = false;
    if (column->type.kind == KIND_TEXT)
        record_set_text(row, name, cell->text);
    else if (column->type.kind == KIND_FLAG && node_flag(cell, &flag))
        record_set_flag(row, name, flag);
    else if (column->type.kind == KIND_NUMBER && pattern_test("^\\d{1,18}$", cell->text))
        record_set_number(row, name, strtoll(cell->text, NULL, 10));
    else
        return node_fail(cell, "%s should be a %s", name, type_name(column->type));
    return true;
}

static struct shape *declare(struct rules *rules, const char *name, const char *item)
{
    struct shape *shape = NEW(struct shape);
    *shape = (struct shape){.name = item, .sparse = true, .keyed = true};
    shape_add(&rules->root, name, (struct type){KIND_RECORDS, shape, NULL});
    record_array(rules->tables, name);
    return shape;
}

static void add_rows(struct rules *rules, const char *name, json_t *rows)
{
    json_array_extend(rows, rules_table(rules, name));
    record_set(rules->tables, name, rows);
}

static const struct shape *table_shape(struct rules *rules, const struct node *entry)
{
    const char *name = node_text(entry, "table");
    const struct node *columns = node_get(entry, "columns");
    const struct member *existing = shape_member(&rules->root, name);
    if (existing && !columns && rules_table(rules, name))
        return existing->type.shape;
    if (existing || !pattern_test("^\\w+$", name) || !node_first(columns) ||
        columns->kind != NODE_MAPPING) {
        node_fail(entry, "a table needs a new name and columns, or the name of a table and none");
        return NULL;
    }
    struct shape *shape = declare(rules, name, text_or(node_text(entry, "item"), name));
    EACH_CHILD (column, columns)
        if (!add_column(shape, column))
            return NULL;
    return shape;
}

bool load_table(struct rules *rules, const struct node *entry)
{
    if (!node_expect_keys(entry, "table|rows", "item|columns") ||
        !node_expect(node_get(entry, "rows"), NODE_SEQUENCE))
        return false;
    const struct shape *shape = table_shape(rules, entry);
    if (!shape)
        return false;
    json_t *rows = json_array();
    EACH_CHILD (source, node_get(entry, "rows")) {
        if (!node_expect(source, NODE_MAPPING))
            return false;
        if (!node_get(source, shape->members->name))
            return node_fail(source, "missing column \"%s\"", shape->members->name);
        json_t *row = records_add(rows);
        EACH_CHILD (cell, source) {
            const struct member *column = shape_member(shape, cell->key);
            if (!column || column->definition)
                return node_fail(cell, "unknown column \"%s\"", cell->key);
            if (!set_cell(row, column, cell))
                return false;
        }
    }
    add_rows(rules, node_text(entry, "table"), rows);
    return true;
}

static bool add_tsv_row(json_t *rows, const struct shape *shape, struct node place, char *line)
{
    json_t *row = records_add(rows);
    for (const struct member *column = shape->members; line; column = column->next) {
        if (!column || column->definition)
            return node_fail(&place, "too many columns");
        place.text = strsep(&line, "\t");
        if ((column == shape->members || (*place.text && !text_equal(place.text, "-"))) &&
            !set_cell(row, column, &place))
            return false;
    }
    return true;
}

/* The heading line holds NAME or NAME:TYPE for each column. A dash is an empty cell. */
static const struct shape *tsv_shape(struct rules *rules, const char *name, struct node place,
                                     const char *heading)
{
    const struct member *existing = shape_member(&rules->root, name);
    if (existing && rules_table(rules, name))
        return existing->type.shape;
    const struct strings columns = text_split(heading, "\t");
    if (existing || columns.count == 0) {
        node_fail(&place, "a table needs a heading, and a name that no fact has");
        return NULL;
    }
    struct shape *shape = declare(rules, name, pattern_replace("s$", name, ""));
    EACH_TEXT (column, columns) {
        place.key = text_slice(column, strcspn(column, ":"));
        place.text = strchr(column, ':') ? strchr(column, ':') + 1 : "text";
        if (!add_column(shape, &place))
            return NULL;
    }
    return shape;
}

bool load_tsv_table(struct rules *rules, const char *file, const char *text)
{
    const char *base = path_base(file);
    const char *name = text_replace(text_slice(base, strcspn(base, ".")), "-", "_");
    const struct shape *shape = NULL;
    struct node place = {.file = file};
    json_t *rows = json_array();
    for (char *rest = text_copy(text), *line; (line = strsep(&rest, "\n"));) {
        place.line++;
        line[strcspn(line, "\r")] = '\0';
        if (!*line || *line == '#')
            continue;
        if (shape && !add_tsv_row(rows, shape, place, line))
            return false;
        if (!shape)
            shape = tsv_shape(rules, name, place, line);
        if (!shape)
            return false;
    }
    if (shape)
        add_rows(rules, name, rows);
    return true;
}

bool check_tables(const struct rules *rules)
{
    for (const struct member *table = rules->root.members; table; table = table->next) {
        EACH_RECORD (row, rules_table(rules, table->name)) {
            for (const struct member *column = table->type.shape->members; column;
                 column = column->next) {
                const char *cell = record_text(row, column->name);
                if (cell && column->meaning == pattern_mark && !pattern_check(cell))
                    return fail("table %s: %s", table->name, error_message());
            }
        }
    }
    EACH_RECORD (row, rules_table(rules, "package_names")) {
        struct text_template parsed = {0};
        if (!template_parse(text_or(record_text(row, "packages"), ""), &rules->scope, &parsed))
            return fail("table package_names: %s", error_message());
    }
    return true;
}
