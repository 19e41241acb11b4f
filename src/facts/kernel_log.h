#pragma once

#include "util/record.h"

/*
 * Appends a kernel message, already without its timestamp, to an array of lines. Runs of blanks
 * become one, and the lines of a wrapped NVRM message are joined.
 */
void kernel_log_add(json_t *lines, const char *message);
