/* BxB: the least p for which trial and error solves the puzzle, with singles and braids of up to p
 * links inside each trial.
 *
 * No removal spoils a braid, inside a trial or outside. So each false candidate's trial is kept as
 * it stands, and taken up again when the puzzle has lost candidates or p has risen. The solution
 * only spares the trials that could never fail. */
#include "grade/whip/ratings.h"
#include "path/assess.h"
#include "techniques/oriented/braid.h"
#include "techniques/shared/probe.h"

enum {
    BXB_BUDGET = 2000 * 1000 * 1000
};

typedef struct {
    Trial trial;
    Candidates targets; /* that singles refute here, but no braid yet */
    int removals;       /* how many of the puzzle's it has caught up with; -1 before it starts */
    int length;         /* that the targets have withstood */
    bool is_scanned;    /* the targets are up to date */
} Supposition;

typedef struct {
    Prober prober;
    Trial trial;
    int length, removals;
    Supposition *suppositions; /* by candidate */
} Rater;

/* False once it breaks. */
static bool catch_up(const Rater *rater, Supposition *inner, Candidate supposed)
{
    if (inner->removals < 0) {
        *inner = (Supposition){.trial = rater->trial, .removals = rater->removals};
        return trial_assume(&inner->trial, supposed);
    }
    if (inner->removals == rater->removals)
        return true;
    inner->removals = rater->removals;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        FOR_EACH_DIGIT (digit,
                        trial_options(&inner->trial, cell) & ~trial_options(&rater->trial, cell)) {
            Candidate lost = candidate_at(cell, digit);
            if (!trial_allows(&inner->trial, lost))
                continue;
            inner->is_scanned = false;
            if (trial_holds(&inner->trial, lost) || !trial_deny(&inner->trial, lost))
                return false;
        }
    return true;
}

static bool breaks(Rater *rater, Candidate supposed)
{
    Supposition *inner = &rater->suppositions[supposed];
    if (!catch_up(rater, inner, supposed))
        return true;
    while ((!inner->is_scanned || inner->length < rater->length) && !rater->prober.work->halted) {
        if (!inner->is_scanned) {
            inner->targets = (Candidates){0};
            probe_all(&rater->prober, &inner->trial, &inner->targets);
        }
        inner->is_scanned = true;
        inner->length = rater->length;
        FOR_EACH_CANDIDATE (target, &inner->targets) {
            if (!trial_undecided(&inner->trial, target))
                continue;
            OrientedChain chain;
            OrientedQuery query = {target, rater->length, rater->length};
            if (braid_find(&inner->trial, rater->prober.work, query, &chain) != ORIENTED_FOUND)
                continue;
            inner->is_scanned = false;
            if (!trial_deny(&inner->trial, target))
                return true;
        }
    }
    return false;
}

/* It stops once a cell is filled, since plain trials may then do. */
static bool remove_some(Rater *rater, const int8_t solution[CELL_COUNT])
{
    uint16_t ranked[CANDIDATE_COUNT];
    int count = probe_rank(&rater->prober, &rater->trial, ranked);
    int open_cells = rater->trial.open_cells, before = rater->removals;
    for (int i = 0; i < count && rater->trial.open_cells == open_cells; i++)
        if (solution[candidate_cell(ranked[i])] != candidate_digit(ranked[i]) &&
            trial_undecided(&rater->trial, ranked[i]) && breaks(rater, ranked[i])) {
            trial_deny(&rater->trial, ranked[i]);
            rater->removals++;
        }
    return rater->removals > before;
}

int rating_bxb(const Position *start, Workspace *work)
{
    int depth = rating_depth(start, work);
    if (depth != 2)
        return depth > 2 ? NONET_RATING_NONE : depth < 0 ? depth : 0;
    work_set_budget(work, BXB_BUDGET);
    Rater rater = {
        .prober = {.work = work, .width = CANDIDATE_COUNT}, .trial = trial_of(start), .length = 1};
    rater.suppositions = work_alloc(work, CANDIDATE_COUNT * sizeof *rater.suppositions);
    if (!rater.suppositions)
        return NONET_RATING_GAVE_UP;
    for (Candidate candidate = 0; candidate < CANDIDATE_COUNT; candidate++)
        rater.suppositions[candidate].removals = -1;
    int8_t solution[CELL_COUNT];
    position_solve(start, NULL, solution, &work->status);

    trial_follow_singles(&rater.trial);
    while (rater.trial.open_cells && !work->halted && rater.length <= LONGEST_ORIENTED) {
        if (probe_remove_broken(&rater.prober, &rater.trial))
            rater.removals++;
        else
            rater.length += !remove_some(&rater, solution);
    }
    return rater.trial.open_cells ? NONET_RATING_GAVE_UP : rater.length;
}
