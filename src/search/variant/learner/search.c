/* The search: deciding, restarting, and going on past a solution. */
#include <string.h>

#include "search/variant/learner/engine.h"

enum {
    RESTART_UNIT = 100 /* conflicts */
};

static bool allocate(Learner *learner)
{
    Model *model = &learner->model;
    int variables = model->variable_count, values = 0, ring = 1;
    for (int variable = 0; variable < variables; variable++)
        values += bits_count(model->start[variable]);
    while (ring <= variables)
        ring *= 2;
    learner->changed_mask = (unsigned)ring - 1;

    /* Each narrowing, and so each decision, takes away a value. */
    learner->trail = arena_alloc(&model->arena, (size_t)(values + 1) * sizeof *learner->trail);
    learner->branches =
        arena_alloc(&model->arena, (size_t)(values + 1) * sizeof *learner->branches);
    learner->values = model_alloc(model, variables, sizeof *learner->values);
    learner->root = model_alloc(model, variables, sizeof *learner->root);
    learner->changed = model_alloc(model, ring, sizeof *learner->changed);
    learner->is_changed = model_alloc(model, variables, sizeof *learner->is_changed);
    learner->due = model_alloc(model, model->constraint_words, sizeof *learner->due);
    learner->reached = model_alloc(model, model->most_states, sizeof *learner->reached);
    learner->blamed = model_alloc(model, variables, sizeof *learner->blamed);
    learner->lost_here = model_alloc(model, variables, sizeof *learner->lost_here);
    learner->blamed_list = model_alloc(model, variables + 1, sizeof *learner->blamed_list);
    learner->is_listed = model_alloc(model, variables, sizeof *learner->is_listed);
    learner->learnt = model_alloc(model, variables, sizeof *learner->learnt);
    learner->activity = model_alloc(model, variables, sizeof *learner->activity);
    learner->last_value = model_alloc(model, variables, sizeof *learner->last_value);
    learner->watches = model_alloc(model, variables, sizeof *learner->watches);
    return learner->trail && learner->branches && !model->failed;
}

Learner *learner_new(const Rules *rules)
{
    Learner *learner = calloc(1, sizeof *learner);
    if (learner && model_build(&learner->model, rules, false) && allocate(learner))
        return learner;
    learner_free(learner);
    return NULL;
}

void learner_free(Learner *learner)
{
    if (!learner)
        return;
    for (int variable = 0; learner->watches && variable < learner->model.variable_count; variable++)
        free(learner->watches[variable].each);
    free(learner->clauses);
    free(learner->literals);
    model_free(&learner->model);
    free(learner);
}

/* False if there is plainly no solution. */
static bool begin(Learner *learner, const DigitSet *start)
{
    const Model *model = &learner->model;
    forget_clauses(learner);
    learner->trail_count = learner->level = 0;
    learner->out_of_memory = false;
    learner->bump = 1;
    for (int variable = 0; variable < model->variable_count; variable++) {
        learner->values[variable] =
            model->start[variable] & (variable < model->cell_count ? start[variable] : ~0U);
        learner->activity[variable] = 1;
        learner->last_value[variable] = 0;
        if (!learner->values[variable])
            return false;
    }
    for (int variable = 0; variable < model->variable_count; variable++)
        note_change(learner, variable);
    return true;
}

static void branch(Learner *learner, Literal decision, bool is_last)
{
    learner->branches[learner->level++] = (Branch){learner->trail_count, decision, is_last};
    narrow(learner, decision.variable, decision.values, because(BY_DECISION, 0, 0));
}

/* The one with the most part in recent conflicts, for its number of values. */
static int busiest_variable(const Learner *learner)
{
    int best = NO_VARIABLE;
    float best_activity = 0, best_size = 1;
    for (int variable = 0; variable < learner->model.variable_count; variable++) {
        if (is_single(learner->values[variable]))
            continue;
        float size = (float)bits_count(learner->values[variable]);
        if (learner->activity[variable] * best_size > best_activity * size) {
            best = variable;
            best_activity = learner->activity[variable];
            best_size = size;
        }
    }
    return best;
}

typedef struct {
    Learner *learner;
    const SolverJob *job;
    SolverResult *result;
    int floor; /* up to this level, branches record what has been searched */
    int restarts, next_restart;
    nonet_status status;
} Searching;

static Values first_value(const Searching *search, int variable)
{
    const Learner *learner = search->learner;
    Values values = learner->values[variable];
    if (variable < learner->model.cell_count)
        values = job_digits_to_try(search->job, variable, values);
    return values & learner->last_value[variable] ? learner->last_value[variable]
                                                  : job_pick(search->job, values);
}

/* Everything under the present branches is done, so this takes the other side of the latest that
 * has one. False if none has. */
static bool turn_back(Searching *search)
{
    Learner *learner = search->learner;
    int level = learner->level;
    while (level > 0 && learner->branches[level - 1].is_last)
        level--;
    if (!level)
        return false;
    Literal decision = learner->branches[level - 1].decision;
    undo_to_level(learner, level - 1);
    branch(learner, (Literal){decision.variable, ~decision.values}, true);
    search->floor = level;
    return true;
}

/* Whether to go on. */
static bool take_solution(Searching *search)
{
    uint8_t digits[MAX_GRID_CELLS];
    int count = search->learner->model.cell_count;
    for (int cell = 0; cell < count; cell++)
        digits[cell] = (uint8_t)(bits_first(search->learner->values[cell]) + 1);
    return job_take_solution(search->job, search->result, digits, count);
}

/* Luby's sequence, 1 1 2 1 1 2 4 and so on, from index 1. */
static int restart_interval(int index)
{
    while (index & (index + 1))
        index -= (1 << (31 - __builtin_clz((unsigned)index))) - 1;
    return (index + 1) / 2;
}

static void keep_root(Learner *learner)
{
    memcpy(learner->root, learner->values, (size_t)learner->model.variable_count * sizeof(Values));
}

/* Runs until the job says to stop, or nothing is left under the floor's branches. */
static void run(Searching *search)
{
    Learner *learner = search->learner;
    while (!learner->out_of_memory) {
        if (!propagate(learner)) {
            if (!learn_from_conflict(learner, search->floor) && !turn_back(search))
                return;
            continue;
        }
        if (!learner->level)
            keep_root(learner);
        if (learner->conflicts >= search->next_restart) {
            search->next_restart =
                learner->conflicts + RESTART_UNIT * restart_interval(++search->restarts);
            undo_to_level(learner, search->floor);
        }
        if (learner->clause_count >= learner->clause_allowance)
            thin_clauses(learner);
        int variable = busiest_variable(learner);
        if (variable == NO_VARIABLE) {
            if (!take_solution(search) || !turn_back(search))
                return;
        } else if (job_may_guess(search->job, search->result, &search->status)) {
            branch(learner, (Literal){variable, first_value(search, variable)}, false);
        } else {
            return;
        }
    }
    propagate(learner); /* which leaves nothing queued for the next search */
    search->status = NONET_ERROR_MEMORY;
}

nonet_status learner_count(Learner *learner, const DigitSet *start, const SolverJob *job,
                           SolverResult *result)
{
    Searching search = {.learner = learner, .job = job, .result = result};
    if (begin(learner, start) && propagate(learner))
        run(&search);
    return search.status;
}
