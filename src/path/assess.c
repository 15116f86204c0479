#include "path/assess.h"

#if !GENERAL_BUILD
#include "search/search.h"

nonet_verdict position_search(const Position *pos, const Digits options[CELL_COUNT],
                              const Monitor *monitor, int8_t *solution, nonet_status *status)
{
    return search_solve(options, solution);
}
#endif

bool position_solve(const Position *pos, const Monitor *monitor, int8_t *solution,
                    nonet_status *status)
{
    Digits options[CELL_COUNT];
    position_options(pos, options);
    nonet_verdict verdict = position_search(pos, options, monitor, solution, status);
    return verdict == NONET_UNIQUE || verdict == NONET_MULTIPLE;
}

static void find_mistake(const Position *pos, const int8_t solution[CELL_COUNT], Assessment *found)
{
    FOR_EACH_CELL (cell, all_cells(pos) & ~pos->open) {
        if (pos->value[cell] != solution[cell]) {
            found->mistake = MISTAKE_WRONG_DIGIT;
            found->mistaken = candidate_at(cell, pos->value[cell]);
            return;
        }
    }
    FOR_EACH_CELL (cell, pos->open) {
        if (!position_has(pos, candidate_at(cell, solution[cell]))) {
            found->mistake = MISTAKE_REMOVED_CANDIDATE;
            found->mistaken = candidate_at(cell, solution[cell]);
            return;
        }
    }
}

/* A setter's marks could forbid the twin that a uniqueness step relies on. */
static bool givens_define(const Puzzle *puzzle)
{
#if GENERAL_BUILD
    return !variant_has_given_marks(puzzle->variant);
#else
    return puzzle->basis == NONET_BASIS_GIVENS;
#endif
}

Assessment puzzle_assess_watched(const Puzzle *puzzle, const Monitor *monitor)
{
    const Position *pos = &puzzle->position;
    Assessment found = {.mistaken = NO_CANDIDATE};
    int8_t solution[CELL_COUNT];
    Digits options[CELL_COUNT];

    /* Where a pencil-mark grid's solved cells settle the solution, its marks are only notes. */
    if (puzzle->basis == NONET_BASIS_SOLVED_CELLS) {
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            options[cell] = cells_has(pos->givens, cell) ? puzzle->allowed[cell] : ALL_DIGITS;
        found.verdict = position_search(pos, options, monitor, solution, &found.status);
        found.unique_givens = found.verdict == NONET_UNIQUE;
    }
    if (!found.unique_givens) {
        found.verdict = position_search(pos, puzzle->allowed, monitor, solution, &found.status);
        found.unique_givens = found.verdict == NONET_UNIQUE && givens_define(puzzle);
    }

    if (found.verdict == NONET_UNIQUE) {
        find_mistake(pos, solution, &found);
        found.solvable = found.mistake == MISTAKE_NONE;
    } else if (found.verdict == NONET_MULTIPLE) {
        found.solvable = position_solve(pos, monitor, NULL, &found.status);
    }
    return found;
}
