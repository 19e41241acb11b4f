#pragma once
/* One run of clinfo or a similar program, while it is being read. */

#include "paste/lines.h"

struct listing {
    json_t *platforms;
    json_t *devices;
    json_t *platform; /* the one being described */
    json_t *device;
    int64_t announced; /* platforms; -1 if not said */
    bool brief;        /* names only, so the platforms seen are all there are */
    bool crashed;
    const struct line *start;
};

struct listings {
    struct listing *items;
    size_t count;
};

struct listing *listing_begin(struct listings *all, const struct line *start, int64_t announced);
json_t *listing_add_platform(struct listing *listing);
json_t *listing_add_device(struct listing *listing);

/* clinfo -l, sycl-ls, and the headings of hashcat. */
void listing_read_brief(struct paste *paste, struct listings *all);

/* Records the run that shows the trouble, and how the others differ from it. */
void listing_choose(struct paste *paste, struct listings all);
