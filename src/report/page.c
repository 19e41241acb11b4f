#include "report/page.h"

#include "util/escape.h"

#include <string.h>

void page_add(struct page *page, const char *style, const char *text)
{
    if (style && page->colour)
        buffer_format(&page->text, "\033[%sm%s\033[0m", style, escape_controls(text));
    else
        buffer_add(&page->text, escape_controls(text));
}

void page_break(struct page *page)
{
    buffer_add_char(&page->text, '\n');
}

void page_line(struct page *page, size_t indent, const char *style, const char *text)
{
    buffer_format(&page->text, "%*s", (int)indent, "");
    page_add(page, style, text);
    page_break(page);
}

size_t page_flow(struct page *page, size_t column, size_t indent, const char *style,
                 const char *text)
{
    const struct strings words = text_split(escape_controls(text), " ");
    struct buffer line = {0};
    EACH_TEXT (word, words) {
        if (line.length > 0 && column + line.length + 1 + strlen(word) > page->width) {
            page_add(page, style, line.data);
            buffer_format(&page->text, "\n%*s", (int)indent, "");
            line = (struct buffer){0};
            column = indent;
        }
        buffer_format(&line, "%s%s", line.length > 0 ? " " : "", word);
    }
    page_add(page, style, buffer_text(&line));
    return column + line.length;
}

void page_paragraph(struct page *page, size_t indent, const char *text)
{
    buffer_format(&page->text, "%*s", (int)indent, "");
    page_flow(page, indent, indent, NULL, text);
    page_break(page);
}
