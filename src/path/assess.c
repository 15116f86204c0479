#include "path/assess.h"

#include "search/search.h"

static void find_mistake(const Position *pos, const int8_t solution[CELL_COUNT], Assessment *found)
{
    FOR_EACH_CELL (cell, ALL_CELLS & ~pos->open) {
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

Assessment puzzle_assess(const Puzzle *puzzle)
{
    Assessment found = {.mistaken = NO_CANDIDATE};
    int8_t solution[CELL_COUNT];
    Digits options[CELL_COUNT];

    /* Where a pencil-mark grid's solved cells settle the solution, its marks are only notes. */
    if (puzzle->basis == NONET_BASIS_SOLVED_CELLS) {
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            options[cell] =
                cells_has(puzzle->position.givens, cell) ? puzzle->allowed[cell] : ALL_DIGITS;
        found.verdict = search_solve(options, solution);
        found.unique_givens = found.verdict == NONET_UNIQUE;
    }
    if (!found.unique_givens) {
        found.verdict = search_solve(puzzle->allowed, solution);
        found.unique_givens = found.verdict == NONET_UNIQUE && puzzle->basis == NONET_BASIS_GIVENS;
    }

    if (found.verdict == NONET_UNIQUE) {
        find_mistake(&puzzle->position, solution, &found);
        found.solvable = found.mistake == MISTAKE_NONE;
    } else if (found.verdict == NONET_MULTIPLE) {
        position_options(&puzzle->position, options);
        nonet_verdict from_here = search_solve(options, NULL);
        found.solvable = from_here == NONET_UNIQUE || from_here == NONET_MULTIPLE;
    }
    return found;
}
