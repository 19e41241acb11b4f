#include "util/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static char message[1024];

bool fail(const char *format, ...)
{
    char fresh[sizeof(message)] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh, sizeof(fresh), format, arguments);
    va_end(arguments);
    memcpy(message, fresh, sizeof(message));
    return false;
}

const char *error_message(void)
{
    return message;
}
