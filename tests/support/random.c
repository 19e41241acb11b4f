#include "support/random.h"

#include "util/text.h"

#include <stdint.h>
#include <stdlib.h>

size_t random_below(size_t bound)
{
    static uint64_t state;
    if (!state)
        state = strtoull(text_or(getenv("SEED"), "1"), NULL, 10);
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(state >> 33) % bound;
}
