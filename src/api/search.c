/* Brute force for puzzles of any size and rules. A classic one goes to the kernel where it can. */
#include <string.h>

#include "api/monitor.h"
#include "api/variant.h"
#include "search/variant/solver.h"

static SolverJob job_of(const nonet_limits *limits, const nonet_options *options,
                        uint64_t solutions)
{
    return (SolverJob){.solutions = limits && limits->solutions ? limits->solutions : solutions,
                       .guesses = limits ? limits->guesses : 0,
                       .monitor = options_monitor(options)};
}

/* Starts the tally, and says whether the puzzle can have a verdict and its cells fit the room. */
static nonet_status admit(const Puzzle *puzzle, size_t room, nonet_tally *tally)
{
    *tally = (nonet_tally){0, NONET_GAVE_UP};
    if (nonet_puzzle_unread(puzzle))
        return NONET_ERROR_UNSUPPORTED;
    int size = nonet_puzzle_size(puzzle);
    return room < (size_t)size * (size_t)size ? NONET_ERROR_ARGUMENT : NONET_OK;
}

static nonet_tally tally_of(const Variant *variant, const SolverJob *job,
                            const SolverResult *result)
{
    nonet_verdict verdict = solver_verdict(job, result);
    if (verdict == NONET_NONE && !rules_allow(variant->rules, variant->givens))
        verdict = NONET_CONFLICT;
    return (nonet_tally){result->count, verdict};
}

static void write_grid(const uint8_t *digits, int cell_count, char *line)
{
    for (int cell = 0; cell < cell_count; cell++)
        line[cell] = NONET_SYMBOLS[digits[cell]];
    line[cell_count] = '\0';
}

static nonet_status search(const Variant *variant, const SolverJob *job, SolverResult *result,
                           nonet_tally *tally)
{
    DigitSet start[MAX_GRID_CELLS];
    variant_definition(variant, start);
    nonet_status status = count_under_rules(variant->rules, start, job, result);
    if (status == NONET_OK)
        *tally = tally_of(variant, job, result);
    return status;
}

nonet_status nonet_search(const nonet_puzzle *puzzle, const nonet_limits *limits,
                          const nonet_options *options, nonet_tally *tally, char *solution,
                          size_t room)
{
    nonet_status status = admit(puzzle, room ? room - 1 : 0, tally);
    if (room)
        *solution = '\0';
    if (status != NONET_OK)
        return status;
    if (!puzzle->variant) {
        nonet_answer answer;
        status = nonet_solve(puzzle, limits, options, &answer);
        *tally = (nonet_tally){answer.count, answer.verdict};
        memcpy(solution, answer.solution, strlen(answer.solution) + 1);
        return status;
    }
    SolverJob job = job_of(limits, options, 2);
    SolverResult result;
    status = search(puzzle->variant, &job, &result, tally);
    if (tally->verdict == NONET_UNIQUE || tally->verdict == NONET_SOLVABLE)
        write_grid(result.first, puzzle->variant->rules->cell_count, solution);
    return status;
}

typedef struct {
    nonet_solution_fn each;
    void *context;
    int cell_count;
    bool stopped;
} Listener;

static bool hand_over(void *context, const uint8_t *digits)
{
    Listener *listener = context;
    char line[MAX_GRID_CELLS + 1];
    write_grid(digits, listener->cell_count, line);
    listener->stopped = !listener->each(listener->context, line);
    return !listener->stopped;
}

nonet_status nonet_search_each(const nonet_puzzle *puzzle, const nonet_limits *limits,
                               const nonet_options *options, nonet_solution_fn each, void *context,
                               nonet_tally *tally)
{
    nonet_status status = admit(puzzle, SIZE_MAX, tally);
    if (status != NONET_OK)
        return status;
    if (!puzzle->variant) {
        nonet_answer answer;
        status = nonet_list_solutions(puzzle, limits, options, each, context, &answer);
        *tally = (nonet_tally){answer.count, answer.verdict};
        return status;
    }
    Listener listener = {each, context, puzzle->variant->rules->cell_count, false};
    SolverJob job = job_of(limits, options, UINT64_MAX);
    job.each = hand_over;
    job.context = &listener;
    SolverResult result;
    status = search(puzzle->variant, &job, &result, tally);
    if (listener.stopped && tally->verdict == NONET_UNIQUE)
        tally->verdict = NONET_SOLVABLE; /* no second one was sought */
    return status;
}

/* With a hold of its own on the rules, which are NULL when memory runs out. */
static Variant as_variant(const Puzzle *puzzle)
{
    if (puzzle->variant) {
        rules_retain(puzzle->variant->rules);
        return *puzzle->variant;
    }
    Rules *rules = rules_new(DIGIT_COUNT);
    if (rules && rules_finish(rules, UNWANTED_TEXT) != NONET_OK) {
        rules_release(rules);
        rules = NULL;
    }
    Variant variant = {.rules = rules};
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        variant.allowed[cell] = puzzle->allowed[cell];
        if (nonet_puzzle_is_given(puzzle, cell))
            variant.givens[cell] = (uint8_t)nonet_puzzle_digit(puzzle, cell);
    }
    return variant;
}

nonet_status nonet_true_candidates(const nonet_puzzle *puzzle, const nonet_limits *limits,
                                   const nonet_options *options, nonet_verdict *verdict,
                                   uint32_t *digits, size_t room)
{
    nonet_tally tally;
    nonet_status status = admit(puzzle, room, &tally);
    *verdict = tally.verdict;
    if (status != NONET_OK)
        return status;
    Variant variant = as_variant(puzzle);
    Solver *solver = variant.rules ? solver_new(variant.rules) : NULL;
    status = NONET_ERROR_MEMORY;
    if (solver) {
        DigitSet start[MAX_GRID_CELLS];
        variant_definition(&variant, start);
        SolverJob job = job_of(limits, options, 0);
        job.solutions = UINT64_MAX;
        SolverResult result;
        status = solver_true_candidates(solver, start, &job, digits, &result);
        if (status == NONET_OK)
            *verdict = tally_of(&variant, &job, &result).verdict;
    }
    solver_free(solver);
    rules_release(variant.rules);
    return status;
}
