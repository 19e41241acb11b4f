#include "facts/redact.h"

#include "util/pattern.h"

#include <string.h>

#define NAME "[A-Za-z0-9_][A-Za-z0-9_.-]*"
#define HEX "[0-9A-Fa-f]"
#define OCTET "(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)"
#define IPV4 OCTET "(?:\\." OCTET "){3}(?![\\w-]|\\.\\d)"
#define PATH_START "(?<![\\w./$-])"

struct substitution {
    const char *pattern;
    const char *replacement;
    const char *only_with; /* a quick test that spares most texts a slow pattern, or NULL */
};

static const struct substitution by_shape[] = {
    {HEX "{8}-" HEX "{4}-" HEX "{4}-" HEX "{4}-" HEX "{12}", REDACTED},
    {"(?i)(?:serial(?:[ _]?(?:number|no\\.?))?|uuid|unique[ _]id|\\bs/n)\\s*[:=]\\s*\\K[\\w-]{4,}",
     REDACTED},
    {"(?<![\\w:])" HEX "{2}([:-])" HEX "{2}(?:\\1" HEX "{2}){4,}(?![\\w:])", REDACTED},
    {"(?<![\\w:])(?:(?:" HEX "{1,4}:){7}" HEX "{1,4}|" HEX "{4}(?::" HEX "{1,4})*::" HEX
     "{1,4}(?::" HEX "{1,4})*)(?![\\w:])",
     REDACTED},
    /* Four numbers after a word such as "version" or inside a file name are a version. */
    {"(?i)(?:version|\\bv|\\bver|driver|firmware|\\bfw|bios|build|release|runtime|\\brev|opencl|"
     "\\bneo|mesa|rocm|sdk)[\\s:=(\"']{1,4}[\\d.]+(*SKIP)(*FAIL)|"
     "(?:^(?:ii|hi|rc) \\S+ [\\d.]+|[\\d.]+ (?:amd64|arm64|i386|all|x86_64)\\b)(*SKIP)(*FAIL)|"
     "(?:(?<![\\w./-])|(?<=//))" IPV4,
     REDACTED, "\\.\\d+\\.\\d+\\.\\d"},
    {"(?<![\\w.@-])" NAME
     "@[A-Za-z][\\w.-]*(?=:[~/]|[ :]+[^ ]*\\]|[$#%>]| [~/\\[]|\\.[a-z]{2,}\\b)",
     "user@host"},
    {"\\b(?:[Hh]ost(?:name)?: |HOSTNAME=|hostname=)\\K" NAME, "host"},
    {"\\bLinux \\K" NAME "(?= \\d+\\.\\d+\\.\\d\\S* #)", "host"},
    {"\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d+)?(?:[+-]\\d\\d:?\\d\\d)? \\K" NAME
     "(?= [\\w.-]+(?:\\[\\d+\\])?: )",
     "host"},
    {"\\b(?:(?:[ug]id=|groups=(?:\\S*,)?)[1-9]\\d{3}\\d?\\((?!render|video)|password for |\\b(?:USER|LOGNAME)=|acct=\")\\K" NAME,
     "user"},
    {PATH_START "/(?:run/)?media/\\K" NAME "(?=/)", "$$USER"},
    {"(?i)\\b[a-z]:?[/\\\\]Users[/\\\\]\\K[^/\\\\:]+", REDACTED},
};

/* Their values are version numbers or hex IDs, whatever else they look like. */
static const char *const kept_fields[] = {
    "schema", "source",  "version",        "disk_version", "driver_version",
    "kernel", "release", "nvidia_version", "address",      "extensions"};

struct redactor {
    LIST(struct substitution) by_name;
    const char *user;
};

static void substitute(struct redactor *redactor, const char *pattern, const char *replacement)
{
    LIST_ADD(redactor->by_name, (struct substitution){pattern, replacement});
}

static bool is_distinctive(const char *name, const char *vocabulary)
{
    if (!name || strlen(name) < 3 || pattern_test("^(user|host|root|[0-9a-f.]+)$", name))
        return false;
    return !pattern_test(text_format("(?i)(?<![a-z])%s(?![a-z])", pattern_quote(name)), vocabulary);
}

