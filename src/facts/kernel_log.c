#include "facts/kernel_log.h"

#include "facts/facts.h"
#include "util/pattern.h"

#include <string.h>

static bool continues(const char *previous, const char *message)
{
    return previous && text_starts(previous, "NVRM:") && !pattern_test("[.!]$", previous) &&
           strlen(previous) < MOST_LINE_BYTES &&
           pattern_test("^NVRM: (?!loading|nv|os|rm|gpu|kgsp)([a-z]|NVIDIA|System|BAR|\\d)",
                        message);
}

void kernel_log_add(json_t *lines, const char *message)
{
    message = text_trim(pattern_replace("\\s\\s+|[\\t\\n]", message, " "));
    const size_t count = json_array_size(lines);
    const char *previous = count > 0 ? json_string_value(json_array_get(lines, count - 1)) : NULL;
    if (continues(previous, message)) {
        message = text_format("%s%s", previous, message + strlen("NVRM:"));
        json_array_remove(lines, count - 1);
    }
    json_array_append(lines, text_to_json(text_slice(message, strnlen(message, MOST_LINE_BYTES))));
}
