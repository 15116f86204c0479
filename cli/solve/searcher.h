/* What solve and count share: a batch that feeds the library whole chunks of puzzles. Its context
 * is the nonet_limits. */
#pragma once

#include "frame/batch.h"

enum {
    DEFAULT_SOLUTION_LIMIT = 1000000
};

extern const Option searcher_options[]; /* --max-guesses */

/* The limits of a search for up to so many solutions. */
nonet_limits searcher_limits(const Call *call, uint64_t solutions);

/* Runs a batch whose `answer` finds its result with searcher_find. */
Outcome searcher_run(const Call *call, uint64_t solutions, Outcome (*answer)(Job *job),
                     size_t (*answer_several)(Job *job, size_t count));

/* An `answer_several` that prints solutions, as far as they are unique. */
size_t searcher_put_solutions(Job *job, size_t count);

/* `solution` is "" unless the verdict has one, and lasts until the thread's next puzzle. */
nonet_status searcher_find(Job *job, nonet_tally *tally, const char **solution);

/* Whether the answer counts every solution. */
static inline bool searcher_is_complete(const nonet_limits *limits, const nonet_tally *answer)
{
    return answer->count < limits->solutions && answer->verdict != NONET_GAVE_UP;
}
