#include "support/test.h"

#include "util/environment.h"

SUITE(text);

Test(text, tests_say_no_to_null)
{
    cr_expect(!text_equal(NULL, NULL) && !text_filled(NULL) && !text_filled(""));
    cr_expect(!text_starts(NULL, "") && !text_ends(NULL, "") && !text_contains(NULL, ""));
    cr_expect(!text_ends("so", ".so"));
    EXPECT_NUMBER(text_split(NULL, ":").count, 0);
}

Test(text, versions_compare_by_number)
{
    static const char *const rising[] = {"", "5", "5.15", "6.8", "6.8.0-9", "6.8.0-31", "6.10"};
    for (size_t i = 0; i < COUNT(rising); i++)
        for (size_t j = 0; j < COUNT(rising); j++) {
            const int order = version_compare(rising[i], rising[j]);
            cr_expect((order < 0) == (i < j) && (order > 0) == (i > j), "%s, %s", rising[i],
                      rising[j]);
        }
}

Test(text, splitting_drops_empty_pieces)
{
    EXPECT_TEXT(strings_join(text_split("::a:b;;c:", ":;"), "|"), "a|b|c");
}

Test(text, replacing_does_not_rescan)
{
    EXPECT_TEXT(text_replace("a-a", "a", "aa"), "aa-aa");
    EXPECT_TEXT(text_replace("abc", "", "x"), "abc");
    EXPECT_TEXT(text_trim(" \t a b\r\n"), "a b");
}

Test(text, paths_are_compared_by_component)
{
    cr_expect(path_within("/opt/rocm/lib", "/opt/rocm") && path_within("/opt", "/"));
    cr_expect(!path_within("/opt/rocm-6/lib", "/opt/rocm") && !path_within("/opt", ""));
    EXPECT_TEXT(path_directory("/a"), "/");
    EXPECT_TEXT(path_directory("a"), ".");
    EXPECT_TEXT(path_join("/a/", "b"), "/a/b");
    EXPECT_TEXT(path_base("/a/b.icd"), "b.icd");
}

Test(text, lists_keep_their_items_as_they_grow)
{
    struct strings list = {0};
    for (int i = 0; i < 1000; i++)
        LIST_ADD(list, text_format("%d", i));
    EACH_TEXT (item, list)
        cr_assert(text_equal(item, text_format("%zu", item_index)));
}

Test(text, released_memory_comes_back_zeroed)
{
    text_copy("before the mark");
    const struct arena_mark mark = arena_mark();
    repeated("x", 1 << 20);
    arena_release(mark);
    const char *fresh = arena_alloc(256);
    for (size_t i = 0; i < 256; i++)
        cr_assert(fresh[i] == 0);
}

Test(text, an_environment_is_changed_by_whole_names)
{
    static const char bytes[] = "PATHS=a\0PATH=/bin\0EMPTY=";
    const struct strings old = environment_parse(bytes, sizeof(bytes) - 1);
    EXPECT_TEXT(environment_get(old, "PATH"), "/bin");
    EXPECT_TEXT(strings_join(environment_with(old, "PATH", NULL), " "), "PATHS=a EMPTY=");
    EXPECT_TEXT(environment_get(environment_with(old, "PATH", "/x"), "PATH"), "/x");
    EXPECT_TEXT(environment_expand(old, "${PATH}s:$PATHS/b"), "/bins:a/b");
    EXPECT_TEXT(environment_expand(old, "$EMPTY/lib"), NULL);
}
