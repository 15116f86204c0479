#include "tests/hardening/faults.h"

#include <execinfo.h>
#include <stdlib.h>

#include "tests/hardening/scenarios/run.h"

enum {
    CALLS_COMPARED = 12, /* up to five of them are in this file or the sanitizer */
    MOST_CHAINS = 1 << 16,
    MOST_CHANCES = 1 << 20
};

static Fault planted;
static size_t chances;
static bool struck;
static long live_blocks;
static bool novel[MOST_CHANCES];

void fault_plant(Fault fault)
{
    planted = fault;
    chances = 0;
    struck = false;
}

nonet_status fault_lift(void)
{
    nonet_status excused = struck ? planted.kind : NONET_OK;
    planted.kind = NONET_OK;
    return excused;
}

size_t fault_chances(void)
{
    return chances;
}

long fault_live_blocks(void)
{
    return live_blocks;
}

bool fault_chance_is_novel(size_t at)
{
    return novel[at];
}

static bool meet_chain_of_calls(void)
{
    static uint64_t known[MOST_CHAINS];
    static size_t count;
    void *calls[CALLS_COMPARED];
    uint64_t hash = hash_bytes(0, calls, sizeof *calls * (size_t)backtrace(calls, CALLS_COMPARED));
    size_t slot = hash % MOST_CHAINS;
    for (; known[slot]; slot = (slot + 1) % MOST_CHAINS)
        if (known[slot] == hash)
            return false;
    known[slot] = hash;
    if (++count == MOST_CHAINS)
        abort();
    return true;
}

static bool strikes(nonet_status kind)
{
    if (planted.kind != kind)
        return false;
    if (++chances == MOST_CHANCES)
        abort();
    if (!planted.at)
        novel[chances] = meet_chain_of_calls();
    bool now = chances == planted.at || (struck && planted.lasts);
    struck |= now;
    return now;
}

bool fault_progress(void *context, uint64_t work_done)
{
    return !strikes(NONET_CANCELLED);
}

static bool has_memory(void)
{
    return !strikes(NONET_ERROR_MEMORY);
}

static void *counted(void *block)
{
    live_blocks += block != NULL;
    return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */

#define WRAPPED(type, name, ...) type __real_##name(__VA_ARGS__), __wrap_##name(__VA_ARGS__)

WRAPPED(void, free, void *block);
typedef void *Block;
WRAPPED(Block, malloc, size_t size);
WRAPPED(Block, calloc, size_t count, size_t size);
WRAPPED(Block, realloc, void *block, size_t size);
WRAPPED(Block, aligned_alloc, size_t alignment, size_t size);
WRAPPED(Block, arena_alloc, void *arena, size_t size);

void *__wrap_malloc(size_t size)
{
    return has_memory() ? counted(__real_malloc(size)) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return has_memory() ? counted(__real_calloc(count, size)) : NULL;
}

void *__wrap_realloc(void *block, size_t size)
{
    if (!block)
        return __wrap_malloc(size);
    return has_memory() ? __real_realloc(block, size) : NULL;
}

void *__wrap_aligned_alloc(size_t alignment, size_t size)
{
    return has_memory() ? counted(__real_aligned_alloc(alignment, size)) : NULL;
}

void __wrap_free(void *block)
{
    live_blocks -= block != NULL;
    __real_free(block);
}

/* At some position, any request for scratch memory is the one that needs a new block. */
void *__wrap_arena_alloc(void *arena, size_t size)
{
    return has_memory() ? __real_arena_alloc(arena, size) : NULL;
}

/* NOLINTEND(bugprone-reserved-identifier) */
