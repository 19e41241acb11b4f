#include "engine/actions.h"

#include "engine/packages.h"
#include "util/escape.h"
#include "util/pattern.h"

#define PRIVATE_VENDORS "$HOME/.local/share/OpenCL/vendors"

static bool is_path(const char *text)
{
    return text_starts(text, "/") || text_starts(text, "$HOME/");
}

static bool is_name(const char *text)
{
    return pattern_test("\\A\\w[\\w.-]*\\z", text);
}

static bool is_variable(const char *text)
{
    return pattern_test("\\A[A-Za-z_]\\w*\\z", text);
}

static void add_change(struct script *script, enum change_kind kind, const char *name,
                       const char *value)
{
    LIST_ADD(script->fix.changes, (struct change){kind, name, value});
}

static void add_undo(struct script *script, const char *command)
{
    struct strings undo = {0};
    LIST_ADD(undo, command);
    strings_extend(&undo, script->fix.undo);
    script->fix.undo = undo;
}

/* Some shells' echo takes options and expands backslashes. */
static const char *print_line(const char *text)
{
    const char *command = pattern_test("^-|\\\\", text) ? "printf '%s\\n'" : "echo";
    return text_format("%s %s", command, escape_shell(text));
}

static const json_t *known_item(const struct script *script, const char *list, const char *path)
{
    return records_find(record_get(script->diagnosis->facts, list), "path", path);
}

static void write_move(struct script *script, const char *path, const char *destination)
{
    const char *sudo = script_sudo_for(script, path);
    const char *from = escape_shell(path);
    const char *to = escape_shell(destination);
    script_add(script, text_format("%smv %s %s", sudo, from, to));
    add_undo(script, text_format("%smv %s %s", sudo, to, from));
}

static bool move_aside(struct script *script, const char *const *arguments)
{
    const char *path = arguments[0];
    /* ldconfig would link to a library again under any name that starts with "lib". */
    const bool is_library = pattern_test("^lib.*\\.so", path_base(path));
    write_move(script, path,
               is_library ? text_format("%s/disabled-%s", path_directory(path), path_base(path))
                          : text_format("%s.disabled", path));
    return is_path(path);
}

static bool disable_icd(struct script *script, const char *const *arguments)
{
    add_change(script, CHANGE_DISABLE, arguments[0], NULL);
    return move_aside(script, arguments);
}

static bool write_file(struct script *script, const char *const *arguments)
{
    const char *path = arguments[0];
    const char *sudo = script_sudo_for(script, path);
    const char *directory = path_directory(path);
    const json_t *known = known_item(script, "icd_directories", directory);
    if (record_is(known, "state", "not-directory"))
        write_move(script, directory, text_format("%s.old", directory));
    if (!record_is(known, "state", "ok"))
        script_add(script, text_format("%smkdir -p %s", sudo, escape_shell(directory)));
    if (known_item(script, "icds", path))
        write_move(script, path, text_format("%s.old", path));
    else
        add_undo(script, text_format("%srm %s", sudo, escape_shell(path)));
    script_add(script,
               text_format("%s | %stee %s", print_line(arguments[1]), sudo, escape_shell(path)));
    return is_path(path);
}

/* "root", "user" or "others"; for a library that was not probed, judged by its place. */
static const char *controller_of(const struct script *script, const char *library)
{
    static const char *const lists[] = {"icds", "unregistered"};
    for (size_t i = 0; i < COUNT(lists); i++)
        EACH_RECORD (driver, record_get(script->diagnosis->facts, lists[i]))
            if ((record_is(driver, "library", library) ||
                 record_is(driver, "library_path", library)) &&
                record_get(driver, "controller"))
                return record_text(driver, "controller");
    return pattern_test("^(\\$HOME|/home|/tmp|/var/tmp|/dev/shm)/", library) ? "user" : "root";
}

/* Root loads whatever is registered for the whole system. */
static bool may_register(const struct script *script, const char *path, const char *library)
{
    const char *controller = controller_of(script, library);
    const json_t *existing = known_item(script, "icds", path);
    if (pattern_test("^/(etc|usr)/", path))
        return text_equal(controller, "root");
    /* Mending a file that the user wrote for this library is no new trust. */
    return !text_equal(controller, "others") ||
           (record_flag(existing, "read") && record_is(existing, "library", library));
}

