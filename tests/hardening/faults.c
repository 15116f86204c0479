#include "tests/hardening/faults.h"

static Fault planted;
static size_t chances;
static bool struck;
static long live_blocks;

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

static bool strikes(nonet_status kind)
{
    if (planted.kind != kind)
        return false;
    bool now = ++chances == planted.at || (struck && planted.lasts);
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
