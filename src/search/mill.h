/* The scheduler for many jobs whose answers do not depend on the order of the search.
 *
 * States wait outside the lanes, in two queues. A round fills every lane from one queue, sweeps
 * until most have halted, and moves them all out again. So nothing is done for one lane alone that
 * a vector could do for all: not the moves, and not the choice of a guess.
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
    PROGRESS = CELL_COUNT, /* its place among a state's values */
    STATE_LENGTH = (PROGRESS / SQUARE + 1) * SQUARE,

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
    struct State *below; /* on a stack of forks, or of unused states */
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
    State *unused;
    int unused_count, fresh_count;
    uint64_t guesses;
    bool hasty; /* the latest job to end was, or had several solutions */
    Task tasks[CIRCLING];
    State idle; /* what lanes hold when a queue cannot fill them */
    State states[STATE_COUNT];
} Mill;

ALWAYS_INLINE State *new_state(Mill *mill, Task *task)
{
    State *state = mill->unused;
    if (state)
        mill->unused = state->below;
    else
        state = &mill->states[mill->fresh_count++];
    mill->unused_count--;
    state->task = task;
    return state;
}

ALWAYS_INLINE void free_state(Mill *mill, State *state)
{
    state->below = mill->unused;
    mill->unused = state;
    mill->unused_count++;
}

ALWAYS_INLINE void enqueue(Queue *queue, State *state)
{
    queue->each[queue->count++] = state->values;
}

ALWAYS_INLINE void start_task(Mill *mill, Task *task)
{
    Job *job = task->job;
    if (!mill->client->start(mill->client->context, job)) {
        mill->slots->closed |= (SlotSet)1 << job->slot;
        return;
    }
    job->found = 0;
    *task = (Task){.job = job, .circling = 1, .patience = MILL_PATIENCE};
    State *root = new_state(mill, task);
    memcpy(root->values, job->node.cells, sizeof job->node.cells);
    root->values[PROGRESS] = UNKNOWN_PROGRESS;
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

ALWAYS_INLINE void finish_task(Mill *mill, Task *task)
{
    Job *job = task->job;
    bool is_stuck = task->over && job->found < job->limit;
    if (task->solution) {
        if (job->wants_solution && !is_stuck)
            memcpy(job->node.cells, task->solution->values, sizeof job->node.cells);
        free_state(mill, task->solution);
    }
    if (is_stuck) {
        mill->slots->stuck |= (SlotSet)1 << job->slot;
        return;
    }
    mill->hasty = job->hasty || job->found > 1;
    mill->client->finish(mill->client->context, job);
    start_task(mill, task);
}

/* One of the task's states has stopped going round. */
ALWAYS_INLINE void end_branch(Mill *mill, Task *task)
{
    if (--task->circling)
        return;
    if (task->forks)
        resume_fork(mill, task);
    else
        finish_task(mill, task);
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

/* The lane takes the cell's lowest digit, and a fork keeps the others. False if the job is over. */
ALWAYS_INLINE bool fork_lane(Mill *mill, int lane, State *state, Cell cell)
{
    Task *task = state->task;
    Digits digits = state->values[cell], lowest = digits & -digits;
    if (digits == lowest)
        return true; /* the last eliminations filled the grid, and the next sweep will judge it */
    if (task->over || !task->patience-- || mill->unused_count <= CIRCLING) {
        call_off(mill, task);
        return false;
    }
    State *fork = new_state(mill, task);
    memcpy(fork->values, state->values, sizeof fork->values);
    fork->values[PROGRESS] += state_narrow(fork->values, 1, cell, digits ^ lowest);
    fork->below = task->forks;
    task->forks = fork;
    mill->lanes[PROGRESS * VECTOR_WIDTH + lane] +=
        state_narrow(mill->lanes + lane, VECTOR_WIDTH, cell, lowest);
    mill->guesses++;
    return true;
}

/* Returns the lanes whose job is over. */
ALWAYS_INLINE LaneSet fork_lanes(Mill *mill, uint16_t *const *states, int count)
{
    uint16_t cells[VECTOR_WIDTH];
    vector_store(cells, (mill->hasty ? narrowest_cells : weightiest_cells)(mill->lanes));
    LaneSet over = 0;
    for (int lane = 0; lane < count; lane++)
        if (!fork_lane(mill, lane, (State *)states[lane], cells[lane]))
            over |= 1U << lane;
    return over;
}

/* A lane that has died goes on with nonsense in it, so only its first verdict counts. */
ALWAYS_INLINE Halts sweep_until_most_halt(Mill *mill, LaneSet busy, LaneSet dead)
{
    for (;;) {
        Halts halts = sweep_lanes(mill->lanes, mill->lanes + PROGRESS * VECTOR_WIDTH, busy & ~dead);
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
    Halts halts = sweep_until_most_halt(mill, busy, guessing ? fork_lanes(mill, states, count) : 0);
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
    mill.unused_count = STATE_COUNT;
    for (int slot = 0; slot < CIRCLING; slot++) {
        mill.tasks[slot].job = &slots->jobs[slot];
        if (!(slots->closed >> slot & 1))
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
