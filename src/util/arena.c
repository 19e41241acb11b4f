#include "util/arena.h"

#include <jansson.h>
#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Sanitizer builds give each allocation its own block, so that overruns are still caught. */
#ifdef SANITIZED
enum {
    BLOCK_SIZE = 0
};
#else
enum {
    BLOCK_SIZE = 256 * 1024
};
#endif

enum {
    FIRST_CAPACITY = 4
};

struct arena_block {
    struct arena_block *previous;
    size_t size;
    size_t used;
    alignas(max_align_t) unsigned char bytes[];
};

static struct arena_block *newest;

/* One request for a block's pages is cheaper than a fault on each. Old kernels just refuse it. */
static void fetch_pages(struct arena_block *block)
{
#ifdef MADV_POPULATE_WRITE
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t skipped = page - (uintptr_t)block->bytes % page;
    if (block->size == BLOCK_SIZE && block->size > skipped)
        madvise(block->bytes + skipped, block->size - skipped, MADV_POPULATE_WRITE);
#else
    (void)block;
#endif
}

static void add_block(size_t size)
{
    struct arena_block *block = calloc(1, sizeof(*block) + size);
    if (!block) {
        fputs("cldoctor: out of memory\n", stderr);
        exit(2);
    }
    block->previous = newest;
    block->size = size;
    if (newest)
        fetch_pages(block);
    newest = block;
}

void *arena_alloc(size_t size)
{
    if (!newest || newest->used + size > newest->size)
        add_block(size > BLOCK_SIZE ? size : BLOCK_SIZE);
    void *memory = newest->bytes + newest->used;
    newest->used += (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    return memory;
}

static void keep(void *memory)
{
    (void)memory;
}

void arena_init(void)
{
    json_set_alloc_funcs(arena_alloc, keep);
}

struct arena_mark arena_mark(void)
{
    return (struct arena_mark){newest, newest ? newest->used : 0};
}

void arena_release(struct arena_mark mark)
{
    while (newest != mark.block) {
        struct arena_block *previous = newest->previous;
        free(newest);
        newest = previous;
    }
    if (newest && mark.used < newest->size) {
        const size_t end = newest->used < newest->size ? newest->used : newest->size;
        memset(newest->bytes + mark.used, 0, end - mark.used);
        newest->used = mark.used;
    }
}

void *arena_grow(void *items, size_t count, size_t item_size)
{
    if (count == 0)
        return arena_alloc(FIRST_CAPACITY * item_size);
    if (count < FIRST_CAPACITY || (count & (count - 1)) != 0)
        return items;
    return memcpy(arena_alloc(2 * count * item_size), items, count * item_size);
}
