#include "techniques/workspace.h"

#include <assert.h>
#include <stdlib.h>

enum {
    WORK_BETWEEN_REPORTS = 1 << 18
};

Workspace workspace_new(Parameters parameters, const Monitor *monitor)
{
    return (Workspace){.parameters = parameters, .monitor = monitor};
}

void workspace_free(Workspace *work)
{
    free(work->tie_memory);
    work->tie_memory = NULL;
    arena_free(&work->scratch);
    arena_free(&work->shared_memory);
}

void workspace_forget(Workspace *work)
{
    work->shared_count = 0;
    arena_rewind(&work->shared_memory, (ArenaMark){0});
}

void work_out_of_memory(Workspace *work)
{
    work->status = NONET_ERROR_MEMORY;
    work->halted = true;
}

static void *allocate(Workspace *work, Arena *arena, size_t bytes)
{
    void *memory = arena_alloc(arena, bytes);
    if (!memory)
        work_out_of_memory(work);
    return memory;
}

void *work_alloc(Workspace *work, size_t bytes)
{
    return allocate(work, &work->scratch, bytes);
}

void *work_alloc_shared(Workspace *work, size_t bytes)
{
    return allocate(work, &work->shared_memory, bytes);
}

const void *work_shared(Workspace *work, const Position *pos, SharedBuilder *builder, int kind)
{
    for (int i = 0; i < work->shared_count; i++)
        if (work->shared[i].builder == builder && work->shared[i].kind == kind)
            return work->shared[i].value;
    const void *value = builder(pos, work, kind);
    if (value) {
        assert(work->shared_count < MAX_SHARED);
        work->shared[work->shared_count].builder = builder;
        work->shared[work->shared_count].kind = kind;
        work->shared[work->shared_count++].value = value;
    }
    return value;
}

void work_set_budget(Workspace *work, uint64_t units)
{
    work->halted = work->status != NONET_OK;
    work->deadline = work->spent + work_allowance(work, units);
    if (work->ceiling && work->deadline > work->ceiling)
        work->deadline = work->ceiling;
    if (work->next_report > work->deadline)
        work->next_report = work->deadline;
}

bool work_review(Workspace *work)
{
    if (work->status == NONET_OK && !monitor_continue(work->monitor, work->spent))
        work->status = NONET_CANCELLED;
    work->halted = work->status != NONET_OK || work->spent >= work->deadline;
    work->cut_short |= work->halted && work->status == NONET_OK;
    uint64_t next = work->spent + WORK_BETWEEN_REPORTS;
    work->next_report = next < work->deadline ? next : work->deadline;
    return !work->halted;
}
