#include "support/samples.h"

#include "facts/snapshot.h"

#include <string.h>

SUITE(snapshot);

static json_t *reopened(const char *text)
{
    json_t *facts = NULL;
    cr_assert(snapshot_find(text, &facts) == SNAPSHOT_FOUND, "%s", error_message());
    return facts;
}

static const char *refusal(const char *text)
{
    json_t *facts = NULL;
    return snapshot_find(text, &facts) == SNAPSHOT_REFUSED ? error_message() : "accepted";
}

static const char *refusal_of(const char *members)
{
    return refusal(snapshot_pretty(facts_from(members)));
}

Test(snapshot, both_spellings_keep_every_fact)
{
    json_t *facts = healthy_facts();
    record_set_text(json_at(facts, "gpus.0"), "name", "``` [/code] </b> }\" \\ \n> \x7f \xc3\xa9");
    cr_expect(json_equal(reopened(snapshot_pretty(facts)), facts));
    cr_expect(json_equal(reopened(snapshot_for_post(facts)), facts));
    cr_expect(!pattern_test("[`<>]|\\[/|[^ -~\\n]", snapshot_for_post(facts)));
}

Test(snapshot, keys_may_be_in_any_order)
{
    cr_expect(json_equal(reopened(json_line(healthy_facts())), healthy_facts()));
}

Test(snapshot, the_last_one_in_a_thread_counts)
{
    const char *thread =
        text_format("Before:\n%s\nAfter {the fix}:\n%s\nThanks", snapshot_for_post(denied_facts()),
                    snapshot_for_post(healthy_facts()));
    cr_expect(json_equal(reopened(thread), healthy_facts()));
}

Test(snapshot, ordinary_text_and_other_json_are_no_snapshot)
{
    json_t *facts = NULL;
    EXPECT_NUMBER(snapshot_find("{\"schema\": \"other/1\"}", &facts), SNAPSHOT_ABSENT);
    EXPECT_NUMBER(snapshot_find("I ran cldoctor-snapshot/1", &facts), SNAPSHOT_ABSENT);
}

Test(snapshot, a_wrong_type_is_refused_by_name)
{
    EXPECT_HAS(refusal_of("'gpus': {}"), "\"gpus\"");
    EXPECT_HAS(refusal_of("'gpus': [1]"), "\"gpus\"");
    EXPECT_HAS(refusal_of("'gpus': [{'name': null}]"), "\"gpus.name\"");
    EXPECT_HAS(refusal_of("'devices': [{'platform': 0.5}]"), "whole number");
    EXPECT_HAS(refusal_of("'user': {'groups': [[]]}"), "\"user.groups\"");
    EXPECT_HAS(refusal_of("'device_nodes': [{'open': 'ajar'}]"), "denied");
    EXPECT_HAS(refusal_of("'partial': 'gpus'"), "\"partial\"");
}

Test(snapshot, limits_and_later_schemas_are_refused)
{
    EXPECT_HAS(refusal_of("'schema': 'cldoctor-snapshot/2'"), "newer");
    EXPECT_HAS(refusal_of(text_format("'gpus': [%s{}]", repeated("{},", 2000))), "limit");
}

Test(snapshot, no_cut_is_taken_for_a_whole_snapshot)
{
    char *text = text_copy(snapshot_for_post(denied_facts()));
    for (size_t length = strlen(text) - 1; length > 40; length--) {
        text[length] = '\0';
        cr_assert(text_contains(refusal(text), "cut off"), "at %zu", length);
    }
}

Test(snapshot, later_facts_are_kept_and_linked_ones_are_not_believed)
{
    const json_t *facts = facts_from("'gpus': [{'colour': 'red', 'listed': true}], 'fans': 2");
    EXPECT_JSON(reopened(snapshot_pretty(facts)),
                "{'gpus': [{'colour': 'red', 'listed': null}], 'fans': 2}");
}
