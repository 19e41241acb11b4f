#include "support/test.h"

SUITE(pattern);

Test(pattern, groups_are_extracted)
{
    EXPECT_TEXT(pattern_extract("v(\\d+)|r(\\d+)", "r42"), "42");
    EXPECT_TEXT(pattern_extract("\\d+", "r42"), "42");
    EXPECT_TEXT(pattern_extract("\\d+", NULL), NULL);
    EXPECT_TEXT(json_line(pattern_capture("(?<a>x)?(?<b>y)", "y")), "{\"b\":\"y\"}");
}

Test(pattern, a_replacement_may_outgrow_the_text)
{
    EXPECT_TEXT(pattern_replace("(a)", repeated("a", 500), "$1$$b"), repeated("a$b", 500));
}

Test(pattern, quoted_text_matches_only_itself)
{
    cr_expect(pattern_test(pattern_quote("libstdc++.so[6]\\E"), "libstdc++.so[6]\\E"));
    cr_expect(!pattern_test(pattern_quote("a.c"), "abc"));
    cr_expect(!pattern_check("(unclosed"));
}

Test(pattern, a_corpus_match_stays_within_one_line)
{
    struct corpus corpus = {0};
    corpus_add(&corpus, "open");
    corpus_add(&corpus, "failed");
    corpus_add(&corpus, "open failed");
    EXPECT_NUMBER(corpus_find(&corpus, "open\\sfailed", 0), 2);
    EXPECT_NUMBER(corpus_find(&corpus, "^failed$", 0), 1);
    EXPECT_NUMBER(corpus_find(&corpus, "^failed$", 2), 3);
}

Test(pattern, a_line_that_exhausts_the_match_limit_hides_no_other)
{
    struct corpus corpus = {0};
    corpus_add(&corpus, text_format("%s!", repeated("a", 80)));
    corpus_add(&corpus, "aaa");
    EXPECT_NUMBER(corpus_find(&corpus, "^(a+)+$", 0), 1);
}
