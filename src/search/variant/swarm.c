/* Keeps the lanes busy: a lane that has stopped making progress guesses and leaves the other side
 * on a stack, and one that has failed takes the top of the stack. */
#include "search/variant/swarm.h"

#include <string.h>

#include "search/kernel.h"
#include "support/array.h"

enum {
    BASE_WEIGHT = 16,
    FAILURE_WEIGHT = 4,
    FAILURES_TO_HALVE = 1024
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
    unsigned busy;
    uint16_t candidates[SWARM_LANES], guessed[SWARM_LANES]; /* before the sweep; the last guess */
    Pending *stack;
    int depth, capacity;
    uint32_t weight[SWARM_CELLS]; /* how often each cell has lately been part of a failure */
    unsigned failures;
    nonet_status status;
} Swarm;

/* Sixteen times the logarithm to base two, roughly. */
static int log_of(uint32_t weight)
{
    int whole = 31 - __builtin_clz(weight);
    return 16 * whole + (int)((uint64_t)weight << 4 >> whole & 15);
}

static void add_weight(Swarm *swarm, int cell, uint32_t weight)
{
    swarm->weight[cell] += weight;
    swarm->lanes.cost[cell] = (uint16_t)(400 - log_of(swarm->weight[cell]));
}

static void add_weights(Swarm *swarm, CellList cells, uint32_t weight)
{
    for (int i = 0; i < cells.count; i++)
        add_weight(swarm, cells.each[i], weight);
}

static void add_sum_weights(Swarm *swarm, const RunSum *sum, uint32_t weight)
{
    for (int run = 0; run < sum->run_count; run++)
        add_weights(swarm, sum->runs[run].cells, weight);
}

/* Until failures say better, the cells under the most clues come first. */
static void set_first_weights(Swarm *swarm)
{
    const Model *model = swarm->model;
    for (int cell = 0; cell < model->cell_count; cell++)
        add_weight(swarm, cell,
                   BASE_WEIGHT +
                       BASE_WEIGHT / 2 * (model->first_arc[cell + 1] - model->first_arc[cell]));
    for (const Group *group = model->groups; group < model->groups + model->group_count; group++)
        if (group->set_count)
            add_weights(swarm, group->cells, 2 * BASE_WEIGHT / group->set_count);
    for (int i = 0; i < model->sum_count; i++)
        add_sum_weights(swarm, &model->sums[i], BASE_WEIGHT / 2);
}

static void note_failure(Swarm *swarm, int lane)
{
    const Model *model = swarm->model;
    int index = swarm->lanes.culprit[lane] - 1;
    add_weight(swarm, swarm->guessed[lane], FAILURE_WEIGHT);
    if (index < model->group_count)
        add_weights(swarm, model->groups[index].cells, FAILURE_WEIGHT);
    else if (index - model->group_count < model->sum_count)
        add_sum_weights(swarm, &model->sums[index - model->group_count], FAILURE_WEIGHT);
    if (++swarm->failures % FAILURES_TO_HALVE == 0)
        for (int cell = 0; cell < model->cell_count; cell++)
            add_weight(swarm, cell, -(swarm->weight[cell] / 2));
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
    for (int cell = 0; cell < swarm->model->cell_count; cell++)
        other->digits[cell] = swarm->lanes.digits[cell][lane];
    int cell = swarm->lanes.pick[lane] & ((1 << PICK_CELL_BITS) - 1);
    uint16_t digit =
        (uint16_t)job_pick(swarm->job, job_digits_to_try(swarm->job, cell, other->digits[cell]));
    swarm->lanes.digits[cell][lane] = digit;
    other->digits[cell] &= (uint16_t)~digit;
    other->guessed = swarm->guessed[lane] = (uint16_t)cell;
    other->candidates = swarm->candidates[lane] - 1;
    swarm->candidates[lane] -= bits_count(other->digits[cell]);
    return job_may_guess(swarm->job, swarm->result, &swarm->status);
}

static void fill_idle_lanes(Swarm *swarm)
{
    FOR_EACH_BIT (lane, ~swarm->busy & ((1U << SWARM_LANES) - 1)) {
        if (!swarm->depth)
            return;
        const Pending *top = &swarm->stack[--swarm->depth];
        for (int cell = 0; cell < swarm->model->cell_count; cell++)
            swarm->lanes.digits[cell][lane] = top->digits[cell];
        swarm->candidates[lane] = top->candidates;
        swarm->guessed[lane] = top->guessed;
        swarm->busy |= 1U << lane;
    }
}

static bool take_solution(Swarm *swarm, int lane)
{
    uint8_t digits[SWARM_CELLS];
    for (int cell = 0; cell < swarm->model->cell_count; cell++)
        digits[cell] = (uint8_t)(bits_first(swarm->lanes.digits[cell][lane]) + 1);
    return job_take_solution(swarm->job, swarm->result, digits, swarm->model->cell_count);
}

/* Whether the search goes on. */
static bool tend_lane(Swarm *swarm, int lane)
{
    int progress = swarm->candidates[lane] - swarm->lanes.candidates[lane];
    swarm->candidates[lane] = swarm->lanes.candidates[lane];
    if (swarm->lanes.culprit[lane]) {
        swarm->busy &= ~(1U << lane);
        note_failure(swarm, lane);
        return true;
    }
    if (swarm->lanes.pick[lane] != NO_PICK)
        return progress || guess(swarm, lane);
    if (progress) /* a full grid is a solution only once a whole sweep has passed it */
        return true;
    swarm->busy &= ~(1U << lane);
    return take_solution(swarm, lane);
}

static void run(Swarm *swarm)
{
    void (*sweep)(const Model *, Lanes *) = swarm_sweep_128;
#ifdef __x86_64__
    if (search_kernel() != &search_kernel_128)
        sweep = swarm_sweep_avx2;
#endif
    while (swarm->busy) {
        sweep(swarm->model, &swarm->lanes);
        FOR_EACH_BIT (lane, swarm->busy)
            if (!tend_lane(swarm, lane))
                return;
        fill_idle_lanes(swarm);
    }
}

nonet_status swarm_count(const Model *model, const DigitSet *start, const SolverJob *job,
                         SolverResult *result)
{
    Swarm swarm = {.model = model, .job = job, .result = result, .busy = 1};
    swarm.lanes.states = malloc(2 * (size_t)model->most_states * sizeof(LaneRow) + 1);
    if (!swarm.lanes.states)
        return NONET_ERROR_MEMORY;
    for (int cell = 0; cell < model->cell_count; cell++) {
        swarm.lanes.digits[cell][0] = (uint16_t)(start[cell] & model->start[cell]);
        swarm.candidates[0] += bits_count(swarm.lanes.digits[cell][0]);
    }
    set_first_weights(&swarm);
    run(&swarm);
    free(swarm.stack);
    free(swarm.lanes.states);
    return swarm.status;
}
