/* Keeps the lanes busy: a lane that has stopped making progress guesses and leaves the other side
 * on a stack, and one that has failed takes the top of the stack. */
#include "search/variant/swarm.h"

#include <string.h>

#include "search/kernel.h"
#include "search/variant/weights.h"
#include "support/array.h"

enum {
    LEAST_PROGRESS = 4, /* after a sweep that strikes fewer candidates, a guess does more */
    RESTART_GROWTH = 8
};

typedef struct {
    uint16_t digits[SWARM_CELLS];
    uint16_t candidates, guessed;
} Pending;

typedef struct {
    Lanes lanes;
    const Model *model;
    const SolverJob *job;
    SolverResult *result;
    uint16_t candidates[SWARM_LANES]; /* before the sweep */
    LastGuess guesses[SWARM_LANES];
    Pending *stack;
    int depth, capacity;
    Weights weights;
    nonet_status status;
} Swarm;

static void occupy(Swarm *swarm, int lane, const Pending *branch)
{
#pragma GCC unroll 81
    for (int cell = 0; cell < SWARM_CELLS; cell++)
        swarm->lanes.digits[cell][lane] = branch->digits[cell];
    swarm->candidates[lane] = branch->candidates;
    swarm->guesses[lane] = (LastGuess){.cell = branch->guessed};
    swarm->lanes.culprit[lane] = 0;
    swarm->lanes.busy |= 1U << lane;
}

static void vacate(Swarm *swarm, int lane)
{
    swarm->lanes.culprit[lane] = 1;
    swarm->lanes.busy &= ~(1U << lane);
}

static uint16_t digit_to_try(const Swarm *swarm, int cell, DigitSet digits)
{
    digits = job_digits_to_try(swarm->job, cell, digits);
    return (uint16_t)(swarm->job->random ? job_pick(swarm->job, digits)
                                         : weights_heaviest_digit(&swarm->weights, digits));
}

static bool guess(Swarm *swarm, int lane)
{
    Pending *stack = array_with_room(swarm->stack, swarm->depth, &swarm->capacity, sizeof *stack);
    if (!stack) {
        swarm->status = NONET_ERROR_MEMORY;
        return false;
    }
    swarm->stack = stack;
    Pending *other = &stack[swarm->depth++];
#pragma GCC unroll 81
    for (int cell = 0; cell < SWARM_CELLS; cell++)
        other->digits[cell] = swarm->lanes.digits[cell][lane];
    uint16_t cell = swarm->lanes.pick[lane] & ((1 << PICK_CELL_BITS) - 1);
    uint16_t digit = digit_to_try(swarm, cell, other->digits[cell]);
    swarm->lanes.digits[cell][lane] = digit;
    swarm->guesses[lane] = (LastGuess){cell, digit};
    other->digits[cell] &= (uint16_t)~digit;
    other->guessed = cell;
    other->candidates = swarm->candidates[lane] - 1;
    swarm->candidates[lane] -= bits_count(other->digits[cell]);
    return job_may_guess(swarm->job, swarm->result, &swarm->status);
}

/* The first solution is met again after a restart. */
static bool take_solution(Swarm *swarm, int lane)
{
    int cell_count = swarm->model->cell_count;
    uint8_t digits[SWARM_CELLS];
    for (int cell = 0; cell < cell_count; cell++)
        digits[cell] = (uint8_t)(bits_first(swarm->lanes.digits[cell][lane]) + 1);
    if (swarm->result->count && memcmp(digits, swarm->result->first, (size_t)cell_count) == 0)
        return true;
    return job_take_solution(swarm->job, swarm->result, digits, cell_count);
}

/* Whether the search goes on. */
static bool tend_lane(Swarm *swarm, int lane)
{
    int progress = swarm->candidates[lane] - swarm->lanes.candidates[lane];
    swarm->candidates[lane] = swarm->lanes.candidates[lane];
    if (swarm->lanes.culprit[lane]) {
        weights_note_failure(&swarm->weights, swarm->model, swarm->lanes.culprit[lane] - 1,
                             swarm->guesses[lane]);
        vacate(swarm, lane);
        return true;
    }
    /* A lone lane goes on to the end, so that what needs no guess gets none. */
    bool is_alone = swarm->lanes.busy == 1U << lane;
    if (swarm->lanes.pick[lane] != NO_PICK)
        return progress >= (is_alone ? 1 : LEAST_PROGRESS) || guess(swarm, lane);
    if (progress) /* a full grid is a solution only once a whole sweep has passed it */
        return true;
    vacate(swarm, lane);
    return take_solution(swarm, lane);
}

static void sweep(Swarm *swarm, const Kernel *kernel)
{
#ifdef __x86_64__
    if (kernel != &search_kernel_128) {
        bool is_wide = kernel == &search_kernel_avx512 && swarm->lanes.busy >> SWARM_LANES / 2;
        (is_wide ? swarm_sweep_avx512 : swarm_sweep_avx2)(swarm->model, &swarm->lanes);
        return;
    }
#endif
    swarm_sweep_128(swarm->model, &swarm->lanes);
}

/* The first guesses are made blind, and a poor one doubles all the work below it. So the search
 * starts again once the weights know better, unless it has several solutions to remember. Returns
 * whether it should. */
static bool run(Swarm *swarm, const Pending *root, uint64_t restart_at)
{
    const Kernel *kernel = search_kernel();
    for (int lane = 0; lane < SWARM_LANES; lane++)
        vacate(swarm, lane);
    swarm->depth = 0;
    occupy(swarm, 0, root);
    while (swarm->lanes.busy) {
        if (swarm->weights.failures >= restart_at && swarm->result->count <= 1)
            return true;
        sweep(swarm, kernel);
        FOR_EACH_BIT (lane, swarm->lanes.busy)
            if (!tend_lane(swarm, lane))
                return false;
        while (swarm->depth && ~swarm->lanes.busy)
            occupy(swarm, bits_first(~swarm->lanes.busy), &swarm->stack[--swarm->depth]);
    }
    return false;
}

nonet_status swarm_count(const Model *model, const DigitSet *start, const SolverJob *job,
                         SolverResult *result)
{
    Swarm swarm = {.model = model, .job = job, .result = result};
    swarm.lanes.costs = &swarm.weights.costs;
    swarm.lanes.states = malloc(2 * (size_t)model->most_states * sizeof(LaneRow) + 1);
    if (!swarm.lanes.states)
        return NONET_ERROR_MEMORY;
    Pending root = {0};
    for (int cell = 0; cell < model->cell_count; cell++) {
        root.digits[cell] = (uint16_t)(start[cell] & model->start[cell]);
        root.candidates += bits_count(root.digits[cell]);
    }
    weights_start(&swarm.weights, model);
    for (uint64_t restart_at = model->first_restart; run(&swarm, &root, restart_at);)
        restart_at *= RESTART_GROWTH;
    free(swarm.stack);
    free(swarm.lanes.states);
    return swarm.status;
}
