/* Setting a variant to order: a full grid, clues that fit it, and then as few givens as the level
 * allows. A draft that misses the request is dropped for a new one. */
#pragma once

#include "generate/request.h"
#include "generate/variant/digging.h"
#include "generate/variant/sheet.h"

enum {
    LARGEST_SMALL_GRID = 9
};

typedef struct {
    const Request *request;
    Workspace work;
    Random random;
    uint64_t tries;
    int drafts, failed_fills, grid_uses_left;
    Level floor, ceiling;
    const char *failing; /* of the last draft, to follow "the last one" */

    Sheet sheet;
    Variant variant; /* its rules are NULL until the sheet's are finished */
} Setter;

/* Why no variant can meet the request, where that is plain; or NULL. */
const char *variant_obstacle(const Request *request);

/* On NONET_OK, the setter holds the puzzle in `variant` and its solution in `sheet`. It is
 * NONET_ERROR_ARGUMENT if no grid obeys the rules. Either way it ends with setter_free. */
nonet_status setter_find(Setter *setter, const Request *request, uint64_t seed, uint64_t index,
                         const Monitor *monitor);
void setter_free(Setter *setter);

/* ---- The stages of a draft. Each returns false to drop it. ---- */

/* Starts the sheet with its regions, the rules of the whole grid, and a solution. */
bool setter_fill(Setter *setter);

/* Covers the sheet with cages that need no givens, such that it grades as asked. */
bool setter_cage(Setter *setter);

/* Leaves the variant as few givens as the level allows, such that it grades as asked. */
bool setter_give(Setter *setter);

bool setter_grades_as_asked(Setter *setter);

/* Whether the puzzle has another solution without any one of its rules. */
bool setter_needs_every_rule(Setter *setter);

/* ---- What they share ---- */

/* Notes a failure, other than NONET_OK, that ends the search. Returns whether it goes on. */
bool setter_check(Setter *setter, nonet_status status);

/* Makes the variant an empty grid under a finished copy of the sheet's rules. */
bool setter_finish_rules(Setter *setter);

/* How many of the solver's guesses count as one try. They take far longer in a large grid. */
static inline uint64_t setter_guesses_a_try(const Setter *setter)
{
    return setter->sheet.kind.size > LARGEST_SMALL_GRID ? 3 : 50;
}

/* Looks for solutions within a number of guesses, which count as tries. */
SolverResult setter_search(Setter *setter, Solver *solver, const DigitSet *start, SolverJob job);

typedef enum {
    RIVAL_NONE,
    RIVAL_FOUND,
    RIVAL_UNKNOWN
} Rivalry;

/* Looks for another solution than the sheet's, and adds its digits to `digits`. */
Rivalry setter_find_rival(Setter *setter, const Rules *rules, const DigitSet *start,
                          uint64_t guesses, DigitSet *digits);
