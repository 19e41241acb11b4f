#include "engine/rules.h"

#include "engine/entries.h"
#include "engine/packed.h"
#include "facts/schema.h"
#include "util/embedded.h"
#include "util/file.h"
#include "util/pattern.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <string.h>

enum {
    MOST_RULE_FILE_BYTES = 4 << 20
};

const char *const severity_names[] = {"error", "warning", "note", NULL};
const char *const confidence_names[] = {"certain", "likely", "possible", NULL};
const char *const stage_names[] = {"hardware",    "kernel",       "access",
                                   "runtime",     "registration", "loader",
                                   "environment", "execution",    NULL};
const char *const need_names[] = {"root", "login", "reboot", NULL};

/* An entry's kind is told by a key that only it has. */
static const struct {
    const char *key;
    bool (*load)(struct rules *rules, const struct node *entry);
} entry_kinds[] = {
    {"table", load_table}, {"define", load_definition}, {"fix_set", load_fix_set},
    {"clue", load_clue},   {"id", load_rule},
};

static void add_fact(struct shape *shape, const struct fact *fact, const struct section *section,
                     struct shape *inner)
{
    /* enum fact_type and enum kind list the same six things in the same order. */
    struct member *member =
        shape_add(shape, fact->name, (struct type){(enum kind)fact->type, inner, fact->values});
    member->meaning = fact->meaning;
    member->command = fact->command ? fact->command : section->self.command;
}

static void add_section(struct shape *root, const struct section *section)
{
    struct shape *shape = NULL;
    if (section->fields) {
        shape = NEW(struct shape);
        shape->name = section->item;
        shape->keyed = section->self.type == FACT_LIST;
        shape->meaning = section->self.meaning;
        for (const struct fact *field = section->fields; field->name; field++)
            add_fact(shape, field, section, NULL);
    }
    add_fact(root, &section->self, section, shape);
}

static bool add_entry(struct rules *rules, const struct node *entry)
{
    for (size_t i = 0; i < COUNT(entry_kinds); i++)
        if (node_get(entry, entry_kinds[i].key))
            return entry_kinds[i].load(rules, entry);
    return node_fail(entry, "an entry needs one of the keys id, table, define, fix_set, clue");
}

static bool add_entries(struct rules *rules, const struct node *entries)
{
    if (!entries)
        return false;
    if (entries->kind != NODE_SEQUENCE)
        return node_fail(entries, "a rule file is a list: each entry starts with \"- \"");
    EACH_CHILD (entry, entries)
        if (!add_entry(rules, entry))
            return false;
    return true;
}

bool rules_add_file(struct rules *rules, const char *name, const char *text, size_t length)
{
    return text_ends(name, ".tsv") ? load_tsv_table(rules, name, text)
                                   : add_entries(rules, node_parse(name, text, length));
}

bool rules_add_embedded(struct rules *rules, const struct embedded_file *file)
{
    const struct node *entries = node_unpack(file->name, file->start);
    return entries
               ? add_entries(rules, entries)
               : rules_add_file(rules, file->name, file->start, (size_t)(file->end - file->start));
}

static bool add_embedded(struct rules *rules, bool tables)
{
    for (const struct embedded_file *file = embedded_rules; file->name; file++)
        if (text_starts(file->name, "rules/tables/") == tables && !rules_add_embedded(rules, file))
            return false;
    return true;
}

static bool add_directory(struct rules *rules, const char *directory)
{
    DIR *stream = opendir(directory);
    if (!stream)
        return fail("cannot read the rule directory %s: %s", directory, strerror(errno));
    struct strings paths = {0};
    for (const struct dirent *entry; (entry = readdir(stream));)
        if (pattern_test("^[^.].*\\.(ya?ml|tsv)$", entry->d_name))
            LIST_ADD(paths, path_join(directory, entry->d_name));
    closedir(stream);
    strings_sort(paths);
    EACH_TEXT (path, paths) {
        struct buffer content = {0};
        if (!file_read(path, MOST_RULE_FILE_BYTES, &content) ||
            !rules_add_file(rules, path, buffer_text(&content), content.length))
            return false;
    }
    return true;
}

struct rules *rules_load_tables(void)
{
    struct rules *rules = NEW(struct rules);
    rules->scope.type = (struct type){KIND_RECORD, &rules->root, NULL};
    rules->tables = json_object();
    for (const struct section *section = fact_sections; section->self.name; section++)
        add_section(&rules->root, section);
    if (!add_embedded(rules, true))
        return NULL;
    const struct member *rows = shape_member(&rules->root, "package_names");
    struct member *offers = shape_add(&rules->root, "offers", rows->type);
    offers->meaning = "The rows of package_names for this distribution and release";
    offers->command = schema_section("system")->self.command;
    return rules;
}

bool rules_load_rest(struct rules *rules, struct strings directories)
{
    if (!add_embedded(rules, false))
        return false;
    EACH_TEXT (directory, directories)
        if (!add_directory(rules, directory))
            return false;
    return directories.count == 0 || rules_check(rules);
}

struct rules *rules_load(struct strings directories)
{
    struct rules *rules = rules_load_tables();
    return rules && rules_load_rest(rules, directories) ? rules : NULL;
}

static bool check_rule(const struct rules *rules, const struct rule *rule)
{
    for (size_t i = 0; i < rule->triggers.count; i++)
        if (rule->triggers.items[i].line && !pattern_check(rule->triggers.items[i].line))
            return node_fail(rule->origin, "%s", error_message());
    EACH_TEXT (explained, rule->explains) {
        bool found = false;
        for (size_t i = 0; i < rules->list.count; i++)
            found |= fnmatch(explained, rules->list.items[i]->id, 0) == 0;
        if (!found)
            return node_fail(node_get(rule->origin, "explains"), "no rule has the id \"%s\"",
                             explained);
    }
    return true;
}

bool rules_check(const struct rules *rules)
{
    for (size_t i = 0; i < rules->list.count; i++)
        if (!check_rule(rules, rules->list.items[i]))
            return false;
    for (size_t i = 0; i < rules->clues.count; i++)
        if (!pattern_check(rules->clues.items[i].line))
            return node_fail(rules->clues.items[i].facts, "%s", error_message());
    return check_tables(rules);
}

const struct rule *rules_find(const struct rules *rules, const char *id)
{
    for (size_t i = 0; i < rules->list.count; i++)
        if (text_equal(rules->list.items[i]->id, id))
            return rules->list.items[i];
    return NULL;
}

json_t *rules_table(const struct rules *rules, const char *name)
{
    return record_get(rules->tables, name);
}

const char *rules_filter(const struct rules *rules, const char *id)
{
    return record_text(records_find(rules_table(rules, "filters"), "id", id), "pattern");
}

const char *rules_vocabulary(void)
{
    struct buffer all = {0};
    for (const struct embedded_file *file = embedded_rules; file->name; file++)
        buffer_add(&all, file->start);
    /* Account names in source addresses are no technical words. */
    return pattern_replace("https://\\S+", buffer_text(&all), "");
}
