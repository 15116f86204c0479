/* The scheduler for many jobs whose answers do not depend on the order of the search.
 *
 * States wait outside the lanes, in two queues. A round fills every lane from one queue, sweeps
 * until most have halted, and moves them all out again. So nothing is done for one lane alone that
 * a vector could do for all: not the moves, not the choice of a guess, and not making it.
 *
 *                      +-----------------------------------+
 *     new job --> moving --+                               | moving
 *                      ^   +--> in --> sweeps --> out -----+-------------> solved
 *       a job's forks -+   |                               | stalled       dead
 *             ^            +-- guess <-- in <-- stalled <--+
 *             +------------------+
 *
 * Each job is searched depth first. When jobs run short, several branches of one go round at once.
 */
#pragma once

#include "search/guess_lanes.h"
#include "search/many.h"
#include "search/transpose.h"

enum {
    /* A state's values after its cells. A fork is cut down, to these digits at this spot, only once
     * it is in a lane. Any other state has no such digits. */
    PROGRESS = CELL_COUNT,
    FORK_SPOT,
    FORK_DIGITS,
    STATE_LENGTH = (FORK_DIGITS / SQUARE + 1) * SQUARE,

    /* With so many going round, one of the two queues can always fill the lanes. */
    CIRCLING = 2 * VECTOR_WIDTH,

    /* Moving every state out and in costs about a sweep, so it waits for all but these to halt. */
    EIGHTHS_LEFT_MOVING = 3,

    STATE_COUNT = 1024,
    STATES_TO_SPARE = STATE_COUNT / 4, /* kept for going deeper, rather than wider */

    /* Guesses without a solution, before a job is left to the crew's ways with sparse grids. */
    MILL_PATIENCE = 1 << 14
};
_Static_assert((int)CIRCLING <= SLOT_COUNT, "each state that goes round may be a job of its own");

typedef struct Task Task;

typedef struct State {
    _Alignas(64) uint16_t values[STATE_LENGTH];
    Task *task;
    struct State *below; /* on a stack of forks */
} State;

struct Task {
    Job *job;
    State *forks, *solution;
    int circling;
    int patience;
    bool over; /* its states that still go round are dropped when they halt */
};

typedef struct {
    uint16_t *each[CIRCLING + VECTOR_WIDTH]; /* the values of each state */
    int count;
} Queue;

typedef struct {
    _Alignas(64) uint16_t lanes[STATE_LENGTH * VECTOR_WIDTH];
    const Client *client;
    Slots *slots;
    Queue moving, stalled;
    int unused_count;
    uint64_t guesses;
    Task *ended[CIRCLING]; /* in this round */
    int ended_count;
    bool hasty; /* the latest job to end was, or had several solutions */
    Task tasks[CIRCLING];
    State idle; /* what lanes hold when a queue cannot fill them */
    State states[STATE_COUNT], *unused[STATE_COUNT];
} Mill;

ALWAYS_INLINE State *new_state(Mill *mill, Task *task)
{
    State *state = mill->unused[--mill->unused_count];
    state->task = task;
    return state;
}

ALWAYS_INLINE void free_state(Mill *mill, State *state)
{
    mill->unused[mill->unused_count++] = state;
}

ALWAYS_INLINE void enqueue(Queue *queue, State *state)
{
    queue->each[queue->count++] = state->values;
}

/* False if the client closes the slot. */
ALWAYS_INLINE bool ask_for_job(Mill *mill, Job *job)
{
    if (mill->client->start(mill->client->context, job))
        return true;
    mill->slots->closed |= (SlotSet)1 << job->slot;
    return false;
}

ALWAYS_INLINE void start_task(Mill *mill, Task *task)
{
    Job *job = task->job;
    job->found = 0;
    *task = (Task){.job = job, .circling = 1, .patience = MILL_PATIENCE};
    State *root = new_state(mill, task);
    memcpy(root->values, job->node.cells, sizeof job->node.cells);
    root->values[PROGRESS] = UNKNOWN_PROGRESS;
    root->values[FORK_SPOT] = NO_SPOT;
    root->values[FORK_DIGITS] = 0;
    enqueue(&mill->moving, root);
}

ALWAYS_INLINE void resume_fork(Mill *mill, Task *task)
{
    enqueue(&mill->moving, task->forks);
    task->forks = task->forks->below;
    task->circling++;
}

