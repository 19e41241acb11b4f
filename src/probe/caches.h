#pragma once

#include "probe/machine.h"

/*
 * An environment in which drivers leave nothing in the user's kernel caches. A cache that cannot
 * be turned off moves to a scratch directory inside itself, so that its faults still show.
 */
struct strings caches_divert(const struct machine *machine, struct strings environment);
