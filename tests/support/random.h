#pragma once
/* The same numbers on every run and machine. The variable SEED chooses other ones. */

#include <stddef.h>

size_t random_below(size_t bound);