ALWAYS_INLINE void call_off(Mill *mill, Task *task)
{
    task->over = true;
    for (State *fork; (fork = task->forks);) {
        task->forks = fork->below;
        free_state(mill, fork);
    }
}

ALWAYS_INLINE bool is_stuck_task(const Task *task)
{
    return task->over && task->job->found < task->job->limit;
}

/* In three passes, since a processor stalls on reading a grid in other pieces than it has just
 * written it. */
ALWAYS_INLINE void replace_ended_tasks(Mill *mill)
{
    Task **ended = mill->ended, **end = ended + mill->ended_count, **renewed = ended;
    for (Task **each = ended; each < end; each++) {
        Job *job = (*each)->job;
        State *solution = (*each)->solution;
        if (solution && job->wants_solution && !is_stuck_task(*each))
            memcpy(job->node.cells, solution->values, sizeof job->node.cells);
        if (solution)
            free_state(mill, solution);
    }
    for (Task **each = ended; each < end; each++) {
        Job *job = (*each)->job;
        if (is_stuck_task(*each)) {
            mill->slots->stuck |= (SlotSet)1 << job->slot;
            continue;
        }
        mill->hasty = job->hasty || job->found > 1;
        mill->client->finish(mill->client->context, job);
        if (ask_for_job(mill, job))
            *renewed++ = *each;
    }
    for (Task **each = ended; each < renewed; each++)
        start_task(mill, *each);
    mill->ended_count = 0;
}

/* One of the task's states has stopped going round. */
ALWAYS_INLINE void end_branch(Mill *mill, Task *task)
{
    if (--task->circling)
        return;
    if (task->forks)
        resume_fork(mill, task);
    else
        mill->ended[mill->ended_count++] = task;
}

ALWAYS_INLINE void drop_state(Mill *mill, State *state)
{
    free_state(mill, state);
    end_branch(mill, state->task);
}

ALWAYS_INLINE void take_solution(Mill *mill, State *state)
{
    Task *task = state->task;
    if (!task->over && ++task->job->found == task->job->limit)
        call_off(mill, task);
    task->patience = MILL_PATIENCE;
    if (task->solution)
        free_state(mill, state);
    else
        task->solution = state;
    end_branch(mill, task);
}

ALWAYS_INLINE uint16_t *lanes_value(Mill *mill, int value)
{
    return mill->lanes + value * VECTOR_WIDTH;
}

ALWAYS_INLINE void narrow_lanes(Mill *mill, Spots spots, Vector digits)
{
    Vector placed = narrow_spots(mill->lanes, spots, digits);
    vector_store(lanes_value(mill, PROGRESS), vector_load(lanes_value(mill, PROGRESS)) + placed);
}

ALWAYS_INLINE void narrow_forks(Mill *mill)
{
    Vector digits = vector_load(lanes_value(mill, FORK_DIGITS));
    if (vector_is_all_zero(digits))
        return;
    narrow_lanes(mill, spots_of(vector_load(lanes_value(mill, FORK_SPOT))), digits);
    vector_store(lanes_value(mill, FORK_SPOT), vector_of(NO_SPOT));
    vector_store(lanes_value(mill, FORK_DIGITS), vector_of(0));
}

/* Each lane takes the lowest digit of a cell, and will come out as a new state. The state that went
 * in stays behind, as a fork for the other digits. Returns the lanes whose job is over. */
ALWAYS_INLINE LaneSet guess_in_lanes(Mill *mill, uint16_t **states, LaneSet busy)
{
    Vector chosen = (mill->hasty ? narrowest_cells : weightiest_cells)(mill->lanes);
    Spots spots = spots_of(chosen);
    Vector digits = digits_at_spots(mill->lanes, spots), others = digits & (digits - 1);

    /* Where the last eliminations filled the grid, the sweep will judge it with no guess. */
    Vector is_open = ~vector_is_zero(others);
    spots.box |= ~is_open;
    narrow_lanes(mill, spots, (digits ^ others) & is_open);

    uint16_t fork_spots[VECTOR_WIDTH], fork_digits[VECTOR_WIDTH];
    vector_store(fork_spots, chosen);
    vector_store(fork_digits, others);
    LaneSet open = busy & vector_bits(is_open), over = 0;
    bool is_full = mill->unused_count <= CIRCLING + VECTOR_WIDTH;
    mill->guesses += (uint64_t)bits_count(open);
    FOR_EACH_BIT (lane, open) {
        State *fork = (State *)states[lane];
        Task *task = fork->task;
        if (task->over || !task->patience-- || is_full) {
            call_off(mill, task);
            over |= 1U << lane;
            continue;
        }
        fork->values[FORK_SPOT] = fork_spots[lane];
        fork->values[FORK_DIGITS] = fork_digits[lane];
        fork->below = task->forks;
        task->forks = fork;
        states[lane] = new_state(mill, task)->values;
    }
    return over;
}

