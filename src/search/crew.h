/* The scheduler: depth-first search in sixteen lanes, each with a stack of its own.
 *
 * After each sweep, a lane that stalled guesses and stacks the other branch, and a lane that died
 * or found a solution takes a branch from its stack. With an empty stack it starts the next job or,
 * when there is none, takes over the oldest branch of a lane that is still at work. */
#pragma once

#include <assert.h>

#include "search/guess.h"
#include "search/lanes.h"

enum {
    ALL_LANES = (1 << LANE_COUNT) - 1,

    /* Most puzzles are over within a few guesses, too soon to repay weighing every choice. A hard
     * one has few choices at first anyway. */
    EARLY_GUESSES = 8,
    EARLY_CHOICES = 8,

    /* Guesses without a solution before a job counts as stuck. The hardest puzzles of givens take
     * some hundreds, and those of pencil marks some thousands. */
    PATIENCE = 8192
};

/* The branch not taken: a stalled node, with one cell to be cut down to `digits`. */
typedef struct {
    _Alignas(16) Node node;
    uint16_t progress;
    Digits digits;
    uint8_t cell;
    int16_t candidate;
} Fork;

typedef struct {
    Job job;
    LaneSet lanes;
    uint64_t fruitless_guesses;
} Slot;

typedef struct {
    Slot *slot;
    int bottom, top;  /* its stack, of which others may have taken the forks below bottom */
    Candidate latest; /* its last guess, or the one that it has just denied */
} Worker;

typedef struct {
    Lanes lanes;
    const Client *client;
    LaneSet busy;
    uint64_t guesses;
    Worker workers[LANE_COUNT];
    Slot slots[LANE_COUNT];
    Blame blames[LANE_COUNT]; /* by slot, and kept only while its job is stuck */

    /* A fork stays stacked while its cell is filled the other way, so 81 is as deep as it gets. */
    Fork forks[CELL_COUNT][LANE_COUNT];
} Crew;

ALWAYS_INLINE bool is_stuck(const Slot *slot)
{
    return slot->fruitless_guesses >= PATIENCE;
}

ALWAYS_INLINE void enlist(Crew *crew, int lane, Slot *slot)
{
    assert(!bits_has(crew->busy, lane));
    crew->workers[lane] = (Worker){.slot = slot};
    slot->lanes |= 1U << lane;
    crew->busy |= 1U << lane;
}

ALWAYS_INLINE void start_job(Crew *crew, int lane, Slot *slot)
{
    if (!crew->client->start(crew->client->context, &slot->job))
        return;
    slot->job.found = 0;
    slot->fruitless_guesses = 0;
    enlist(crew, lane, slot);
    lane_put(&crew->lanes, lane, &slot->job.node);
}

ALWAYS_INLINE void take_fork(Crew *crew, int lane, const Fork *fork)
{
    lane_put(&crew->lanes, lane, &fork->node);
    lane_narrow(&crew->lanes, lane, fork->cell, fork->digits, fork->progress);
    crew->workers[lane].latest = fork->candidate;
}

ALWAYS_INLINE Guess choose_guess(Crew *crew, Worker *worker, const Node *node, const Survey *survey)
{
    Slot *slot = worker->slot;
    slot->fruitless_guesses++;
    if (is_stuck(slot)) {
        Blame *blame = &crew->blames[slot->job.slot];
        if (slot->fruitless_guesses == PATIENCE)
            *blame = (Blame){0};
        Guess guess;
        if (blame_choose(blame, node, &guess))
            return guess;
    }
    if (slot->job.hasty || slot->job.found > 1)
        return guess_in(node, cells_first(survey->narrowest));
    int choices = slot->fruitless_guesses <= EARLY_GUESSES ? EARLY_CHOICES : CELL_COUNT;
    return guess_in(node, weightiest_cell(node, survey, choices));
}

