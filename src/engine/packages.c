#include "engine/packages.h"

#include "util/escape.h"
#include "util/pattern.h"

#include <string.h>

static bool is_within_release(const char *release, const char *last)
{
    if (!last || !text_filled(release))
        return !last;
    /* "9" covers "9.4". */
    return version_compare(release, last) <= 0 || text_starts(release, text_format("%s.", last));
}

json_t *packages_offered(const struct rules *rules, const json_t *distribution, const char *release)
{
    json_t *offers = json_array();
    const char *id = record_text(distribution, "id");
    const struct strings sources =
        text_split(text_or(record_text(distribution, "names_of"), id), " ");
    EACH_TEXT (source, sources)
        EACH_RECORD (row, rules_table(rules, "package_names"))
            if (record_is(row, "distro", source) &&
                is_within_release(release, record_text(row, "until")) &&
                !records_find(offers, "role", record_text(row, "role")))
                json_array_append(offers, row);
    return offers;
}

/* The names as shell words, or NULL if one of them could be taken for an option or a file. */
static const char *quote_names(const char *names)
{
    const struct strings words = text_split(names, " ");
    for (size_t i = 0; i < words.count; i++) {
        if (!pattern_test("\\A\\w[\\w+.:/@-]*(?<!-)\\z", words.items[i]))
            return NULL;
        words.items[i] = escape_shell(words.items[i]);
    }
    return words.count > 0 ? strings_join(words, " ") : NULL;
}

static bool manage(struct script *script, const char *column, const char *verb, const char *names)
{
    const char *words = quote_names(names);
    if (!words)
        return false;
    script_add_recipe(script, column, words,
                      text_format("%s %s with the package manager.", verb, words));
    script->fix.needs[NEED_REBOOT] |= record_flag(script->distribution, "reboots");
    return true;
}

/* The packages of an offer with its placeholders filled, or NULL if their values are unknown. */
static const char *offered_names(struct script *script, const json_t *offer)
{
    struct text_template names = {0};
    const char *source = record_text(offer, "packages");
    if (!source || !template_parse(source, &script->diagnosis->rules->scope, &names))
        return NULL;
    return template_render(names, &script->diagnosis->evaluator, NULL, TEMPLATE_VALUE);
}

static bool name_for_main_families(struct script *script, const char *role)
{
    const struct rules *rules = script->diagnosis->rules;
    struct strings names = {0};
    const char *previous = NULL;
    EACH_RECORD (distribution, rules_table(rules, "distributions")) {
        if (!record_flag(distribution, "main"))
            continue;
        const json_t *offer =
            records_find(packages_offered(rules, distribution, NULL), "role", role);
        const char *packages = offered_names(script, offer);
        const char *name = record_text(distribution, "name");
        if (!packages || record_flag(offer, "unconfirmed"))
            continue;
        if (names.count > 0 && text_equal(packages, previous))
            names.items[names.count - 1] =
                text_format("%s and %s", names.items[names.count - 1], name);
        else
            LIST_ADD(names, text_format("%s on %s", packages, name));
        previous = packages;
    }
    if (names.count > 0)
        strings_add_new(&script->remarks, text_format("Install %s.", strings_join(names, "; ")));
    return true;
}

static bool install_offer(struct script *script, const json_t *offer)
{
    if (!record_get(offer, "packages") && !record_get(offer, "step"))
        return false;
    if (record_get(offer, "repository"))
        strings_add_new(&script->remarks,
                        text_format("It comes from %s, which must be enabled first.",
                                    record_text(offer, "repository")));
    strings_add_new(&script->remarks, record_text(offer, "caution"));
    const char *step = record_text(offer, "step");
    if (step)
        script_add_line(script, step, "");
    if (!record_get(offer, "packages"))
        return true;
    const char *names = offered_names(script, offer);
    if (names && !record_flag(offer, "unconfirmed"))
        return manage(script, "install", "Install", names);
    const char *source = record_text(offer, "packages");
    const char *stem = text_slice(source, strcspn(source, " {"));
    strings_add_new(
        &script->remarks,
        text_format("The exact package name is not confirmed for this system; search for %s.",
                    stem));
    script_add_recipe(script, "search", escape_shell(stem), NULL);
    return true;
}

bool packages_install_role(struct script *script, const char *const *arguments)
{
    json_t *offers = record_get(script->diagnosis->evaluator.root, "offers");
    const struct strings roles = text_split(arguments[0], " ");
    EACH_TEXT (role, roles) {
        const bool possible = script->distribution
                                  ? install_offer(script, records_find(offers, "role", role))
                                  : name_for_main_families(script, role);
        if (!possible)
            return false;
    }
    return roles.count > 0;
}

bool packages_install(struct script *script, const char *const *arguments)
{
    return manage(script, "install", "Install", arguments[0]);
}

bool packages_reinstall(struct script *script, const char *const *arguments)
{
    return manage(script, "reinstall", "Reinstall", arguments[0]);
}

bool packages_restore_configuration(struct script *script, const char *const *arguments)
{
    const bool special = record_get(script->distribution, "restore") != NULL;
    return manage(script, special ? "restore" : "reinstall", "Reinstall", arguments[0]);
}

bool packages_upgrade(struct script *script, const char *const *arguments)
{
    const bool special = record_get(script->distribution, "upgrade") != NULL;
    return manage(script, special ? "upgrade" : "install", "Upgrade", arguments[0]);
}

bool packages_remove(struct script *script, const char *const *arguments)
{
    return manage(script, "remove", "Remove", arguments[0]);
}

bool packages_find(struct script *script, const char *const *arguments)
{
    const char *file = quote_names(path_base(arguments[0]));
    if (file)
        script_add_recipe(script, "provides", file, NULL);
    return file != NULL;
}
