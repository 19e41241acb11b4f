#pragma once

#include "engine/diagnosis.h"

/* Turns the rule's fixes into commands for this machine. */
void fixes_render(struct diagnosis *diagnosis, struct finding *finding,
                  const struct binding *bindings);

/* Looks the fix up among the recorded trials. */
void fix_recall_trial(const struct diagnosis *diagnosis, struct fix *fix);

/* Adds the steps of `more` to `fix`. */
void fix_extend(struct fix *fix, const struct fix *more);
