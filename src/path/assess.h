/* What brute force says of a puzzle before any reasoning starts. The solution goes no further. */
#pragma once

#include "grid/puzzle.h"
#include "support/monitor.h"

typedef enum {
    MISTAKE_NONE,
    MISTAKE_WRONG_DIGIT,
    MISTAKE_REMOVED_CANDIDATE
} MistakeKind;

typedef struct {
    nonet_verdict verdict; /* of the puzzle as it was set */
    bool unique_givens;    /* so uniqueness techniques are sound */

    /* Only a puzzle with one solution has mistakes. A wrong digit is named before a missing
     * candidate, which it may have caused, and otherwise the first in reading order. */
    MistakeKind mistake;
    Candidate mistaken;

    bool solvable; /* from the player's position */

    nonet_status status; /* only a variant's search can fail, or be cancelled */
} Assessment;

/* Brute force on the digits that each cell may take. `solution` and `monitor` may be NULL. If it
 * sets the status, its verdict is NONET_GAVE_UP. */
nonet_verdict position_search(const Position *pos, const Digits options[CELL_COUNT],
                              const Monitor *monitor, int8_t *solution, nonet_status *status);

/* The same on the position's own candidates. Returns whether it found a solution. */
bool position_solve(const Position *pos, const Monitor *monitor, int8_t *solution,
                    nonet_status *status);

Assessment puzzle_assess_watched(const Puzzle *puzzle, const Monitor *monitor);

static inline Assessment puzzle_assess(const Puzzle *puzzle)
{
    return puzzle_assess_watched(puzzle, NULL);
}