static bool write_icd(struct script *script, const char *const *arguments)
{
    if (!*arguments[1] || !may_register(script, arguments[0], arguments[1]))
        return false;
    add_change(script, CHANGE_REGISTER, arguments[0], arguments[1]);
    return write_file(script, arguments);
}

static bool make_link(struct script *script, const char *const *arguments)
{
    const char *path = arguments[0];
    const char *sudo = script_sudo_for(script, path);
    const json_t *existing = known_item(script, "files", path);
    const char *old_target = record_text(existing, "target");
    const char *link = escape_shell(path);
    if (text_filled(old_target) && *old_target != '-')
        add_undo(script, text_format("%sln -sfn %s %s", sudo, escape_shell(old_target), link));
    else
        add_undo(script, text_format("%srm %s", sudo, link));
    /* -b keeps whatever is in the way, which nobody has looked at. */
    const char *options = text_filled(old_target) || script->rootless ? "-sfn" : "-sbn";
    script_add(script,
               text_format("%sln %s %s %s", sudo, options, escape_shell(arguments[1]), link));
    return is_path(path) && *arguments[1] && *arguments[1] != '-';
}

static bool export_variable(struct script *script, const char *const *arguments)
{
    script_add(script, text_format("export %s=%s", arguments[0], escape_shell(arguments[1])));
    add_change(script, CHANGE_SET, arguments[0], arguments[1]);
    return is_variable(arguments[0]);
}

static void say_where_set(struct script *script, const char *name)
{
    const json_t *variable =
        records_find(record_get(script->diagnosis->facts, "variables"), "name", name);
    const char *file = record_text(variable, "set_in");
    if (text_filled(file))
        strings_add_new(&script->remarks,
                        text_format("To make it last, change %s in %s.", name, file));
    else
        strings_add_new(&script->remarks, "To make it last, change it where it is set.");
}

static bool set_variable(struct script *script, const char *const *arguments)
{
    if (!export_variable(script, arguments))
        return false;
    const char *profile = script_fact(script, "user", "profile");
    if (!profile)
        profile = script->rootless ? "$HOME/.bashrc" : "$HOME/.profile";
    if (!is_path(profile))
        return true;
    const char *line = text_format("export %s=%s", arguments[0], escape_shell(arguments[1]));
    /* Quoted whole, so that the profile receives $HOME and not what it stands for today. */
    const char *quoted = text_format("'%s'", text_replace(line, "'", "'\\''"));
    const char *file = escape_shell(profile);
    script_add(script,
               text_format("%s %s >> %s", text_contains(line, "\\") ? "printf '%s\\n'" : "echo",
                           quoted, file));
    add_undo(script, text_format("sed -i '/^export %s=/d' %s", arguments[0], file));
    return true;
}

static bool unset_variable(struct script *script, const char *const *arguments)
{
    script_add(script, text_format("unset %s", arguments[0]));
    add_change(script, CHANGE_UNSET, arguments[0], NULL);
    say_where_set(script, arguments[0]);
    return is_variable(arguments[0]);
}

static bool change_variable(struct script *script, const char *const *arguments)
{
    if (!*arguments[1])
        return unset_variable(script, arguments);
    say_where_set(script, arguments[0]);
    return export_variable(script, arguments);
}

static bool register_privately(struct script *script, const char *const *arguments)
{
    const char *directory = escape_shell(PRIVATE_VENDORS);
    const char *path = path_join(PRIVATE_VENDORS, arguments[0]);
    script_add(script, text_format("mkdir -p %s", directory));
    EACH_RECORD (icd, record_get(script->diagnosis->facts, "icds"))
        if (record_flag(icd, "read") && record_is(icd, "variable", "") &&
            record_is(icd, "flaw", "") && is_path(record_text(icd, "path")))
            script_add(script,
                       text_format("cp %s %s", escape_shell(record_text(icd, "path")), directory));
    script_add(script, text_format("%s > %s", print_line(arguments[1]), escape_shell(path)));
    const size_t changes = script->fix.changes.count;
    set_variable(script, (const char *const[]){"OCL_ICD_VENDORS", PRIVATE_VENDORS "/"});
    /* A trial has a private directory of its own. */
    script->fix.changes.items[changes] = (struct change){CHANGE_REGISTER, path, arguments[1]};
    return is_name(arguments[0]) && may_register(script, path, arguments[1]);
}

