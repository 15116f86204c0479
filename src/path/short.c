/* A path is handled here as its key steps: those that are not singles. Singles are free, and are
 * played whenever there is one. Several paths are tried, each is pruned, and the shortest wins. */
#include "path/short.h"

#include <limits.h>

#include "proof/proof.h"

typedef struct {
    Ladder singles;
    Ladder basics;   /* up to the medium level, to see what a step opens up */
    Ladder surveyed; /* cheap enough to list in full at every position */
    Ladder whole;
    const Position *start; /* with its singles played */
    Workspace *work;
} Shortener;

static bool is_single(Technique technique)
{
    return technique_info(technique)->family == FAMILY_SINGLES;
}

static void play(const Shortener *shortener, const Step *step, Position *pos)
{
    step_apply(step, pos);
    ladder_climb(&shortener->singles, pos, shortener->work, NULL);
}

static void keep(const Shortener *shortener, StepList *list, Step *step)
{
    if (!step_list_take(list, step))
        work_out_of_memory(shortener->work);
}

typedef enum {
    STEP_HOLDS,
    STEP_IS_SPENT,
    STEP_FAILS
} Replayed;

/* Cuts a step down to the deductions that are still open, and asks whether its proof stands. */
static Replayed replay(const Position *pos, Step *step, Workspace *work)
{
    candidates_keep(&step->place, &pos->candidates);
    candidates_keep(&step->eliminate, &pos->candidates);
    if (candidates_empty(&step->place) && candidates_empty(&step->eliminate))
        return STEP_IS_SPENT;
    Fault fault = proof_check(pos, step);
    if (fault == proof_lacks_memory)
        work_out_of_memory(work);
    return fault ? STEP_FAILS : STEP_HOLDS;
}

/* Plays the key steps whose proofs hold without step `left_out`, and marks them. Those that needed
 * it fall away with it. Returns whether the rest still solve the puzzle. */
static bool solves_without(const Shortener *shortener, const StepList *keys, int left_out,
                           bool *used)
{
    Position pos = *shortener->start;
    for (int i = 0; i < keys->count; i++) {
        Step view = keys->each[i];
        used[i] = i != left_out && replay(&pos, &view, shortener->work) == STEP_HOLDS;
        if (used[i])
            play(shortener, &view, &pos);
    }
    return position_solved(&pos);
}

static void prune(const Shortener *shortener, StepList *keys)
{
    bool used[CANDIDATE_COUNT]; /* every step settles a candidate, so there are no more steps */
    for (int left_out = keys->count - 1; left_out >= 0; left_out--) {
        if (left_out >= keys->count || !solves_without(shortener, keys, left_out, used))
            continue;
        int kept = 0;
        for (int i = 0; i < keys->count; i++) {
            if (used[i])
                keys->each[kept++] = keys->each[i];
            else
                step_free(&keys->each[i]);
        }
        keys->count = kept;
    }
}

/* What is left to do after a step: the candidates that remain once `basic_steps` further basic
 * steps are played. Each of those is charged `fee`, so that the step that needs fewest wins. */
typedef struct {
    int basic_steps, fee;
} Outlook;

static int work_left(const Shortener *shortener, Outlook outlook, const Position *before,
                     const Step *step)
{
    Position pos = *before;
    play(shortener, step, &pos);
    int best = candidates_count(&pos.candidates);
    StepList next = {0};
    for (int taken = 1; taken <= outlook.basic_steps && best > 0; taken++) {
        if (!ladder_next(&shortener->basics, &pos, shortener->work, WANT_FIRST, &next))
            break;
        play(shortener, &next.each[next.count - 1], &pos);
        int left = candidates_count(&pos.candidates) + taken * outlook.fee;
        best = left < best ? left : best;
    }
    step_list_free(&next);
    return best;
}

