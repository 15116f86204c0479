/* What solve and count share: a batch that feeds the library whole chunks of puzzles. */
#pragma once

#include "frame/batch.h"

enum {
    DEFAULT_SOLUTION_LIMIT = 1000000
};

/* The context of the batch. */
typedef struct {
    nonet_limits limits;
    nonet_options *options;
} Searcher;

extern const Option searcher_options[]; /* --max-guesses */

/* A batch whose `answer` finds its result with searcher_answer. */
Batch searcher_batch(Outcome (*answer)(Job *job));

/* Runs a batch, seeking up to `limit` solutions of each puzzle. */
Outcome searcher_run(const Call *call, uint64_t limit, Batch batch);

static inline const nonet_answer *searcher_answer(const Job *job)
{
    return (const nonet_answer *)job->state + job->slot;
}

/* Whether the answer counts every solution. */
static inline bool searcher_is_complete(const Searcher *searcher, const nonet_answer *answer)
{
    return answer->count < searcher->limits.solutions && answer->verdict != NONET_GAVE_UP;
}

/* Opens a JSON object with its first key. */
void searcher_put_status(Buffer *out, nonet_verdict verdict);
