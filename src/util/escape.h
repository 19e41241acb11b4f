#pragma once
/* Keeps text from a machine or a paste as text: in JSON, on a terminal and in a shell. */

#include <stddef.h>

/* Replaces NUL and bytes that are not UTF-8 with U+FFFD. */
const char *escape_to_utf8(const char *bytes, size_t length);

/* Spells control characters and direction overrides as \r, \x1b, \u202e and so on. */
const char *escape_controls(const char *text);

/*
 * One POSIX shell word. $HOME and $USER, which redaction writes into paths, stay expandable;
 * nothing else is.
 */
const char *escape_shell(const char *text);