static bool join_group(struct script *script, const char *const *arguments)
{
    const char *group = escape_shell(arguments[0]);
    if (record_get(script->distribution, "join_group"))
        script_add_recipe(script, "join_group", group, NULL);
    else
        script_add_as_root(script, text_format("usermod -aG %s \"$(id -un)\"", group));
    script->fix.needs[NEED_LOGIN] = true;
    return is_name(arguments[0]);
}

static bool load_module(struct script *script, const char *const *arguments)
{
    script_add_as_root(script, text_format("modprobe %s", arguments[0]));
    return is_name(arguments[0]);
}

static bool edit_kernel_parameters(struct script *script, const char *column, const char *words,
                                   const char *by_hand)
{
    script_add_recipe(script, column, words, by_hand);
    const struct strings undo = record_strings(script->distribution, "undo_parameter");
    for (size_t i = undo.count; i > 0; i--)
        add_undo(script, text_format("%s%s", script->sudo, undo.items[i - 1]));
    script->fix.needs[NEED_ROOT] = script->fix.needs[NEED_REBOOT] = true;
    /* The words go inside quoted sed programs. */
    return pattern_test("\\A\\w[\\w.=,:!* -]*\\z", words);
}

static bool add_parameter(struct script *script, const char *const *arguments)
{
    return edit_kernel_parameters(
        script, "add_parameter", arguments[0],
        text_format("Add %s to the kernel command line in the boot loader.", arguments[0]));
}

static bool remove_parameter(struct script *script, const char *const *arguments)
{
    return edit_kernel_parameters(
        script, "remove_parameter", arguments[0],
        text_format("Take %s off the kernel command line in the boot loader.", arguments[0]));
}

static bool rebuild(struct script *script, const char *const *arguments)
{
    script_add_recipe(script, "initramfs", "", "Rebuild the initramfs before the reboot.");
    script->fix.needs[NEED_ROOT] = script->fix.needs[NEED_REBOOT] = true;
    return text_equal(arguments[0], "initramfs");
}

static bool run(struct script *script, const char *const *arguments)
{
    script_add(script, arguments[0]);
    return true;
}

static bool run_as_root(struct script *script, const char *const *arguments)
{
    script_add_as_root(script, arguments[0]);
    return true;
}

static bool undo_as_root(struct script *script, const char *const *arguments)
{
    add_undo(script, text_format("%s%s", script->sudo, arguments[0]));
    return true;
}

static const struct action actions[] = {
    {"install", "role", false, packages_install_role},
    {"install_package", "name", false, packages_install},
    {"reinstall", "name", false, packages_reinstall},
    {"restore_configuration", "name", false, packages_restore_configuration},
    {"upgrade", "name", false, packages_upgrade},
    {"remove_package", "name", false, packages_remove},
    {"find_package", "file", false, packages_find},
    {"write_icd", "path|library", false, write_icd},
    {"register_privately", "name|library", false, register_privately},
    {"disable_icd", "path", false, disable_icd},
    {"write_file", "path|text", false, write_file},
    {"move_aside", "path", false, move_aside},
    {"link", "path|target", false, make_link},
    {"set_variable", "name|value", false, set_variable},
    {"export_variable", "name|value", false, export_variable},
    {"change_variable", "name|value", false, change_variable},
    {"unset_variable", "name", false, unset_variable},
    {"join_group", "name", false, join_group},
    {"load_module", "name", false, load_module},
    {"add_kernel_parameter", "words", false, add_parameter},
    {"remove_kernel_parameter", "word", false, remove_parameter},
    {"rebuild", "what", false, rebuild},
    {"run", "command", true, run},
    {"run_as_root", "command", true, run_as_root},
    {"undo_as_root", "command", true, undo_as_root},
};

const struct action *action_find(const char *name)
{
    for (size_t i = 0; i < COUNT(actions); i++)
        if (text_equal(actions[i].name, name))
            return &actions[i];
    return NULL;
}
