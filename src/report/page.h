#pragma once
/* Text for a terminal: wrapped prose, unwrapped commands, and nothing that could control it. */

#include "util/text.h"

struct page {
    struct buffer text;
    size_t width;
    bool colour;
};

#define STYLE_BOLD "1"
#define STYLE_DIM "2"
#define STYLE_RED "1;31"
#define STYLE_GREEN "32"
#define STYLE_YELLOW "1;33"
#define STYLE_CYAN "36"

/* `style` may be NULL. */
void page_add(struct page *page, const char *style, const char *text);
void page_line(struct page *page, size_t indent, const char *style, const char *text);

/* Continues a line that has reached `column`. Returns the column at which it stops. */
size_t page_flow(struct page *page, size_t column, size_t indent, const char *style,
                 const char *text);

void page_paragraph(struct page *page, size_t indent, const char *text);
void page_break(struct page *page);
