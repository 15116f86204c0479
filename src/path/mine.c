#include "path/mine.h"

#include "path/assess.h"
#include "support/array.h"

/* A position on the path, and how hard its easiest step is. */
typedef struct {
    Position position;
    Level level;
    int rung, order;
} Stop;

typedef struct {
    const Quarry *quarry;
    Workspace *work;
    Stop *stops;
    int stop_count, stop_capacity;
    StepList steps;
} Miner;

static void add_stop(Miner *miner, const Position *pos, const TechniqueInfo *easiest)
{
    const TechniqueInfo *sought = technique_info(miner->quarry->technique);
    const TechniqueInfo *bar = easiest && easiest->rung < sought->rung ? easiest : sought;

    /* Singles fill most of a path, and nobody looks further while one is left. */
    if (miner->stop_count && bar->family == FAMILY_SINGLES && sought->family != FAMILY_SINGLES)
        return;
    Stop *stops =
        array_with_room(miner->stops, miner->stop_count, &miner->stop_capacity, sizeof *stops);
    if (!stops) {
        work_out_of_memory(miner->work);
        return;
    }
    miner->stops = stops;
    stops[miner->stop_count] = (Stop){*pos, bar->level, bar->rung, miner->stop_count};
    miner->stop_count++;
}

static void walk_path(Miner *miner, Position pos)
{
    TechniqueSet defaults = techniques_by_default();
    Ladder whole = ladder_of(&defaults, true);
    Level level = technique_info(miner->quarry->technique)->level;
    Ladder ladder = ladder_up_to(&whole, level > LEVEL_EXPERT ? level : LEVEL_EXPERT);
    while (!position_solved(&pos)) {
        step_list_truncate(&miner->steps, 0);
        if (!ladder_next(&ladder, &pos, miner->work, WANT_FIRST, &miner->steps)) {
            add_stop(miner, &pos, NULL);
            return;
        }
        add_stop(miner, &pos, technique_info(miner->steps.each[0].technique));
        step_apply(&miner->steps.each[0], &pos);
    }
}

/* The hardest first, and of those the latest, which is the cheapest to test. */
static int by_promise(const void *first, const void *second)
{
    const Stop *a = first, *b = second;
    return a->rung != b->rung ? b->rung - a->rung : b->order - a->order;
}

/* False if the search was cut short, since a case that rests on it might not survive a shuffle. */
static bool find_all(Miner *miner, Technique technique, const Position *pos, StepList *steps)
{
    step_list_truncate(steps, 0);
    technique_find(technique, pos, miner->work, WANT_ALL, steps);
    return !miner->work->cut_short;
}

static bool gather_relatives(Miner *miner, const Position *pos, Deductions *known)
{
    Ladder ladder = ladder_of(&miner->quarry->relatives, true);
    StepList steps = {0};
    bool complete = true;
    for (int i = 0; i < ladder.count && complete; i++) {
        complete = find_all(miner, ladder.rungs[i], pos, &steps);
        deductions_gather(known, &steps);
    }
    step_list_free(&steps);
    return complete;
}

static Case case_at(const Miner *miner, const Position *pos)
{
    Case test = {.position = *pos};
    test.techniques.has[miner->quarry->technique] = true;
    return test;
}

/* The simplest of the steps just found that goes beyond the relatives. */
static bool make_present(Miner *miner, const Position *pos, Case *test)
{
    Deductions known = {0};
    if (!miner->steps.count || !gather_relatives(miner, pos, &known))
        return false;
    *test = case_at(miner, pos);
    test->relatives = miner->quarry->relatives;
    for (int i = 0; i < miner->steps.count && deductions_empty(&test->outcome); i++) {
        Deductions made = {miner->steps.each[i].place, miner->steps.each[i].eliminate};
        test->outcome = deductions_missed(pos, &made, &known);
    }

    /* HoDoKu's lines hold placements or eliminations, never both. */
    if (!candidates_empty(&test->outcome.place))
        test->outcome.eliminate = (Candidates){0};
    return !deductions_empty(&test->outcome);
}

/* Where the steps just found are none, they must stay so. Otherwise the case names a false
 * candidate that is out of their reach or, failing that, a true one. */
static Case make_absent(const Miner *miner, const Position *pos)
{
    Case test = case_at(miner, pos);
    test.forbidden = true;
    int8_t solution[CELL_COUNT];
    if (!miner->steps.count || !position_solve(pos, NULL, solution, &miner->work->status))
        return test;

    Deductions made = {0}, all_false = {.eliminate = pos->candidates};
    deductions_gather(&made, &miner->steps);
    FOR_EACH_CELL (cell, pos->open)
        candidates_remove(&all_false.eliminate, candidate_at(cell, solution[cell]));
    Deductions missed = deductions_missed(pos, &all_false, &made);
    Candidate kept = candidates_first(&missed.eliminate);
    Cell cell = cells_first(pos->open);
    candidates_add(&test.outcome.eliminate,
                   kept != NO_CANDIDATE ? kept : candidate_at(cell, solution[cell]));
    return test;
}

static void search_stops(Miner *miner, Haul *haul)
{
    Technique technique = miner->quarry->technique;
    for (int i = 0; i < miner->stop_count && !haul->has_present; i++) {
        const Stop *stop = &miner->stops[i];
        workspace_forget(miner->work);
        bool complete = find_all(miner, technique, &stop->position, &miner->steps);
        if (complete && i == 0 && stop->order > 0) {
            haul->absent = make_absent(miner, &stop->position);
            haul->has_absent = true;
        }
        haul->has_present = make_present(miner, &stop->position, &haul->present);
        haul->levels_easier = (int)technique_info(technique)->level - (int)stop->level;
    }
}

void mine_puzzle(const Quarry *quarry, const Puzzle *puzzle, Workspace *work, Haul *haul)
{
    haul->has_present = haul->has_absent = false;

    /* A case holds givens, so a puzzle that needs its pencil marks cannot be one. */
    Puzzle of_givens = puzzle_from_position(&puzzle->position);
    Assessment assessment = puzzle_assess(&of_givens);
    if (!assessment.unique_givens || !assessment.solvable)
        return;
    Miner miner = {.quarry = quarry, .work = work};
    walk_path(&miner, puzzle->position);
    if (miner.stops)
        qsort(miner.stops, (size_t)miner.stop_count, sizeof *miner.stops, by_promise);
    search_stops(&miner, haul);
    step_list_free(&miner.steps);
    free(miner.stops);
}
