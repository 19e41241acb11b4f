#include "util/sieve.h"

#include "util/text.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

enum {
    LONGEST_PATTERN = 8192 /* bounds the recursion */
};

struct scan {
    const struct sieve *sieve;
    const char *at;
    bool lost; /* met syntax that is not handled here, so nothing is ruled out */
};

static uint32_t shift_in(uint32_t triple, char character)
{
    return (triple << 8 | (unsigned char)character | 0x20) & 0xffffff;
}

static unsigned position(uint32_t triple)
{
    return triple * 2654435761U >> 16;
}

void sieve_add(struct sieve *sieve, const char *text)
{
    for (uint32_t triple = 0; *text; text++) {
        triple = shift_in(triple, *text);
        sieve->bits[position(triple) / 8] |= (unsigned char)(1 << position(triple) % 8);
    }
}

/* Until three characters have been shifted in, there is nothing to ask. */
static bool holds(const struct sieve *sieve, uint32_t triple)
{
    return triple < 0x10000 || (sieve->bits[position(triple) / 8] >> position(triple) % 8 & 1);
}

static void skip_class(struct scan *scan)
{
    scan->at += *scan->at == '^';
    scan->at += *scan->at == ']';
    for (; *scan->at && *scan->at != ']'; scan->at++) {
        scan->lost |= *scan->at == '[' && scan->at[1] && strchr(":.=", scan->at[1]);
        scan->lost |= *scan->at == '\\' && (scan->at[1] == 'Q' || scan->at[1] == 'c');
        scan->at += *scan->at == '\\' && scan->at[1];
    }
    scan->at += *scan->at == ']';
}

static bool scan_alternatives(struct scan *scan);

static bool scan_group(struct scan *scan)
{
    const char *at = scan->at;
    bool required = true;
    if (at[0] == '?' && at[1] == '<' && isalpha((unsigned char)at[2]) && strchr(at, '>')) {
        scan->at = strchr(at, '>') + 1;
    } else if (at[0] == '?') {
        at += 1 + strspn(at + 1, "i<");
        scan->lost |= !*at || !strchr(":=!)", *at);
        required = *at == ':';
        scan->at = at + (*at && *at != ')');
    }
    const bool possible = scan_alternatives(scan);
    scan->lost |= *scan->at != ')';
    scan->at += *scan->at == ')';
    return possible || !required;
}

/* Passes one item, and returns the character if it is a literal one. */
static char scan_item(struct scan *scan, bool *possible)
{
    const char first = *scan->at++;
    if (first == '(')
        *possible = scan_group(scan);
    else if (first == '[')
        skip_class(scan);
    else if (first == '\\' && ispunct((unsigned char)*scan->at))
        return *scan->at++;
    else if (first == '\\' && *scan->at && strchr("bBdDsSwWAzKnt", *scan->at))
        scan->at++;
    else if (strchr("\\*+?{", first))
        scan->lost = true;
    else if (!strchr(".^$", first))
        return first;
    return '\0';
}

/* Whether a quantifier follows, which is taken to make the item optional unless it is a plus. */
static bool scan_quantifier(struct scan *scan, bool *optional)
{
    const char first = *scan->at;
    if (first != '*' && first != '+' && first != '?' && first != '{')
        return false;
    *optional = first != '+';
    if (first == '{') {
        scan->at += 1 + strspn(scan->at + 1, "0123456789,");
        scan->lost |= *scan->at != '}';
    }
    scan->at += *scan->at != '\0';
    scan->at += *scan->at == '?' || *scan->at == '+';
    return true;
}

static bool scan_sequence(struct scan *scan)
{
    bool all = true;
    uint32_t triple = 0;
    while (!scan->lost && *scan->at && *scan->at != '|' && *scan->at != ')') {
        bool possible = true;
        bool optional = false;
        const char literal = scan_item(scan, &possible);
        const bool repeated = scan_quantifier(scan, &optional);
        triple = literal && !repeated ? shift_in(triple, literal) : 0;
        all = all && (possible || optional) && holds(scan->sieve, triple);
    }
    return all;
}

static bool scan_alternatives(struct scan *scan)
{
    bool any = scan_sequence(scan);
    while (!scan->lost && *scan->at == '|') {
        scan->at++;
        any |= scan_sequence(scan);
    }
    return any;
}

bool sieve_may_match(const struct sieve *sieve, const char *pattern)
{
    struct scan scan = {sieve, pattern, strlen(pattern) > LONGEST_PATTERN};
    return scan_alternatives(&scan) || scan.lost;
}

const char *sieve_narrow(const struct sieve *sieve, const char *pattern)
{
    struct scan scan = {sieve, pattern, strlen(pattern) > LONGEST_PATTERN};
    struct strings kept = {0};
    /* Only whole groups are dropped: a bare (?i) would reach into the alternatives after it. */
    while (!scan.lost && text_starts(scan.at, "(?:")) {
        const char *start = scan.at++;
        if (scan_group(&scan))
            LIST_ADD(kept, text_slice(start, (size_t)(scan.at - start)));
        if (!*scan.at && !scan.lost && kept.count > 0)
            return strings_join(kept, "|");
        if (*scan.at != '|')
            break;
        scan.at++;
    }
    return pattern;
}
