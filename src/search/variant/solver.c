#include "search/variant/solver.h"

#include <stdlib.h>

#include "search/variant/learner/learner.h"
#include "search/variant/swarm.h"

struct Solver {
    const Rules *rules;
    Model model;      /* for the swarm */
    Learner *learner; /* in its place */
};

static bool prepare(Solver *solver)
{
    if (solver->rules->size <= SWARM_SIZE) {
        if (!model_build(&solver->model, solver->rules, true))
            return false;
        if (solver->model.group_count <= MAX_SWARM_GROUPS)
            return true;
    }
    solver->learner = learner_new(solver->rules);
    return solver->learner;
}

Solver *solver_new(const Rules *rules)
{
    Solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->rules = rules;
    if (prepare(solver))
        return solver;
    solver_free(solver);
    return NULL;
}

void solver_free(Solver *solver)
{
    if (!solver)
        return;
    model_free(&solver->model);
    learner_free(solver->learner);
    free(solver);
}

nonet_status solver_count(Solver *solver, const DigitSet *start, const SolverJob *job,
                          SolverResult *result)
{
    result->count = result->guesses = 0;
    result->gave_up = false;
    return solver->learner ? learner_count(solver->learner, start, job, result)
                           : swarm_count(&solver->model, start, job, result);
}

nonet_status count_under_rules(const Rules *rules, const DigitSet *start, const SolverJob *job,
                               SolverResult *result)
{
    Solver *solver = solver_new(rules);
    nonet_status status = solver ? solver_count(solver, start, job, result) : NONET_ERROR_MEMORY;
    solver_free(solver);
    return status;
}

nonet_verdict solver_verdict(const SolverJob *job, const SolverResult *result)
{
    if (result->gave_up)
        return NONET_GAVE_UP;
    if (result->count != 1)
        return result->count ? NONET_MULTIPLE : NONET_NONE;
    return job->solutions == 1 ? NONET_SOLVABLE : NONET_UNIQUE;
}

typedef struct {
    DigitSet *possible;
    int cell_count;
} Gathering;

static bool gather(void *context, const uint8_t *digits)
{
    Gathering *gathering = context;
    for (int cell = 0; cell < gathering->cell_count; cell++)
        gathering->possible[cell] |= digit_set_of(digits[cell]);
    return true;
}

/* One search settles a puzzle with few solutions. Otherwise it asks, cell by cell, for a solution
 * with a digit not yet seen there, and a cell that has no more is narrowed for good. */
nonet_status solver_true_candidates(Solver *solver, const DigitSet *start, const SolverJob *job,
                                    DigitSet *possible, SolverResult *result)
{
    enum {
        FEW_SOLUTIONS = 16
    };
    int cell_count = solver->rules->cell_count;
    Gathering gathering = {memset(possible, 0, (size_t)cell_count * sizeof *possible), cell_count};
    SolverJob asking = {FEW_SOLUTIONS, job->guesses, job->monitor, NULL,
                        possible,      gather,       &gathering};
    nonet_status status = solver_count(solver, start, &asking, result);
    if (result->count < FEW_SOLUTIONS)
        return status;

    DigitSet left[MAX_GRID_CELLS];
    memcpy(left, start, (size_t)cell_count * sizeof *left);
    asking.solutions = 1;
    for (int cell = 0; cell < cell_count && status == NONET_OK && !result->gave_up;) {
        SolverResult found;
        found.count = 0;
        left[cell] = start[cell] & ~possible[cell];
        if (left[cell]) {
            asking.guesses = !job->guesses                    ? 0
                             : job->guesses > result->guesses ? job->guesses - result->guesses
                                                              : 1;
            status = solver_count(solver, left, &asking, &found);
            result->count += found.count;
            result->guesses += found.guesses;
            result->gave_up = found.gave_up;
        }
        left[cell] = possible[cell];
        cell += !found.count;
    }
    return status;
}
