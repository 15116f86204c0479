#include "path/hint.h"

#include "path/cheapest.h"

enum {
    RUN_BUDGET = 20 * 1000 * 1000,
    HINT_BUDGET = 1000 * 1000, /* where the run only settles a choice between steps */
    ABOUT_AS_EASY = 2 * RUNGS_A_TRUTH
};

/* Where basics alone give a digit, they are the keys, so that the fewest are shown. Returns
 * whether that is so. */
static bool charge_for_basics(Quest *quest)
{
    Position pos = quest->start;
    quest_settle(quest, &pos);
    if (!quest_reached(quest, &pos))
        return false;
    quest->keys = quest->free;
    quest->free.count = 0;
    quest->least_size = 1;
    return true;
}

static bool find_run(const Ladder *ladder, const Position *pos, uint64_t budget, Workspace *work,
                     StepList *steps)
{
    Ladder searched = ladder_up_to(ladder, LEVEL_MASTER);
    Quest quest = quest_new(pos, &searched, NULL, work);
    quest.to_digit = true;
    const Ladder *rungs = charge_for_basics(&quest) ? &quest.keys : ladder;
    StepList route = {0};
    bool found = route_climb(&quest, rungs, &route);
    if (found) {
        route_prune(&quest, &route);
        route_cheapen(&quest, budget, &route);
        route_tell(&quest, &route, steps);
    }
    step_list_free(&route);
    return found;
}

bool hint_to_digit(const Ladder *ladder, const Position *pos, Workspace *work, StepList *steps)
{
    return find_run(ladder, pos, RUN_BUDGET, work, steps);
}

/* The user's own order says what is easier, and leaves a choice only within one technique. */
static bool is_about_as_easy(const Ladder *ladder, const Step *step, const Step *easiest)
{
    if (ladder_place_of(ladder, easiest->technique) < ladder->ordered)
        return step->technique == easiest->technique;
    return technique_info(step->technique)->level <= technique_info(easiest->technique)->level &&
           step_effort(step) <= step_effort(easiest) + ABOUT_AS_EASY;
}

static bool has_singles(const Ladder *ladder)
{
    for (int i = 0; i < ladder->count; i++)
        if (is_single(ladder->rungs[i]))
            return true;
    return false;
}

bool hint_step(const Ladder *ladder, const Position *pos, Workspace *work, StepList *steps)
{
    if (!ease_next(ladder, pos, work, steps))
        return false;
    Step *easiest = &steps->each[steps->count - 1];
    if (!candidates_empty(&easiest->place) || !has_singles(ladder))
        return true;

    /* A hint must be quick, and a run that needs extreme techniques is not. */
    Ladder quick = ladder_up_to(ladder, LEVEL_MASTER);
    StepList run = {0};
    find_run(&quick, pos, HINT_BUDGET, work, &run);
    for (int i = 0; i < run.count; i++) {
        Step *step = &run.each[i];
        if (is_about_as_easy(ladder, step, easiest) && step_replays(pos, step, work)) {
            Step other = *easiest;
            *easiest = *step;
            *step = other;
            break;
        }
    }
    step_list_free(&run);
    return true;
}
