/* nonet count: how many solutions each puzzle has. */
#include "solve/searcher.h"

static Outcome answer(Job *job)
{
    nonet_tally found;
    const char *solution;
    nonet_status status = searcher_find(job, &found, &solution);
    if (status != NONET_OK)
        return job_fail_with(job, status);
    bool complete = searcher_is_complete(job->context, &found);
    if (job->json) {
        Json json = job_status(job, nonet_verdict_name(found.verdict));
        json_add_number(json, "count", found.count);
        json_add_bool(json, "complete", complete);
    } else if (found.verdict == NONET_GAVE_UP) {
        text_put(job->out, nonet_verdict_name(found.verdict));
    } else {
        text_put_number(job->out, found.count);
        if (!complete)
            text_put_char(job->out, '+');
    }
    return *solution ? OUTCOME_POSITIVE : OUTCOME_NEGATIVE;
}

static Outcome run(const Call *call)
{
    uint64_t limit = option_number(call, "limit", DEFAULT_SOLUTION_LIMIT, 1, UINT64_MAX);
    return searcher_run(call, limit, answer, NULL);
}

static const Option count_options[] = {
    {"limit", VALUE("N"), "Stop at N solutions, and print N+ (default 1000000)", 0},
    {0},
};

const Command count_command = {
    .name = "count",
    .summary = "Count the solutions",
    .description = "Prints the number of solutions, or 'N+' on reaching the limit. As with 'nonet "
                   "solve', the exit status is 1 if some puzzle has none or several.",
    .examples =
        "nonet count "
        "..........8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4\n"
        "# How many puzzles of a file have no solution, one, and more\n"
        "nonet count --limit 2 puzzles.txt | sort | uniq -c\n",
    .options = {count_options, searcher_options, BATCH_OPTIONS},
    .run = run,
};
