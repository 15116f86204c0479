/* A finder reports every deduction with its smallest step, but not every step, so to have tried all
 * that it reports proves nothing. Instead the solver is given an easier game: for the price of one
 * key of some size, it makes every deduction of every key up to that size. Whatever a real key
 * does, that move does too, and having fewer candidates is no handicap. So no real route is cheaper
 * than the cheapest way to win that game, which has only one move for each size. */
#include "path/lower_bound.h"

/* The step with the fewest truths may have a larger pattern than another with the same deduction,
 * so a pattern counts as no more than the smallest that is not a rectangle. */
enum {
    MOST_CELLS_COUNTED = 6
};

static int least_size_for(const Step *step)
{
    int cells = cells_count(step->cells);
    cells = cells < MOST_CELLS_COUNTED ? cells : MOST_CELLS_COUNTED;
    return cells > step->truths.count ? cells : step->truths.count;
}

/* False if the list may not be whole. A loop is reported with all its deductions only if a chain
 * somewhat longer than the loop is allowed. */
static bool list_keys(const Quest *quest, const Position *pos, int most, StepList *keys)
{
    Workspace *work = quest->work;
    workspace_forget(work);
    for (int i = 0; i < quest->keys.count; i++) {
        quest_list(quest, quest->keys.rungs[i], 2 * most, pos, keys);
        if (work->cut_short || work->status != NONET_OK || work->spent >= work->ceiling)
            return false;
    }
    return true;
}

/* Also true where the work runs out. */
static bool may_win(const Quest *quest, const Position *pos, int funds)
{
    if (quest_reached(quest, pos))
        return true;
    if (funds < quest->least_size)
        return false;
    StepList keys = {0};
    bool wins = !list_keys(quest, pos, funds, &keys);
    Position after = *pos;
    for (int size = 1; size <= funds && !wins; size++) {
        int left = candidates_count(&after.candidates);
        for (int i = 0; i < keys.count; i++)
            if (least_size_for(&keys.each[i]) == size)
                step_apply(&keys.each[i], &after);
        if (candidates_count(&after.candidates) == left)
            continue;
        quest_settle(quest, &after);
        wins = may_win(quest, &after, funds - size);
    }
    step_list_free(&keys);
    return wins;
}

bool no_route_costs_less(const Quest *quest, int cost, uint64_t budget)
{
    Workspace *work = quest->work;
    Position start = quest->start;
    quest_settle(quest, &start);
    work->ceiling = work->spent + work_allowance(work, budget);
    bool proved = cost == 0 || !may_win(quest, &start, cost - 1);
    work->ceiling = 0;
    return proved;
}
