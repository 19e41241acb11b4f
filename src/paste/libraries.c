/* The contents of .icd files, and ldd. */

#include "paste/readers.h"

#include <string.h>

#define LIBRARY "\"?[\\w./+$-]*?lib[\\w.+-]+?\\.so(?:\\.\\d+)*\"?(?:\\^M)?"

static void set_content(json_t *icd, const char *content)
{
    record_set_text(icd, "library", pattern_replace("\"|\\^M", content, ""));
    if (text_ends(content, "^M"))
        record_set_text(icd, "flaw", "carriage-return");
    else if (*content == '"')
        record_set_text(icd, "flaw", "quotes");
}

/* `cat *.icd` shows no names; the files that ls showed are in the same order. */
static json_t *next_without_content(struct paste *paste, const char *library)
{
    EACH_RECORD (icd, record_get(paste->facts, "icds"))
        if (record_is(icd, "library", library) ||
            (!record_get(icd, "library") && !record_is(icd, "flaw", "empty")))
            return icd;
    json_t *icd = facts_add(paste->facts, "icds");
    record_set_flag(icd, "read", true);
    return icd;
}

static void read_cat(struct paste *paste, size_t at, const char *argument)
{
    const bool one_file = !strchr(argument, '*');
    const char *path =
        strchr(argument, '/') ? argument : path_join("/etc/OpenCL/vendors", argument);
    const char *line;
    bool any = false;
    while ((line = paste_output_at(paste, ++at)) && pattern_test("^" LIBRARY, line)) {
        /* A file without a final newline runs into the next one, or into the prompt. */
        for (const char *library; (library = pattern_extract("^" LIBRARY, line));
             line += strlen(library)) {
            set_content(one_file ? paste_add_icd(paste, path)
                                 : next_without_content(paste, library),
                        library);
            any = true;
        }
    }
    if (any && !one_file && text_starts(argument, "/etc/OpenCL/vendors/"))
        facts_set_complete(paste->facts, "icds", true);
}

void read_icd_contents(struct paste *paste)
{
    EACH_MATCH (found, at, paste,
                "^(?:sudo )?(?:cat|more)(?: -\\w+)? (?<argument>\\S*(?:\\.icd|vendors/\\*))$")
        read_cat(paste, at, record_text(found, "argument"));
    EACH_MATCH (found, at, paste, "^(?<path>/\\S+\\.icd): ?(?<content>" LIBRARY ")$") {
        set_content(paste_add_icd(paste, record_text(found, "path")),
                    record_text(found, "content"));
        if (pattern_test("^grep .*/etc/OpenCL/vendors(/\\*?)?$", paste->lines.items[at].command))
            facts_set_complete(paste->facts, "icds", true);
    }
    EACH_MATCH (found, at, paste, "^==> (?<path>/\\S+\\.icd) <==$") {
        const char *content = pattern_extract("^" LIBRARY, paste_output_at(paste, at + 1));
        if (content)
            set_content(paste_add_icd(paste, record_text(found, "path")), content);
    }
}

void read_ldd(struct paste *paste)
{
    EACH_MATCH (found, at, paste, "(?:^| )(?<name>lib\\S+\\.so[.\\d]*) => not found") {
        const char *inspected =
            pattern_extract("\\bldd (?:-\\w )*([\\w./+-]+)", paste->lines.items[at].command);
        json_t *fault = facts_item(paste->facts, "load_faults", record_text(found, "name"));
        record_set_text(fault, "state", "missing");
        record_set_text(fault, "driver", inspected);
        record_set_text(fault, "needed_by", text_or(inspected, "the driver"));
    }
}
