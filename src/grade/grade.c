#include "grade/grade.h"

#include "grade/climb.h"
#include "grade/spotting.h"
#include "grade/trials.h"
#include "grid/canon.h"
#include "path/assess.h"
#include "search/search.h"

enum {
    /* A trial's price rises with the waves of singles that it may take. */
    TRIAL_PRICE_STEP = 5000,
    WORK_PER_WAVE = 1000
};

static const int trial_waves[] = {8, 12, 18, 27, 40, 60, 90, 135, 200, 300};

void climb_place_singles(Climb *climb)
{
    Position before = climb->pos;
    Singles singles;
    singles.count = 0;
    for (int placed = 0; !position_solved(&climb->pos); placed = singles.count) {
        int open = cells_count(climb->pos.open);
        Wave wave = wave_place(&climb->pos, &singles);
        if (wave == WAVE_NONE)
            break;
        if (wave == WAVE_HIDDEN)
            climb_note_use(climb, USE_HIDDEN_SINGLE, LEVEL_BEGINNER, singles.count - placed, open);
        else
            climb_note_use(climb, USE_NAKED_SINGLE, LEVEL_EASY, singles.count - placed, open);
    }
    if (climb->scope.scored && singles.count)
        climb->ticks += spotting_effort(&before, &singles);
}

void climb_play_trial(Climb *climb)
{
    Position *pos = &climb->pos;
    if (climb->grade.level < LEVEL_EXTREME)
        position_solve(pos, NULL, climb->solution, &climb->work->status);
    for (; climb->trial_stage < COUNT_OF(trial_waves); climb->trial_stage++) {
        int waves = trial_waves[climb->trial_stage];
        work_set_budget(climb->work, DEFAULT_BUDGET);
        if (!work_spend(climb->work, (uint64_t)waves * WORK_PER_WAVE))
            return;
        Deductions trial = {.eliminate = trials_refute(pos, climb->solution, waves)};
        if (!candidates_empty(&trial.eliminate)) {
            int price = TRIAL_PRICE + climb->trial_stage * TRIAL_PRICE_STEP;
            climb_play_round(climb, USE_TRIAL, LEVEL_EXTREME, price, &trial);
            return;
        }
    }
    Deductions guess = {0};
    Cell cell = position_tightest_cell(pos);
    candidates_add(&guess.place, candidate_at(cell, climb->solution[cell]));
    int price = TRIAL_PRICE + climb->trial_stage-- * TRIAL_PRICE_STEP;
    climb_play_round(climb, USE_GUESS, LEVEL_EXTREME, price, &guess);
}

static Grade grade_form(const Position *start, bool unique_givens, GradeScope scope,
                        Workspace *work)
{
    Climb climb = {.pos = *start,
                   .goal = start->open,
                   .unique_givens = unique_givens,
                   .scope = scope,
                   .work = work};
    climb_run(&climb);
    return climb.grade;
}

Grade grade_givens(const int8_t givens[CELL_COUNT], GradeScope scope, Workspace *work)
{
    Canon canon = canon_of_givens(givens);
    int8_t form[CELL_COUNT];
    transform_givens(&canon.transform, givens, form);
    Puzzle puzzle = puzzle_from_givens(form);
    return grade_form(&puzzle.position, true, scope, work);
}

Grade grade_puzzle(const Puzzle *puzzle, Workspace *work)
{
    /* Where a pencil-mark grid's solved cells settle the solution, its marks are only notes. */
    if (puzzle->basis != NONET_BASIS_PENCIL_MARKS) {
        int8_t givens[CELL_COUNT];
        puzzle_givens(puzzle, givens);
        nonet_verdict verdict = search_solve_givens(givens, NULL);
        if (verdict == NONET_UNIQUE)
            return grade_givens(givens, WHOLE_GRADE, work);
        if (puzzle->basis == NONET_BASIS_GIVENS)
            return (Grade){.verdict = verdict, .bottleneck = NO_USE};
    }
    nonet_verdict verdict = search_solve(puzzle->allowed, NULL);
    if (verdict != NONET_UNIQUE)
        return (Grade){.verdict = verdict, .bottleneck = NO_USE};
    Canon canon = canon_of_marks(puzzle->allowed);
    Puzzle form = transform_puzzle(&canon.transform, puzzle);
    Position start = puzzle_start(&form);
    return grade_form(&start, false, WHOLE_GRADE, work);
}

Workspace grade_workspace(const Monitor *monitor)
{
    return workspace_new((Parameters){.effort = 1}, monitor);
}

uint32_t grade_least_score(Level level)
{
    if (level <= LEVEL_EASY)
        return 0;
    for (int i = 0; i < grade_rung_count; i++)
        if (grade_rungs[i].level >= level && technique_is_built(grade_rungs[i].technique))
            return (uint32_t)grade_rungs[i].price;
    return TRIAL_PRICE;
}

const char *grade_use_name(int use)
{
    if (use < USE_FIRST_RUNG)
        return use == USE_HIDDEN_SINGLE ? "hidden-single" : "naked-single";
    if (use >= USE_TRIAL)
        return use == USE_TRIAL ? "trial-and-error" : "guessing";
    return technique_info(grade_rungs[use - USE_FIRST_RUNG].technique)->id;
}
