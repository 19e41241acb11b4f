#include "support/samples.h"

#include "facts/facts.h"

SUITE(diff);

static const char *changes_to(json_t *facts)
{
    return strings_join(print_differences(diagnosis_of(healthy_facts()), diagnosis_of(facts)),
                        "\n");
}

Test(diff, names_what_changed)
{
    json_t *facts = healthy_facts();
    record_set_text(json_at(facts, "system"), "kernel", "6.13.1");
    record_set_text(json_at(facts, "packages.0"), "version", "25.1.0\033");
    record_set_text(facts_item(facts, "variables", "POCL_DEBUG"), "value", "all");
    EXPECT_TEXT(changes_to(facts), "~ system: kernel 6.12.9 -> 6.13.1\n"
                                   "~ package mesa-opencl-icd: version 25.0.7 -> 25.1.0\\x1b\n"
                                   "+ variable POCL_DEBUG (all)");
}

Test(diff, leads_with_the_verdict_and_the_findings)
{
    EXPECT_MATCH(changes_to(denied_facts()),
                 "\\A~ verdict: ok -> broken\\n\\+ error access.node-denied(.*\\n)+- device AMD");
}

Test(diff, noise_and_unknown_facts_are_no_change)
{
    json_t *facts = healthy_facts();
    json_array_append(record_get(facts, "log"), json_string("amdgpu: resumed"));
    record_set_number(json_at(facts, "devices.0"), "memory_bytes", 1);
    record_set_text(json_at(facts, "devices.0"), "test", "skipped");
    json_object_del(json_at(facts, "system"), "kernel");
    json_object_del(facts, "packages");
    EXPECT_TEXT(changes_to(facts), "");
}
