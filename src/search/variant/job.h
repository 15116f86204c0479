/* What a search under any rules is asked for, and what it finds. */
#pragma once

#include <string.h>

#include "rules/rules.h"
#include "support/bits.h"
#include "support/monitor.h"
#include "support/random.h"

typedef struct {
    uint64_t solutions; /* it stops at this many */
    uint64_t guesses;   /* 0 for no limit */

    /* Any of the rest may be NULL. */
    const Monitor *monitor;
    Random *random;          /* picks the digit to try first */
    const DigitSet *shunned; /* for each cell, the digits to try last */
    bool (*each)(void *context,
                 const uint8_t *digits); /* gets a solution; false stops the search */
    void *context;
} SolverJob;

typedef struct {
    uint64_t count, guesses;
    bool gave_up;
    uint8_t first[MAX_GRID_CELLS]; /* the first solution found */
} SolverResult;

static inline DigitSet job_digits_to_try(const SolverJob *job, int cell, DigitSet digits)
{
    return job->shunned && digits & ~job->shunned[cell] ? digits & ~job->shunned[cell] : digits;
}

/* One member of a set. */
static inline uint32_t job_pick(const SolverJob *job, uint32_t set)
{
    for (int skip = job->random ? random_below(job->random, bits_count(set)) : 0; skip > 0; skip--)
        set &= set - 1;
    return set & -set;
}

/* These two return whether the search goes on. */
static inline bool job_may_guess(const SolverJob *job, SolverResult *result, nonet_status *status)
{
    uint64_t guesses = result->guesses++;
    if (job->guesses && guesses >= job->guesses)
        result->gave_up = true;
    else if (guesses % 1024 == 1023 && !monitor_continue(job->monitor, guesses))
        *status = NONET_CANCELLED;
    return !result->gave_up && *status == NONET_OK;
}

static inline bool job_take_solution(const SolverJob *job, SolverResult *result,
                                     const uint8_t *digits, int cell_count)
{
    if (!result->count++)
        memcpy(result->first, digits, (size_t)cell_count);
    return (!job->each || job->each(job->context, digits)) && result->count < job->solutions;
}
