#include "path/route.h"

#include <stdlib.h>

#include "proof/proof.h"

enum {
    WORK_A_TRUTH_CHECKED = 100,
    PRUNING_BUDGET = 100 * 1000 * 1000
};

/* What a list of steps is replayed with: the free steps that come between its own. */
typedef void Filler(const Quest *quest, Position *pos);

typedef struct {
    Position before;
    bool used;
} Stop;

int route_cost(const StepList *route)
{
    int cost = 0;
    for (int i = 0; i < route->count; i++)
        cost += step_size(&route->each[i]);
    return cost;
}

bool step_replays(const Position *pos, Step *step, Workspace *work)
{
    if (!step_keep_open(step, pos))
        return false;
    if (technique_info(step->technique)->assumes == ASSUME_GUESS)
        return true;
    work->spent += (uint64_t)step_size(step) * WORK_A_TRUTH_CHECKED;
    Fault fault = proof_check(pos, step);
    if (fault == proof_lacks_memory)
        work_out_of_memory(work);
    return !fault;
}

/* A net is slow to check, but it reads nothing except its truths. So with fewer deductions made
 * before it, it stands if they have gained no candidate, and hardly ever otherwise. */
static bool still_holds(Step *step, const Position *then, const Position *now, Workspace *work)
{
    if (step->technique != TECHNIQUE_FORCING_NET && step->technique != TECHNIQUE_NESTED_FORCING_NET)
        return step_replays(now, step, work);
    for (int i = 0; i < step->truths.count; i++)
        if (constraint_size(now, step->truths.each[i]) !=
            constraint_size(then, step->truths.each[i]))
            return false;
    return true;
}

/* Plays on from step `left_out` without it, and marks the steps that hold. Those that needed it
 * fall away with it. Returns whether the rest reach the goal. */
static bool arrives_without(const Quest *quest, Filler *fill, const StepList *steps, int left_out,
                            Stop *stops)
{
    Position pos = stops[left_out].before;
    stops[left_out].used = false;
    for (int i = left_out + 1; i < steps->count; i++) {
        stops[i].used = false;
        if (quest_reached(quest, &pos))
            continue;
        Step view = steps->each[i];
        stops[i].used = still_holds(&view, &stops[i].before, &pos, quest->work);
        if (stops[i].used) {
            step_apply(&view, &pos);
            fill(quest, &pos);
        }
    }
    return quest_reached(quest, &pos);
}

static void note_stops(const Quest *quest, Filler *fill, StepList *steps, Stop *stops)
{
    Position pos = quest->start;
    for (int i = 0; i < steps->count; i++) {
        fill(quest, &pos);
        stops[i] = (Stop){pos, true};
        step_keep_open(&steps->each[i], &pos);
        step_apply(&steps->each[i], &pos);
    }
}

static void drop_unused(StepList *steps, int first, const Stop *stops)
{
    int kept = first;
    for (int i = first; i < steps->count; i++) {
        if (stops[i].used)
            steps->each[kept++] = steps->each[i];
        else
            step_free(&steps->each[i]);
    }
    steps->count = kept;
}

/* From the last step back, so that what only a dropped step needed is dropped in its turn. */
static void prune(const Quest *quest, Filler *fill, StepList *steps)
{
    Stop *stops = malloc(((size_t)steps->count + 1) * sizeof *stops);
    if (!stops) {
        work_out_of_memory(quest->work);
        return;
    }
    note_stops(quest, fill, steps, stops);
    Workspace *work = quest->work;
    uint64_t end = work->spent + work_allowance(work, PRUNING_BUDGET);
    for (int left_out = steps->count - 1;
         left_out >= 0 && work->spent < end && work->status == NONET_OK; left_out--) {
        if (arrives_without(quest, fill, steps, left_out, stops)) {
            drop_unused(steps, left_out, stops);
            note_stops(quest, fill, steps, stops);
        }
    }
    free(stops);
}

void route_prune(const Quest *quest, StepList *route)
{
    prune(quest, quest_settle, route);
}

/* Appends steps of the ladder, with `fill` between them unless it is NULL, until none applies. */
static void append_steps(const Quest *quest, const Ladder *ladder, Filler *fill, Position *pos,
                         StepList *steps)
{
    for (;;) {
        if (fill)
            fill(quest, pos);
        if (quest_reached(quest, pos) || !ladder_next(ladder, pos, quest->work, WANT_FIRST, steps))
            return;
        step_apply(&steps->each[steps->count - 1], pos);
    }
}

bool route_climb(const Quest *quest, const Ladder *ladder, StepList *route)
{
    Position pos = quest->start;
    append_steps(quest, ladder, quest_settle, &pos, route);
    return quest_reached(quest, &pos);
}

/* Moves the steps of `from` to `to`, with all that the ladder finds before and after each. */
static void interleave(const Quest *quest, const Ladder *ladder, Filler *fill, StepList *from,
                       StepList *to)
{
    Position pos = quest->start;
    append_steps(quest, ladder, fill, &pos, to);
    for (int i = 0; i < from->count; i++) {
        step_apply(&from->each[i], &pos);
        work_keep_step(quest->work, to, &from->each[i]);
        append_steps(quest, ladder, fill, &pos, to);
    }
    step_list_truncate(from, 0);
}

void route_tell(const Quest *quest, StepList *route, StepList *path)
{
    StepList steps = {0};
    interleave(quest, &quest->free, quest_play_singles, route, &steps);
    prune(quest, quest_play_singles, &steps);
    interleave(quest, &quest->singles, NULL, &steps, path);
    step_list_free(&steps);
}
