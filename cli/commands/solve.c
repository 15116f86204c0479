/* nonet solve: each puzzle's solution, by brute force. */
#include "frame/grid.h"
#include "learn/language.h"
#include "solve/searcher.h"

static Outcome answer(Job *job)
{
    nonet_tally found;
    const char *solution;
    nonet_status status = searcher_find(job, &found, &solution);
    if (status != NONET_OK)
        return job_fail_with(job, status);
    bool solved = *solution;
    job->keeps_puzzle = found.verdict == NONET_UNIQUE;
    if (job->json) {
        Json json = job_status(job, nonet_verdict_name(found.verdict));
        if (solved)
            json_add_string(json, "solution", solution);
    } else if (solved) {
        if (job->alone)
            grid_draw(job->out, job_puzzle(job), solution, NULL, job->colour);
        text_put(job->out, solution);
    } else {
        job_put_verdict(job, found.verdict);
    }
    return solved ? OUTCOME_POSITIVE : OUTCOME_NEGATIVE;
}

typedef struct {
    Job *job;
    Json solutions;
} Listing;

static bool list_solution(void *context, const char *solution)
{
    Listing *listing = context;
    if (listing->job->json) {
        json_add_string(listing->solutions, NULL, solution);
    } else {
        text_put(listing->job->out, solution);
        text_put_char(listing->job->out, '\n');
    }
    job_flush(listing->job);
    return true;
}

static Outcome answer_all(Job *job)
{
    Listing listing = {.job = job};
    if (job->json)
        listing.solutions = json_add_list(json_begin(job->out), "solutions");
    nonet_tally found;
    nonet_status status = nonet_search_each(job_puzzle(job), job->context, job->options,
                                            list_solution, &listing, &found);
    if (status != NONET_OK)
        return job_fail_with(job, status);

    bool complete = searcher_is_complete(job->context, &found);
    if (job->json) {
        json_add_string(json_resume(job->out), "status", nonet_verdict_name(found.verdict));
        json_add_bool(json_resume(job->out), "complete", complete);
    } else if (!found.count) {
        job_put_verdict(job, found.verdict);
    } else if (!complete) {
        job_warn(job, "stopped at the limit; there may be more solutions");
    }
    return found.count && found.verdict != NONET_GAVE_UP ? OUTCOME_POSITIVE : OUTCOME_NEGATIVE;
}

static void put_symbols(char *symbols, uint32_t digits)
{
    for (int digit = 1; digits; digit++, digits >>= 1)
        if (digits & 1)
            *symbols++ = NONET_SYMBOLS[digit];
    *symbols = '\0';
}

static Outcome answer_candidates(Job *job)
{
    uint32_t digits[NONET_MAX_CELLS];
    nonet_verdict verdict;
    nonet_status status = nonet_true_candidates(job_puzzle(job), job->context, job->options,
                                                &verdict, digits, NONET_MAX_CELLS);
    if (status != NONET_OK)
        return job_fail_with(job, status);
    if (verdict != NONET_UNIQUE && verdict != NONET_MULTIPLE) {
        job_put_verdict(job, verdict);
        return OUTCOME_NEGATIVE;
    }
    Json list = {0};
    if (job->json)
        list = json_add_list(job_status(job, nonet_verdict_name(verdict)), "candidates");
    int size = nonet_puzzle_size(job_puzzle(job));
    for (int cell = 0; cell < size * size; cell++) {
        char symbols[sizeof NONET_SYMBOLS];
        put_symbols(symbols, digits[cell]);
        if (job->json)
            json_add_string(list, NULL, symbols);
        else if (job->alone)
            text_add(job->out, "%*s%c", size, symbols, cell % size == size - 1 ? '\n' : ' ');
        else
            text_add(job->out, "%s%s", cell ? " " : "", symbols);
    }
    return OUTCOME_POSITIVE;
}

static Outcome run(const Call *call)
{
    bool first = option_given(call, "first"), all = option_given(call, "all");
    if (first && all)
        usage_error(call, "--first and --all exclude each other");
    if (!all && option_given(call, "limit"))
        usage_error(call, "--limit goes with --all");
    bool candidates = option_given(call, "candidates");
    if (candidates && (first || all))
        usage_error(call, "--candidates goes with neither --first nor --all");
    if (!all && !candidates)
        return searcher_run(call, first ? 1 : 2, answer, searcher_put_solutions);
    uint64_t limit = option_number(call, "limit", DEFAULT_SOLUTION_LIMIT, 1, UINT64_MAX);
    nonet_limits limits = searcher_limits(call, limit);
    return batch_run(call, &(Batch){.context = &limits,
                                    .answer = all ? answer_all : answer_candidates,
                                    .blocks = all,
                                    .takes_variants = true});
}

static const Option solve_options[] = {
    {"first", NULL, "Print the first solution found, without proving it the only one", 0},
    {"all", NULL, "List every solution, one to a line, with an empty line between puzzles", 0},
    {"candidates", NULL, "For a draft: print each cell's digits that some solution has there", 0},
    {"limit", VALUE("N"), "With --all, stop at N solutions of each puzzle (default 1000000)", 0},
    {0},
};

const Command solve_command = {
    .name = "solve",
    .summary = "Print the solution, once it is proved the only one",
    .description = "Prints the digits of the solution, with A to P for 10 to 25, or else:\n"
                   "  multiple  there are two solutions or more\n"
                   "  none      there is no solution, although no digit is repeated\n"
                   "  conflict  a digit is given twice in a row, column or box, or breaks a clue\n"
                   "It solves the puzzle as it was set, whatever a player has entered since. To "
                   "see the reasoning, use 'nonet explain'.",
    .examples =
        "nonet solve "
        "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4\n"
        "nonet solve puzzles.txt -o solutions.txt\n"
        "# Ten solutions of a grid that has many\n"
        "nonet solve --all --limit 10 draft.txt\n",
    .options = {solve_options, searcher_options, language_options, BATCH_OPTIONS},
    .run = run,
};