/* A lane that has died goes on with nonsense in it, so only its first verdict counts. */
ALWAYS_INLINE Halts sweep_until_most_halt(Mill *mill, LaneSet busy, LaneSet dead)
{
    for (;;) {
        Halts halts = sweep_lanes(mill->lanes, lanes_value(mill, PROGRESS), busy & ~dead);
        dead = halts.dead |= dead;
        if (bits_count(busy & ~(dead | halts.solved | halts.stalled)) * 8 <=
            bits_count(busy) * EIGHTHS_LEFT_MOVING)
            return halts;
    }
}

ALWAYS_INLINE void turn(Mill *mill)
{
    bool guessing = mill->stalled.count > mill->moving.count;
    Queue *queue = guessing ? &mill->stalled : &mill->moving;
    int count = queue->count < VECTOR_WIDTH ? queue->count : VECTOR_WIDTH;
    queue->count -= count;
    uint16_t *states[VECTOR_WIDTH];
    memcpy((void *)states, (void *)(queue->each + queue->count), sizeof states);
    for (int lane = count; lane < VECTOR_WIDTH; lane++)
        states[lane] = mill->idle.values;

    LaneSet busy = UINT32_MAX >> (32 - count);
    transpose_in(states, mill->lanes, STATE_LENGTH);
    LaneSet over = 0;
    if (guessing)
        over = guess_in_lanes(mill, states, busy);
    else
        narrow_forks(mill);
    Halts halts = sweep_until_most_halt(mill, busy, over);
    transpose_out(mill->lanes, states, STATE_LENGTH);

    int moving = mill->moving.count, stalled = mill->stalled.count;
    LaneSet unhalted = busy & ~(halts.dead | halts.solved | halts.stalled);
    UNROLLED
    for (int lane = 0; lane < VECTOR_WIDTH; lane++) {
        mill->moving.each[moving] = mill->stalled.each[stalled] = states[lane];
        moving += bits_has(unhalted, lane);
        stalled += bits_has(halts.stalled, lane);
    }
    mill->moving.count = moving;
    mill->stalled.count = stalled;
    FOR_EACH_BIT (lane, halts.solved)
        take_solution(mill, (State *)states[lane]);
    FOR_EACH_BIT (lane, halts.dead)
        drop_state(mill, (State *)states[lane]);
    replace_ended_tasks(mill);
}

ALWAYS_INLINE int room_to_circle(const Mill *mill)
{
    return CIRCLING - mill->moving.count - mill->stalled.count;
}

ALWAYS_INLINE void share_forks(Mill *mill)
{
    for (Task *task = mill->tasks; task < mill->tasks + CIRCLING && room_to_circle(mill); task++)
        if (task->forks)
            resume_fork(mill, task);
    for (Task *task = mill->tasks; task < mill->tasks + CIRCLING && room_to_circle(mill); task++)
        while (task->forks && room_to_circle(mill))
            resume_fork(mill, task);
}

static inline nonet_status mill_run(const Client *client, Slots *slots)
{
    Mill mill;
    memset(&mill, 0, offsetof(Mill, states));
    mill.client = client;
    mill.slots = slots;
    for (int i = STATE_COUNT - 1; i >= 0; i--)
        free_state(&mill, &mill.states[i]);
    for (int slot = 0; slot < CIRCLING; slot++) {
        mill.tasks[slot].job = &slots->jobs[slot];
        if (!(slots->closed >> slot & 1) && ask_for_job(&mill, &slots->jobs[slot]))
            start_task(&mill, &mill.tasks[slot]);
    }

    for (uint64_t next_report = GUESSES_PER_REPORT; room_to_circle(&mill) < CIRCLING;) {
        turn(&mill);
        if (room_to_circle(&mill) && mill.unused_count > STATES_TO_SPARE)
            share_forks(&mill);
        if (mill.guesses >= next_report) {
            next_report = mill.guesses + GUESSES_PER_REPORT;
            if (!monitor_continue(client->monitor, mill.guesses))
                return NONET_CANCELLED;
        }
    }
    return NONET_OK;
}
