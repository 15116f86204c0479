#include "search/many.h"

#include <assert.h>

#include "search/kernel.h"

typedef struct {
    const Client *client;
    Slots *slots;
} Leftovers;

static bool start_stuck(void *context, Job *job)
{
    Slots *slots = ((Leftovers *)context)->slots;
    if (!slots->stuck)
        return false;
    int crew_slot = job->slot, slot = __builtin_ctzll(slots->stuck);
    slots->stuck &= slots->stuck - 1;
    *job = slots->jobs[slot];
    job->slot = crew_slot;
    job->tag = (size_t)slot;
    job->shared = true;
    return true;
}

static void finish_stuck(void *context, const Job *job)
{
    const Leftovers *leftovers = context;
    Job *own = &leftovers->slots->jobs[job->tag];
    own->node = job->node;
    own->found = job->found;
    leftovers->client->finish(leftovers->client->context, own);
}

nonet_status search_run_many(const Client *client)
{
    assert(client->finish && !client->solution && !client->guess_limit);
    const Kernel *kernel = search_kernel();
    Slots slots = {.closed = 0};
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        slots.jobs[slot].slot = slot;
    for (;;) {
        nonet_status status = kernel->batches->mill(client, &slots);
        if (status != NONET_OK || !slots.stuck)
            return status;
        status = kernel->run(&(Client){.start = start_stuck,
                                       .finish = finish_stuck,
                                       .context = &(Leftovers){client, &slots},
                                       .monitor = client->monitor});
        if (status != NONET_OK)
            return status;
    }
}