/* False if the lane turns out to be dead. */
ALWAYS_INLINE bool branch(Crew *crew, int lane)
{
    Worker *worker = &crew->workers[lane];
    assert(worker->bottom <= worker->top && worker->top < CELL_COUNT);
    Fork *fork = &crew->forks[worker->top][lane];
    lane_get(&crew->lanes, lane, &fork->node);
    Survey survey;
    if (!survey_node(&fork->node, &survey))
        return true; /* the last eliminations filled the grid, and the next sweep will judge it */
    if (is_stuck(worker->slot) && blame_finds_shortage(&fork->node))
        return false;

    Guess guess = choose_guess(crew, worker, &fork->node, &survey);
    fork->progress = *lane_progress(&crew->lanes, lane);
    fork->cell = (uint8_t)guess.cell;
    fork->digits = fork->node.cells[guess.cell] ^ digit_bit(guess.digit);
    worker->latest = candidate_at(guess.cell, guess.digit);
    fork->candidate = (int16_t)worker->latest;
    worker->top++;
    crew->guesses++;
    lane_narrow(&crew->lanes, lane, guess.cell, digit_bit(guess.digit), fork->progress);
    return true;
}

/* Returns the lanes whose job this solution ends. */
ALWAYS_INLINE LaneSet record_solution(Crew *crew, int lane)
{
    const Client *client = crew->client;
    Slot *slot = crew->workers[lane].slot;
    Job *job = &slot->job;
    if (!job->found && job->wants_solution)
        lane_get(&crew->lanes, lane, &job->node);
    slot->fruitless_guesses = 0;
    bool goes_on = ++job->found < job->limit;
    if (client->solution) {
        Node solution;
        lane_get(&crew->lanes, lane, &solution);
        goes_on &= client->solution(client->context, job, &solution);
    }
    if (goes_on)
        return 0;
    FOR_EACH_BIT (each, slot->lanes)
        crew->workers[each].top = crew->workers[each].bottom;
    return slot->lanes;
}

ALWAYS_INLINE void backtrack(Crew *crew, int lane)
{
    Worker *worker = &crew->workers[lane];
    Slot *slot = worker->slot;
    if (is_stuck(slot))
        blame_add(&crew->blames[slot->job.slot], worker->latest);
    if (worker->top > worker->bottom) {
        take_fork(crew, lane, &crew->forks[--worker->top][lane]);
        return;
    }
    crew->busy &= ~(1U << lane);
    slot->lanes &= ~(1U << lane);
    if (slot->lanes)
        return;
    if (crew->client->finish)
        crew->client->finish(crew->client->context, &slot->job);
    start_job(crew, lane, slot);
}

/* The oldest fork of a stack is the nearest to the root, and so likely the most work. */
ALWAYS_INLINE void share_work(Crew *crew)
{
    LaneSet idle = ALL_LANES & ~crew->busy, donors = 0;
    FOR_EACH_BIT (lane, crew->busy) {
        const Worker *worker = &crew->workers[lane];
        donors |= (LaneSet)((worker->top > worker->bottom) & worker->slot->job.shared) << lane;
    }
    while (idle && donors) {
        int lane = bits_pop(&idle), donor = bits_pop(&donors);
        Worker *worker = &crew->workers[donor];
        enlist(crew, lane, worker->slot);
        take_fork(crew, lane, &crew->forks[worker->bottom++][donor]);
    }
}

ALWAYS_INLINE void advance(Crew *crew)
{
    Halts halts = lanes_sweep(&crew->lanes, crew->busy);
    assert(!(halts.dead & halts.solved) && !(halts.stalled & (halts.dead | halts.solved)));
    LaneSet ended = 0;
    FOR_EACH_BIT (lane, halts.solved)
        if (!bits_has(ended, lane))
            ended |= record_solution(crew, lane);
    FOR_EACH_BIT (lane, halts.stalled & ~ended)
        if (!branch(crew, lane))
            halts.dead |= 1U << lane;
    FOR_EACH_BIT (lane, halts.dead | halts.solved | ended)
        backtrack(crew, lane);
    if (crew->busy != ALL_LANES)
        share_work(crew);
}

static inline nonet_status crew_run(const Client *client)
{
    Crew crew;
    memset(&crew.lanes, 0, sizeof crew.lanes);
    crew.client = client;
    crew.busy = 0;
    crew.guesses = 0;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        crew.slots[lane] = (Slot){.job.slot = lane};
        start_job(&crew, lane, &crew.slots[lane]);
    }

    uint64_t next_report = GUESSES_PER_REPORT;
    while (crew.busy) {
        advance(&crew);
        if (client->guess_limit && crew.guesses > client->guess_limit)
            return NONET_ERROR_LIMIT;
        if (crew.guesses >= next_report) {
            next_report = crew.guesses + GUESSES_PER_REPORT;
            if (!monitor_continue(client->monitor, crew.guesses))
                return NONET_CANCELLED;
        }
    }
    return NONET_OK;
}