static void survey(const Shortener *shortener, const Position *pos, StepList *offers)
{
    workspace_forget(shortener->work);
    for (int i = 0; i < shortener->surveyed.count; i++)
        if (!is_single(shortener->surveyed.rungs[i]))
            ladder_try(shortener->surveyed.rungs[i], pos, shortener->work, WANT_ALL, offers);
    if (offers->count == 0)
        ladder_next(&shortener->whole, pos, shortener->work, WANT_FIRST, offers);
}

/* Offers come easiest first, so one that does no more than an earlier one is never better. */
static bool is_outdone(const StepList *offers, int index)
{
    const Step *step = &offers->each[index];
    for (int i = 0; i < index; i++)
        if (candidates_within(&step->eliminate, &offers->each[i].eliminate) &&
            candidates_within(&step->place, &offers->each[i].place))
            return true;
    return false;
}

/* Always takes the step that opens the puzzle most. Returns whether that solves it. */
static bool walk_greedily(const Shortener *shortener, Outlook outlook, StepList *keys)
{
    Position pos = *shortener->start;
    StepList offers = {0};
    while (!position_solved(&pos) && shortener->work->status == NONET_OK) {
        step_list_truncate(&offers, 0);
        survey(shortener, &pos, &offers);
        Step *best = NULL;
        int least = INT_MAX;
        for (int i = 0; i < offers.count && least > 0; i++) {
            int left = is_outdone(&offers, i)
                           ? INT_MAX
                           : work_left(shortener, outlook, &pos, &offers.each[i]);
            if (left < least) {
                least = left;
                best = &offers.each[i];
            }
        }
        if (!best)
            break;
        play(shortener, best, &pos);
        keep(shortener, keys, best);
    }
    step_list_free(&offers);
    return position_solved(&pos);
}

static Shortener shortener_for(const Ladder *ladder, Level level, Workspace *work)
{
    Shortener shortener = {.whole = ladder_up_to(ladder, level), .work = work};
    shortener.basics = ladder_up_to(&shortener.whole, LEVEL_MEDIUM);
    shortener.surveyed = ladder_up_to(&shortener.whole, LEVEL_MASTER);
    for (int i = 0; i < shortener.whole.count; i++)
        if (is_single(shortener.whole.rungs[i]))
            shortener.singles.rungs[shortener.singles.count++] = shortener.whole.rungs[i];
    return shortener;
}

static void fill_in_singles(const Shortener *shortener, Position pos, StepList *keys,
                            StepList *path)
{
    ladder_climb(&shortener->singles, &pos, shortener->work, path);
    for (int i = 0; i < keys->count; i++) {
        Step *key = &keys->each[i];
        if (replay(&pos, key, shortener->work) == STEP_IS_SPENT)
            continue;
        step_apply(key, &pos);
        keep(shortener, path, key);
        ladder_climb(&shortener->singles, &pos, shortener->work, path);
    }
}

void path_shorten(const Ladder *ladder, const Position *start, Workspace *work, StepList *path)
{
    static const Outlook outlooks[] = {{.basic_steps = 6, .fee = 4}, {.basic_steps = 0}};

    Shortener shortener = shortener_for(ladder, path_level(path), work);
    Position opening = *start;
    ladder_climb(&shortener.singles, &opening, work, NULL);
    shortener.start = &opening;

    StepList shortest = {0};
    for (int i = 0; i < path->count; i++)
        if (!is_single(path->each[i].technique))
            keep(&shortener, &shortest, &path->each[i]);
    prune(&shortener, &shortest);

    for (int i = 0; i < COUNT_OF(outlooks) && shortest.count > 1; i++) {
        StepList keys = {0};
        if (walk_greedily(&shortener, outlooks[i], &keys)) {
            prune(&shortener, &keys);
            if (keys.count < shortest.count) {
                StepList longer = shortest;
                shortest = keys;
                keys = longer;
            }
        }
        step_list_free(&keys);
    }
    step_list_truncate(path, 0);
    fill_in_singles(&shortener, *start, &shortest, path);
    step_list_free(&shortest);
}
