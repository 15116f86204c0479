#include "hunt/starts.h"

#include "frame/batch.h"
#include "frame/share.h"

typedef struct {
    nonet_hunt *hunt;
    Share share;
    uint64_t met;
} Adding;

static Outcome add_one(Job *job)
{
    Adding *adding = (Adding *)job->context; /* the puzzles come in turn */
    if (adding->met++ % adding->share.shard_count == adding->share.shard &&
        nonet_hunt_add(adding->hunt, job_puzzle(job)) != NONET_OK)
        return job_fail(job, "%s", nonet_hunt_message(adding->hunt));
    return OUTCOME_POSITIVE;
}

/* Each is read as the one operand of a call with no options, which has no output and no shard. */
void add_starts(const Call *call, nonet_hunt *hunt)
{
    Adding adding = {hunt, share_of(call), 0};
    Batch batch = {.context = &adding, .answer = add_one, .in_turn = true, .quiet_errors = true};
    const char *input;
    for (size_t i = 0; (input = option_repeat(call, "start", i)); i++) {
        Call reading = {.command = call->command, .operands = &input, .operand_count = 1};
        if (batch_run(&reading, &batch) != OUTCOME_POSITIVE)
            ending_quit();
    }
}
