#pragma once
/* Files compiled into the program by scripts/embed. Each table ends with a NULL name. */

struct embedded_file {
    const char *name;
    const char *start; /* NUL follows the last byte */
    const char *end;
};

extern const struct embedded_file embedded_rules[];
extern const struct embedded_file embedded_witness[];
