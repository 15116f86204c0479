#include "grade/grade.h"

#include "grade/round.h"
#include "grade/spotting.h"
#include "grade/trials.h"
#include "grid/canon.h"
#include "search/search.h"

enum {
    /* Fitted to players' times by scripts/fit_score.py. */
    TICKS_PER_POINT = 13,

    /* A trial's price rises with the waves of singles that it may take. */
    TRIAL_PRICE = 20000,
    TRIAL_PRICE_STEP = 5000,
    WORK_PER_WAVE = 1000
};

static const int trial_waves[] = {8, 12, 18, 27, 40, 60, 90, 135, 200, 300};

typedef struct {
    Position pos;
    bool unique_givens;
    GradeScope scope;
    Workspace *work;
    StepList steps;
    Grade grade;
    uint32_t ticks;
    int top_price;

    int trial_stage; /* it never falls, since the dearest trial is what counts most */
    int8_t solution[CELL_COUNT];
} Climb;

static void note_use(Climb *climb, int use, Level level, int count, int open)
{
    Grade *grade = &climb->grade;
    grade->uses[use].count += count;
    if (use > grade->bottleneck) {
        grade->bottleneck = use;
        grade->bottleneck_open = open;
        grade->level = level;
    }
}

static void place_singles(Climb *climb)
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
            note_use(climb, USE_HIDDEN_SINGLE, LEVEL_BEGINNER, singles.count - placed, open);
        else
            note_use(climb, USE_NAKED_SINGLE, LEVEL_EASY, singles.count - placed, open);
    }
    if (climb->scope.scored && singles.count)
        climb->ticks += spotting_effort(&before, &singles);
}

/* A round costs half its price when it has one cell to offer, and down to a quarter with many. */
static void play_round(Climb *climb, int use, Level level, int price, const Deductions *round)
{
    int offers = cells_count(candidates_cells(&round->place) | candidates_cells(&round->eliminate));
    note_use(climb, use, level, 1, cells_count(climb->pos.open));
    climb->grade.uses[use].points += (uint32_t)((price + price / offers) / 4);
    climb->top_price = price > climb->top_price ? price : climb->top_price;
    round_apply(round, &climb->pos);
}

static bool try_rung(Climb *climb, int index)
{
    const Rung *rung = &grade_rungs[index];
    if (!climb->unique_givens && technique_info(rung->technique)->assumes == ASSUME_UNIQUE)
        return false;
    Deductions round;
    if (!round_find(rung->technique, &climb->pos, climb->work, WANT_ALL, &climb->steps, &round))
        return false;
    play_round(climb, USE_FIRST_RUNG + index, rung->level, rung->price, &round);
    return true;
}

static bool try_rungs(Climb *climb, Level highest)
{
    workspace_forget(climb->work);
    for (int i = 0; i < grade_rung_count && grade_rungs[i].level <= highest; i++)
        if (try_rung(climb, i))
            return true;
    return false;
}

static void play_trial(Climb *climb)
{
    Position *pos = &climb->pos;
    if (climb->grade.level < LEVEL_EXTREME) {
        Digits options[CELL_COUNT];
        position_options(pos, options);
        search_any(options, climb->solution);
    }
    for (; climb->trial_stage < COUNT_OF(trial_waves); climb->trial_stage++) {
        int waves = trial_waves[climb->trial_stage];
        work_set_budget(climb->work, DEFAULT_BUDGET);
        if (!work_spend(climb->work, (uint64_t)waves * WORK_PER_WAVE))
            return;
        Deductions trial = {.eliminate = trials_refute(pos, climb->solution, waves)};
        if (!candidates_empty(&trial.eliminate)) {
            int price = TRIAL_PRICE + climb->trial_stage * TRIAL_PRICE_STEP;
            play_round(climb, USE_TRIAL, LEVEL_EXTREME, price, &trial);
            return;
        }
    }
    Deductions guess = {0};
    Cell cell = position_tightest_cell(pos);
    candidates_add(&guess.place, candidate_at(cell, climb->solution[cell]));
    int price = TRIAL_PRICE + climb->trial_stage-- * TRIAL_PRICE_STEP;
    play_round(climb, USE_GUESS, LEVEL_EXTREME, price, &guess);
}

/* False when there is no need to go on. Beside trials, only the medium rungs are still used. */
static bool get_unstuck(Climb *climb)
{
    Level ceiling = climb->scope.ceiling;
    if (try_rungs(climb, climb->grade.level == LEVEL_EXTREME ? LEVEL_MEDIUM : ceiling))
        return true;
    if (ceiling < LEVEL_EXTREME || !climb->scope.scored) {
        climb->grade.level = ceiling < LEVEL_EXTREME ? ceiling + 1 : LEVEL_EXTREME;
        return false;
    }
    play_trial(climb);
    return climb->work->status == NONET_OK;
}

/* The hardest technique costs its whole price once more, for having to think of it. */
static void add_up(Climb *climb)
{
    Grade *grade = &climb->grade;
    if (grade->bottleneck == NO_USE)
        return;
    grade->uses[USE_HIDDEN_SINGLE].points = (climb->ticks + TICKS_PER_POINT - 1) / TICKS_PER_POINT;
    grade->uses[grade->bottleneck].points += (uint32_t)climb->top_price;
    for (int use = 0; use < USE_COUNT; use++)
        grade->score += grade->uses[use].points;
}

static Grade grade_form(const Position *start, bool unique_givens, GradeScope scope,
                        Workspace *work)
{
    Climb climb = {.pos = *start,
                   .unique_givens = unique_givens,
                   .scope = scope,
                   .work = work,
                   .grade = {.verdict = NONET_UNIQUE, .bottleneck = NO_USE}};
    do
        place_singles(&climb);
    while (!position_solved(&climb.pos) && get_unstuck(&climb));
    step_list_free(&climb.steps);
    workspace_forget(work);
    climb.grade.open_left = cells_count(climb.pos.open);
    add_up(&climb);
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
        if (grade_rungs[i].level >= level)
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
