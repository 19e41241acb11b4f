#include "support/test.h"

#include "facts/facts.h"
#include "worker/protocol.h"

#include <string.h>

SUITE(protocol);

static struct transcript received(const char *lines, size_t piece)
{
    struct transcript transcript = {.results = json_object()};
    lines = text_replace(lines, "'", "\"");
    for (size_t at = 0; at < strlen(lines); at += piece)
        protocol_receive(&transcript, lines + at, strnlen(lines + at, piece));
    return transcript;
}

Test(protocol, messages_may_arrive_in_any_pieces)
{
    for (size_t piece = 1; piece < 150; piece++) {
        const struct transcript transcript =
            received("{'step':'dlopen'}\n{'list':'devices','item':{'name':'A'}}\n"
                     "{'step':'clFinish'}\n{'outcome':'exited','ending':'error -5'}\n{'step':'cut",
                     piece);
        EXPECT_TEXT(transcript.step, "clFinish");
        EXPECT_TEXT(transcript.outcome, "exited");
        EXPECT_TEXT(transcript.ending, "error -5");
        EXPECT_JSON(transcript.results, "{'devices': [{'name': 'A'}]}");
    }
}

Test(protocol, only_a_step_renews_the_deadline)
{
    struct transcript transcript = {.results = json_object()};
    cr_expect(protocol_receive(&transcript, "{\"step\":\"a\"}\n", 13));
    cr_expect(!protocol_receive(&transcript, "{\"step\":7}\n", 11));
    cr_expect(!protocol_receive(&transcript, "noise\n", 6));
}

Test(protocol, a_worker_cannot_state_what_it_likes)
{
    const struct transcript transcript = received("{'list':'trials','item':{'worked':true}}\n"
                                                  "{'list':'devices','item':{'type':'toaster'}}\n"
                                                  "{'list':'devices','item':[]}\n"
                                                  "{'list':'devices'}\n{'outcome':'fine'}\n[]\n\n",
                                                  4096);
    EXPECT_TEXT(json_line(transcript.results), "{}");
    EXPECT_TEXT(transcript.outcome, NULL);
}

Test(protocol, a_flood_is_bounded)
{
    const struct transcript items =
        received(repeated("{'list':'devices','item':{}}\n", MOST_LIST_ITEMS + 1), 4096);
    EXPECT_NUMBER(json_array_size(record_get(items.results, "devices")), MOST_LIST_ITEMS);
    const struct transcript endless =
        received(repeated("12345678", MOST_PROTOCOL_BYTES / 4), 65536);
    cr_expect(endless.pending.length <= MOST_PROTOCOL_BYTES);
}