static void hide_everywhere(struct redactor *redactor, const char *name, const char *replacement)
{
    substitute(redactor, text_format("(?<![A-Za-z0-9$])%s(?![A-Za-z0-9])", pattern_quote(name)),
               replacement);
}

static void plan(struct redactor *redactor, const json_t *facts, const char *vocabulary)
{
    const char *home = record_text(record_get(facts, "user"), "home");
    const char *host = record_text(record_get(facts, "system"), "host");
    const char *user = record_text(record_get(facts, "user"), "name");
    /* Service accounts have homes such as /bin and /usr/sbin, which are not theirs alone. */
    if (pattern_test("^/(?!(usr(/[^/]+)?|s?bin|lib|dev|etc|opt|tmp|var|home)/?$).", home))
        substitute(redactor, text_format(PATH_START "%s(?![\\w.-])", pattern_quote(home)),
                   "$$HOME");
    /* A paste has one author; on a probed machine the other homes are other people's. */
    substitute(redactor, PATH_START "(?:/var|/usr|/export)?/(?:home|Users)/(?!linuxbrew)" NAME,
               home ? "/home/" REDACTED : "$$HOME");
    if (is_distinctive(host, vocabulary)) {
        hide_everywhere(redactor, host, "host");
        const char *first_label = text_slice(host, strcspn(host, "."));
        if (is_distinctive(first_label, vocabulary) && !text_equal(first_label, user))
            hide_everywhere(redactor, first_label, "host");
    }
    if (is_distinctive(user, vocabulary)) {
        substitute(redactor, text_format("(?<=[/-])%s(?![A-Za-z0-9_])", pattern_quote(user)),
                   "$$USER");
        hide_everywhere(redactor, user, "user");
    }
    /* The group of a device node is needed in commands even if the user has the same name. */
    if (!pattern_test("^(root|video|render)$", user))
        redactor->user = user;
}

static const char *redact_text(const struct redactor *redactor, const char *field, const char *text)
{
    if (text_starts(field, "group") && text_equal(text, redactor->user))
        return "user";
    for (size_t i = 0; i < redactor->by_name.count; i++)
        text = pattern_replace(redactor->by_name.items[i].pattern, text,
                               redactor->by_name.items[i].replacement);
    for (size_t i = 0; i < COUNT(by_shape); i++)
        if (!by_shape[i].only_with || pattern_test(by_shape[i].only_with, text))
            text = pattern_replace(by_shape[i].pattern, text, by_shape[i].replacement);
    return text;
}

static json_t *redact_value(const struct redactor *redactor, const char *field, json_t *value)
{
    for (size_t i = 0; i < COUNT(kept_fields); i++)
        if (text_equal(field, kept_fields[i]))
            return value;
    if (json_is_string(value)) {
        const char *redacted = redact_text(redactor, field, json_string_value(value));
        return redacted == json_string_value(value) ? value : text_to_json(redacted);
    }
    if (json_is_array(value)) {
        json_t *copy = json_array();
        EACH_RECORD (item, value)
            json_array_append(copy, redact_value(redactor, field, item));
        return copy;
    }
    if (!json_is_object(value))
        return value;
    json_t *copy = json_object();
    const char *key;
    json_t *member;
    json_object_foreach (value, key, member)
        record_set(copy, key, redact_value(redactor, key, member));
    return copy;
}

static void replace_if_known(json_t *record, const char *field, const char *text)
{
    if (record_get(record, field))
        record_set_text(record, field, text);
}

json_t *redact_facts(const json_t *facts, const char *vocabulary)
{
    struct redactor redactor = {0};
    plan(&redactor, facts, vocabulary);
    json_t *redacted = redact_value(&redactor, "", (json_t *)facts);
    replace_if_known(record_get(redacted, "user"), "name", "user");
    replace_if_known(record_get(redacted, "user"), "home", "$HOME");
    replace_if_known(record_get(redacted, "system"), "host", "host");
    EACH_RECORD (node, record_get(redacted, "device_nodes"))
        if (!record_is(node, "owner", "root"))
            replace_if_known(node, "owner", "user");
    return redacted;
}
