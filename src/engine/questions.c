#include "engine/questions.h"

#include "facts/facts.h"

enum {
    MOST_QUESTIONS = 3,
    /* A doubt about the leading finding counts for more than any number of untested rules. */
    WEIGHT_OF_DOUBT = 10000,
    WEIGHT_OF_BASICS = 1000,
};

struct candidate {
    struct question question;
    size_t weight;
};

struct ballot {
    struct candidate *items;
    size_t count;
};

static void vote(struct ballot *ballot, const struct member *fact, size_t weight)
{
    if (!text_filled(fact->command))
        return;
    for (size_t i = 0; i < ballot->count; i++) {
        if (text_equal(ballot->items[i].question.command, fact->command)) {
            ballot->items[i].weight += weight;
            return;
        }
    }
    const bool shows_whole_section =
        fact->owner->meaning && fact->owner->members->command == fact->command;
    const char *why = shows_whole_section ? fact->owner->meaning : fact->meaning;
    LIST_ADD(*ballot, (struct candidate){{fact->command, text_or(why, "")}, weight});
}

/* Nobody is asked for what a probe has read, or for more of a list that they have just pasted. */
static bool could_be_shown(const struct diagnosis *diagnosis, const struct member *fact)
{
    const json_t *facts = diagnosis->facts;
    if (record_is(facts, "source", "live"))
        return record_get(record_get(facts, "gaps"), fact->name) != NULL;
    const json_t *first = json_array_get(record_get(facts, fact->name), 0);
    if (text_equal(fact->name, "gpus"))
        return !record_get(first, "driver") || !record_get(first, "address");
    return !record_get(first, "group") &&
           !(text_equal(fact->name, "open") && record_get(facts, "device_nodes"));
}

static void vote_for_basics(struct ballot *ballot, const struct diagnosis *diagnosis)
{
    static const char *const lists[] = {"gpus", "icds", "devices"};
    for (size_t i = 0; i < COUNT(lists); i++)
        if (!record_get(diagnosis->facts, lists[i]))
            vote(ballot, shape_member(&diagnosis->rules->root, lists[i]), WEIGHT_OF_BASICS);
}

static const char *command_for(const struct diagnosis *diagnosis, const char *command)
{
    const json_t *system = record_get(diagnosis->facts, "system");
    if (text_filled(record_text(system, "prefix")))
        command = text_replace(command, " /etc/OpenCL", " \"$PREFIX\"/etc/OpenCL");
    const bool plain = record_flag(record_get(diagnosis->facts, "user"), "root") ||
                       record_is(system, "sudo", "") || record_flag(system, "android");
    return plain ? text_replace(command, "sudo ", "") : command;
}

static void ask_heaviest(struct diagnosis *diagnosis, struct ballot ballot)
{
    const bool android = record_flag(record_get(diagnosis->facts, "system"), "android");
    while (diagnosis->questions.count < MOST_QUESTIONS) {
        struct candidate *best = NULL;
        for (size_t i = 0; i < ballot.count; i++)
            if (ballot.items[i].weight > (best ? best->weight : 0))
                best = &ballot.items[i];
        if (!best)
            return;
        best->weight = 0;
        if (android &&
            pattern_test("lspci|lsmod|dmesg|ldconfig|LD_DEBUG|dkms", best->question.command))
            continue;
        best->question.command = command_for(diagnosis, best->question.command);
        LIST_ADD(diagnosis->questions, best->question);
    }
}

void questions_choose(struct diagnosis *diagnosis, const struct matcher *matcher)
{
    const struct finding *first =
        diagnosis->findings.count > 0 ? diagnosis->findings.items[0] : NULL;
    if (first && (first->severity == SEVERITY_NOTE || first->fixes.count == 0))
        first = NULL;
    if (diagnosis->verdict == VERDICT_OK || (first && first->confidence == CONFIDENCE_CERTAIN))
        return;
    struct ballot ballot = {0};
    for (size_t i = 0; first && i < first->doubts.count; i++)
        if (could_be_shown(diagnosis, first->doubts.items[i]))
            vote(&ballot, first->doubts.items[i], WEIGHT_OF_DOUBT);
    const bool open =
        !first || first->confidence == CONFIDENCE_POSSIBLE || first->rule->last_resort;
    for (size_t i = 0; open && i < matcher->blockers.count; i++)
        if (could_be_shown(diagnosis, matcher->blockers.items[i]))
            vote(&ballot, matcher->blockers.items[i], 1);
    if (open || ballot.count == 0)
        vote_for_basics(&ballot, diagnosis);
    ask_heaviest(diagnosis, ballot);
    if (!first && diagnosis->questions.count == 0)
        LIST_ADD(diagnosis->questions,
                 (struct question){"clinfo", "Everything that the drivers say of themselves"});
}
