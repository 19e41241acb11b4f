/* What a worker writes to its parent, which a driver can overwrite with anything. */

#include "harness.h"

#include "facts/facts.h"
#include "facts/snapshot.h"
#include "worker/protocol.h"

void fuzz_prepare(void)
{
}

static struct transcript receive(struct buffer input, size_t piece)
{
    struct transcript transcript = {.results = json_object()};
    for (size_t at = 0; at < input.length; at += piece)
        protocol_receive(&transcript, input.data + at,
                         piece < input.length - at ? piece : input.length - at);
    return transcript;
}

static bool same(const char *left, const char *right)
{
    return left == right || text_equal(left, right);
}

void fuzz_one(struct buffer input)
{
    const struct transcript whole = receive(input, input.length);
    const struct transcript pieces = receive(input, 1 + input.length % 17);
    fuzz_expect(json_equal(whole.results, pieces.results) && same(whole.step, pieces.step) &&
                    same(whole.outcome, pieces.outcome) && same(whole.ending, pieces.ending),
                "it does not matter how the pipe cuts the bytes");

    json_t *facts = facts_new("live");
    json_object_update(facts, whole.results);
    fuzz_expect(snapshot_find(snapshot_pretty(facts), &facts) == SNAPSHOT_FOUND,
                "a snapshot of the accepted results loads");
}
