/* A day's puzzle must be the same in every release, so this shares nothing with the generator,
 * which gets tuned. It asks others only for what cannot change: whether givens have one solution,
 * and their grade on version 1 of the scale, whose own random numbers it also uses. */
#include "generate/daily.h"

#include "grade/grade.h"
#include "search/search.h"
#include "support/random.h"

enum {
    WEEK = 7,
    WEEKDAY_OF_DAY_0 = 3,
    CELL_PAIRS = (CELL_COUNT + 1) / 2
};

typedef struct {
    Level level;
    uint32_t least_score, most_score;
    int fewest_givens;
} Weekday;

/* From Monday. No two share a score, so it rises through every week. None goes above hard, where
 * techniques begin to have bounds on their search. */
static const Weekday week[WEEK] = {
    {LEVEL_BEGINNER, 200, 349, 34}, {LEVEL_BEGINNER, 450, 699, 28}, {LEVEL_EASY, 900, 1299, 26},
    {LEVEL_MEDIUM, 1500, 1999, 24}, {LEVEL_MEDIUM, 2200, 2899, 22}, {LEVEL_HARD, 3200, 4199, 22},
    {LEVEL_HARD, 4800, 7999, 22},
};

/* Plain backtracking in reading order, which depends on nothing but the random numbers. */
static bool fill_from(Cell cell, int8_t grid[CELL_COUNT], Random *random)
{
    if (cell == CELL_COUNT)
        return true;
    Digits taken = 0;
    FOR_EACH_CELL (peer, peers_of(cell))
        taken |= peer < cell ? digit_bit(grid[peer]) : 0;
    uint8_t order[DIGIT_COUNT] = {0};
    random_order(random, order, DIGIT_COUNT);
    for (int i = 0; i < DIGIT_COUNT; i++) {
        grid[cell] = (int8_t)order[i];
        if (!bits_has(taken, order[i]) && fill_from(cell + 1, grid, random))
            return true;
    }
    return false;
}

/* Each given goes together with the one opposite, as in a newspaper. */
static void take_givens_away(ProperPuzzle *puzzle, int fewest, Random *random)
{
    puzzle->givens = puzzle->solution;
    int8_t *givens = puzzle->givens.digits;
    uint8_t order[CELL_PAIRS] = {0};
    random_order(random, order, CELL_PAIRS);
    for (int i = 0, left = CELL_COUNT; i < CELL_PAIRS && left - 2 >= fewest; i++) {
        Cell cell = order[i], opposite = CELL_COUNT - 1 - cell;
        givens[cell] = givens[opposite] = NO_DIGIT;
        if (search_solve_givens(givens, NULL) == NONET_UNIQUE) {
            left -= cell == opposite ? 1 : 2;
        } else {
            givens[cell] = puzzle->solution.digits[cell];
            givens[opposite] = puzzle->solution.digits[opposite];
        }
    }
}

static bool suits(const Weekday *weekday, const int8_t givens[CELL_COUNT], Workspace *work)
{
    Grade grade = grade_givens(givens, (GradeScope){weekday->level, true}, work);
    return grade.level == weekday->level && grade.score >= weekday->least_score &&
           grade.score <= weekday->most_score;
}

nonet_status daily_find(uint32_t day, const char *name, const Monitor *monitor,
                        ProperPuzzle *puzzle)
{
    uint64_t seed = 0;
    for (; *name; name++)
        seed = random_stream(seed, (unsigned char)*name).state;
    Random random = random_stream(seed, day);
    const Weekday *weekday = &week[(day % WEEK + WEEKDAY_OF_DAY_0) % WEEK];

    Workspace work = grade_workspace(monitor);
    fill_from(0, puzzle->solution.digits, &random);
    for (uint64_t tries = 1; work.status == NONET_OK; tries++) {
        take_givens_away(puzzle, weekday->fewest_givens, &random);
        if (suits(weekday, puzzle->givens.digits, &work))
            break;
        if (!monitor_continue(monitor, tries))
            work.status = NONET_CANCELLED;
    }
    nonet_status status = work.status;
    workspace_free(&work);
    return status;
}
