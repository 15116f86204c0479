#include "path/ease.h"

/* A deadly pattern is read before the truths that work on it. A larger one, such as a BUG's, is
 * taken in as a whole and not cell by cell. */
enum {
    MOST_CELLS_READ = 8
};

static int larger(int a, int b)
{
    return a > b ? a : b;
}

bool is_basic(Technique technique)
{
    const TechniqueInfo *info = technique_info(technique);
    return info->level <= LEVEL_MEDIUM || info->family == FAMILY_SUBSETS;
}

int step_size(const Step *step)
{
    return larger(step->truths.count, cells_count(step->cells));
}

int path_reading(const StepList *path)
{
    int reading = 0;
    for (int i = 0; i < path->count; i++)
        reading += is_basic(path->each[i].technique) ? 0 : step_size(&path->each[i]);
    return reading;
}

int step_effort(const Step *step)
{
    int cells = cells_count(step->cells);
    int read = step->truths.count + (cells < MOST_CELLS_READ ? cells : MOST_CELLS_READ);
    return technique_info(step->technique)->rung +
           (is_basic(step->technique) ? 0 : RUNGS_A_TRUTH * read);
}

/* One truth is a single or an intersection, two cells are a naked pair, and no deadly pattern is
 * smaller than a rectangle. */
static int least_read(const TechniqueInfo *info)
{
    int least = info->assumes == ASSUME_UNIQUE ? 4 : info->proof.kind == TRUTHS_CELLS ? 3 : 2;
    return larger(info->proof.fewest, least);
}

/* The last step came from this rung. A higher one may still have a step that is smaller by enough.
 * Extreme techniques are for when nothing else applies. */
static void seek_easier(const Ladder *ladder, int rung, const Position *pos, Workspace *work,
                        StepList *steps)
{
    int last = steps->count - 1;
    while (++rung < ladder->count) {
        const TechniqueInfo *info = technique_info(ladder->rungs[rung]);
        int least = step_effort(&steps->each[last]);
        int room = (least - 1 - info->rung) / RUNGS_A_TRUTH;
        if (info->level == LEVEL_EXTREME || info->rung >= least)
            return;
        if (!is_basic(ladder->rungs[rung]) && room < least_read(info))
            continue;
        if (ladder_try_within(ladder->rungs[rung], room, pos, work, WANT_FIRST, steps) &&
            step_effort(&steps->each[last + 1]) < least) {
            Step harder = steps->each[last];
            steps->each[last] = steps->each[last + 1];
            steps->each[last + 1] = harder;
        }
        step_list_truncate(steps, last + 1);
    }
}

bool ease_next(const Ladder *ladder, const Position *pos, Workspace *work, StepList *steps)
{
    if (!ladder_next(ladder, pos, work, WANT_FIRST, steps))
        return false;
    int rung = ladder_place_of(ladder, steps->each[steps->count - 1].technique);
    if (rung >= ladder->ordered)
        seek_easier(ladder, rung, pos, work, steps);
    return true;
}

void ease_climb(const Ladder *ladder, Position *pos, Workspace *work, StepList *steps)
{
    while (!position_solved(pos) && ease_next(ladder, pos, work, steps))
        step_apply(&steps->each[steps->count - 1], pos);
    workspace_forget(work);
}
