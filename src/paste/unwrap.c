/*
 * A re-wrapped paste has no line wider than the wrap, so its longest line gives the width. A line
 * is continued if the next word would not have fitted and starts nothing of its own.
 */

#include "paste/lines.h"

#include <string.h>

enum {
    NARROWEST = 56,
    WIDEST = 160,
};

#define STARTS_RECORD                                                                              \
    "^(?:[$#%+*=] |\\[ *\\d+\\.\\d+\\]|\\[[\\w /*]+\\]\\s+[A-Z#a-z]{2}|[|+]?-+[ +-]|\\| |\\*-|"    \
    "\\[?[\\w.-]+@[\\w.-]+[: ]|(?:[0-9a-f]{4}:)?[0-9a-f]{2}:[0-9a-f]{2}\\.\\d [A-Z3]|"             \
    "[-bcdl][-rwxsStT]{9}|[A-Z][A-Z_0-9]+=|[a-z]{2}  \\S|[\\w.+-]+/[\\w,.-]+ \\d|uid=|"            \
    "(?:Number of|Platform|Device|Driver|NULL|ICD loader|Kernel|Subsystem|Linux|OS|GPU|CPU|"       \
    "Environment|NVRM|ROCk|Unable|Failed|Segmentation|Aborted|ERROR|Error|WARNING)\\b[ :#]|"       \
    "open(?:at)?\\(|cl[A-Z]\\w+\\(|\\S+ => |\\w{3} [ \\d]\\d \\d\\d:|[a-z_]+ +\\d{4,} +\\d|"       \
    "(?:ls|cat|modprobe|dlerror|clinfo): |lib\\S+\\.so[.\\d]*\\s*$)"

static size_t columns(const char *text, size_t length)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += ((unsigned char)text[i] & 0xc0) != 0x80;
    return count;
}

static size_t width_of(const char *line)
{
    return columns(line, strlen(line));
}

static bool could_continue(const char *line, const char *next, size_t width)
{
    return *line && width_of(line) + 1 + columns(next, strcspn(next, " ")) > width && *next &&
           !strchr(" \t", *next) && !pattern_test(STARTS_RECORD, next);
}

/* A terminal breaks at the last column, even inside a word. */
static bool is_cut_by_column(struct strings lines, size_t width)
{
    size_t full = 0;
    size_t ragged = 0;
    for (size_t i = 0; i + 1 < lines.count; i++) {
        if (width_of(lines.items[i]) == width)
            full += *lines.items[i + 1] != '\0';
        else
            ragged += could_continue(lines.items[i], lines.items[i + 1], width);
    }
    const bool usual_width = width % 20 == 0 || width == 72 || width == 132;
    return usual_width && full > 2 * ragged;
}

struct strings paste_unwrap(struct strings lines)
{
    size_t width = 0;
    /* A single long word, such as a path, sticks out of wrapped text. */
    EACH_TEXT (line, lines)
        if (width_of(line) > width && strchr(text_trim(line), ' '))
            width = width_of(line);
    if (width < NARROWEST || width > WIDEST)
        return lines;
    const bool by_column = is_cut_by_column(lines, width);
    struct strings joined = {0};
    struct buffer current = {0};
    EACH_TEXT (line, lines) {
        const char *next = line_index + 1 < lines.count ? lines.items[line_index + 1] : "";
        const bool continued =
            by_column ? width_of(line) == width && !pattern_test(STARTS_RECORD, text_trim(next))
                      : could_continue(line, next, width);
        if (!continued && current.length == 0) {
            LIST_ADD(joined, line);
            continue;
        }
        buffer_add(&current, line);
        buffer_add(&current, by_column ? "" : " ");
        if (!continued) {
            LIST_ADD(joined, current.data);
            current = (struct buffer){0};
        }
    }
    if (current.length > 0)
        LIST_ADD(joined, current.data);
    return joined;
}
