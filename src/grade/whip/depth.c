/* The depth of trial and error. A removal never spoils another, so any order gives the same depth,
 * and the cheapest trials go first. The solution only spares the trials that could never fail. */
#include "grade/whip/ratings.h"

#include "path/assess.h"
#include "techniques/shared/probe.h"

enum {
    DEPTH_BUDGET = 1000 * 1000 * 1000,
    NARROW_WIDTH = 6
};

typedef struct {
    Prober prober;
    Trial trial;
    int8_t solution[CELL_COUNT];
} Depth;

/* It stops once a cell is filled, since shallower trials may then do. */
static bool remove_by_nested_trials(Depth *depth, int nesting, int width)
{
    depth->prober.width = width;
    uint16_t ranked[CANDIDATE_COUNT];
    int count = probe_rank(&depth->prober, &depth->trial, ranked);
    int open_cells = depth->trial.open_cells;
    Digits stuck[CELL_COUNT] = {0};
    bool removed = false;
    for (int i = 0; i < count && depth->trial.open_cells == open_cells; i++) {
        bool is_true = depth->solution[candidate_cell(ranked[i])] == candidate_digit(ranked[i]);
        if (!is_true && probe_unless_stuck(&depth->prober, &depth->trial, ranked[i], nesting,
                                           stuck) == PROBE_BROKEN)
            removed = trial_deny(&depth->trial, ranked[i]);
    }
    return removed;
}

static bool remove_some(Depth *depth, int levels)
{
    if (probe_remove_broken(&depth->prober, &depth->trial))
        return true;
    for (int nesting = 1; nesting < levels; nesting++)
        if ((nesting > 1 && remove_by_nested_trials(depth, nesting, NARROW_WIDTH)) ||
            remove_by_nested_trials(depth, nesting, CANDIDATE_COUNT))
            return true;
    return false;
}

int rating_depth(const Position *start, Workspace *work)
{
    work_set_budget(work, DEPTH_BUDGET);
    Depth depth = {.prober = {.work = work}, .trial = trial_of(start)};
    trial_follow_singles(&depth.trial);
    if (!depth.trial.open_cells)
        return 0;
    position_solve(start, NULL, depth.solution, &work->status);

    int levels = 1;
    while (depth.trial.open_cells && !work->halted)
        levels += !remove_some(&depth, levels);
    return work->halted ? NONET_RATING_GAVE_UP : levels;
}
