#pragma once
/*
 * Rules out most patterns without compiling them: a pattern cannot match a text that lacks any
 * three consecutive characters which every match must have.
 */

#include <stdbool.h>

/* The triples of characters in a text, hashed, with case ignored. Starts as all zeros. */
struct sieve {
    unsigned char bits[1 << 13];
};

void sieve_add(struct sieve *sieve, const char *text);

/* False only if the PCRE2 pattern matches none of the texts that were added. */
bool sieve_may_match(const struct sieve *sieve, const char *pattern);
/* A pattern of the form (?:A)|(?:B) without the alternatives that cannot match; any other as it is.
 */
const char *sieve_narrow(const struct sieve *sieve, const char *pattern);
