/* nonet solve: each puzzle's solution, by brute force. */
#include "frame/grid.h"
#include "solve/searcher.h"

static void put_solution_json(Buffer *out, const char *solution)
{
    buffer_put(out, ",\"solution\":\"");
    buffer_append(out, solution, 81);
    buffer_put_char(out, '"');
}

static Outcome answer(Job *job)
{
    const nonet_answer *found = searcher_answer(job);
    bool solved = found->solution[0];
    if (job->json) {
        searcher_put_status(job->out, found->verdict);
        if (solved)
            put_solution_json(job->out, found->solution);
        buffer_put_char(job->out, '}');
    } else if (solved) {
        if (job->alone)
            grid_draw(job->out, job_puzzle(job), found->solution, NULL, job->colour);
        buffer_append(job->out, found->solution, 81);
    } else {
        buffer_put(job->out, nonet_verdict_name(found->verdict));
    }
    return solved ? OUTCOME_POSITIVE : OUTCOME_NEGATIVE;
}

typedef struct {
    Job *job;
    bool begun;
} Listing;

static bool list_solution(void *context, const char *solution)
{
    Listing *listing = context;
    Job *job = listing->job;
    if (listing->begun)
        buffer_put(job->out, job->json ? "\",\"" : "\n");
    else if (job->json)
        buffer_put_char(job->out, '"');
    buffer_append(job->out, solution, 81);
    listing->begun = true;
    job_flush(job);
    return true;
}

static Outcome answer_all(Job *job)
{
    const Searcher *searcher = job->context;
    Listing listing = {job, false};
    nonet_answer found;
    if (job->json)
        buffer_put(job->out, "{\"solutions\":[");
    nonet_list_solutions(job_puzzle(job), &searcher->limits, searcher->options, list_solution,
                         &listing, &found);

    bool complete = searcher_is_complete(searcher, &found);
    if (job->json)
        buffer_add(job->out, "%s],\"status\":\"%s\",\"complete\":%s}", listing.begun ? "\"" : "",
                   nonet_verdict_name(found.verdict), complete ? "true" : "false");
    else if (!listing.begun)
        buffer_put(job->out, nonet_verdict_name(found.verdict));
    if (!job->json && listing.begun && !complete)
        job_warn(job, "stopped at the limit; there may be more solutions");
    return listing.begun && found.verdict != NONET_GAVE_UP ? OUTCOME_POSITIVE : OUTCOME_NEGATIVE;
}

static Outcome run(const Call *call)
{
    bool first = option_given(call, "first"), all = option_given(call, "all");
    if (first && all)
        usage_error(call, "--first and --all exclude each other");
    if (!all && option_given(call, "limit"))
        usage_error(call, "--limit goes with --all");
    if (!all)
        return searcher_run(call, first ? 1 : 2, searcher_batch(answer));
    uint64_t limit = option_number(call, "limit", DEFAULT_SOLUTION_LIMIT, 1, UINT64_MAX);
    return searcher_run(call, limit, (Batch){.answer = answer_all, .blocks = true});
}

static const Option solve_options[] = {
    {"first", NULL, "Print the first solution found, without proving it the only one", 0},
    {"all", NULL, "List every solution, one to a line, with an empty line between puzzles", 0},
    {"limit", VALUE("N"), "With --all, stop at N solutions of each puzzle (default 1000000)", 0},
    {0},
};

const Command solve_command = {
    .name = "solve",
    .group = GROUP_SOLVE,
    .order = 20,
    .summary = "Print the solution, once it is proved the only one",
    .description = "Prints the 81 digits of the solution, or else:\n"
                   "  multiple  there are two solutions or more\n"
                   "  none      there is no solution, although no digit is repeated\n"
                   "  conflict  a digit is given twice in a row, column or box\n"
                   "It solves the puzzle as it was set, whatever a player has entered since. To "
                   "see the reasoning, use 'nonet explain'.",
    .examples =
        "nonet solve "
        "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4\n"
        "nonet solve puzzles.txt -o solutions.txt\n"
        "# Ten solutions of a grid that has many\n"
        "nonet solve --all --limit 10 draft.txt\n",
    .options = {solve_options, searcher_options, BATCH_OPTIONS},
    .run = run,
};
