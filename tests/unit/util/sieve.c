#include "util/sieve.h"
#include "support/test.h"

SUITE(sieve);

static const struct sieve *sieve_of(const char *text)
{
    struct sieve *sieve = NEW(struct sieve);
    sieve_add(sieve, text);
    return sieve;
}

Test(sieve, only_a_missing_required_triple_rules_a_pattern_out)
{
    const struct sieve *sieve = sieve_of("Open failed");
    cr_expect(!sieve_may_match(sieve, "close failed"));
    cr_expect(sieve_may_match(sieve, "(?i)open (?:really )?failed"));
    cr_expect(sieve_may_match(sieve, "close|failed"));
    cr_expect(sieve_may_match(sieve, "(?!close)failed"));
}

Test(sieve, narrowing_drops_only_whole_impossible_alternatives)
{
    const struct sieve *sieve = sieve_of("open failed");
    EXPECT_TEXT(sieve_narrow(sieve, "(?:close)|(?:open)|(?:read)|(?:fail)"), "(?:open)|(?:fail)");
    EXPECT_TEXT(sieve_narrow(sieve, "(?:close)?open|(?:fail)"), "(?:close)?open|(?:fail)");
    EXPECT_TEXT(sieve_narrow(sieve, "(?i)close|OPEN"), "(?i)close|OPEN");
    EXPECT_TEXT(sieve_narrow(sieve, "(?:(close))|(?:(e)\\2)"), "(?:(close))|(?:(e)\\2)");
}
