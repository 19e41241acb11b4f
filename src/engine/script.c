#include "engine/script.h"

struct script script_begin(struct diagnosis *diagnosis, bool on_host)
{
    struct script script = {.diagnosis = diagnosis, .sudo = "sudo "};
    script.from_container = on_host && text_filled(script_fact(&script, "system", "container"));
    if (script.from_container)
        return script;
    script.distribution = records_find(rules_table(diagnosis->rules, "distributions"), "id",
                                       script_fact(&script, "system", "family"));
    script.rootless = record_flag(script.distribution, "rootless");
    const char *program = script_fact(&script, "system", "sudo");
    if (script.rootless || text_equal(program, "") ||
        record_flag(record_get(diagnosis->facts, "user"), "root"))
        script.sudo = "";
    else if (text_equal(program, "doas"))
        script.sudo = "doas ";
    return script;
}

const char *script_fact(const struct script *script, const char *group, const char *field)
{
    return record_text(record_get(script->diagnosis->evaluator.root, group), field);
}

void script_add(struct script *script, const char *command)
{
    strings_add_new(&script->fix.commands, command);
}

void script_add_as_root(struct script *script, const char *command)
{
    script->fix.needs[NEED_ROOT] |= !script->rootless;
    script_add(script, text_format("%s%s", script->sudo, command));
}

const char *script_sudo_for(struct script *script, const char *path)
{
    bool own = script->rootless || path_within(path, "$HOME") ||
               path_within(path, script_fact(script, "user", "home"));
    EACH_RECORD (directory, record_get(script->diagnosis->facts, "icd_directories"))
        own |= record_flag(directory, "writable") && !path_within(path, "/etc") &&
               path_within(path, record_text(directory, "path"));
    script->fix.needs[NEED_ROOT] |= !own;
    return own ? "" : script->sudo;
}

void script_add_line(struct script *script, const char *line, const char *words)
{
    line = text_replace(line, "ARGS", words);
    if (text_starts(line, "# "))
        script_add_as_root(script, line + 2);
    else if (text_starts(line, "$ "))
        script_add(script, line + 2);
    else
        strings_add_new(&script->remarks, line);
}

void script_add_recipe(struct script *script, const char *column, const char *words,
                       const char *by_hand)
{
    const struct strings recipe = record_strings(script->distribution, column);
    if (recipe.count == 0)
        strings_add_new(&script->remarks, by_hand);
    EACH_TEXT (line, recipe)
        script_add_line(script, line, words);
}
