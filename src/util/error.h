#pragma once
/* The one error convention: a function that fails returns false or NULL after calling fail(). */

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Records the message and returns false. The arguments may include error_message(). */
PRINTF_LIKE(1) bool fail(const char *format, ...);

const char *error_message(void);
