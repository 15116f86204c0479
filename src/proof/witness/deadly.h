/* The witness of a deadly pattern, which all uniqueness techniques but Uniqueness Clue Cover and
 * Gurth's symmetry share. The step's `cells` are the pattern's.
 *
 *   PATTERN    cells, and the digits that they hold in the pattern; a part for each set of digits
 *   GUARDIANS  every other candidate of those cells
 *
 * What follows names the rule by which the guardians give the deductions:
 *
 *   nothing    each is a rival of every guardian, or places the only one
 *   SET        a naked subset that a guardian completes (guardians.h)
 *   STRONG     a constraint whose digit is confined to two cells of the pattern; one part or two
 *   BRANCH     for each guardian, a chain from it to the elimination (guardians.h)
 *
 * The truths are the subset's cells and the strong links. */
#pragma once

#include "proof/proof.h"

typedef enum {
    BY_RIVALS,
    BY_SUBSET,
    BY_CHAINS,
    BY_LOCKED_DIGIT,  /* type 4 */
    BY_X_WING,        /* type 6 */
    BY_HIDDEN_CORNER, /* two links that meet */
    BY_HIDDEN_SIDE    /* one link, away from the corner that loses a digit */
} DeadlyRule;

typedef struct {
    Cells cells;
    Candidates digits; /* by cell, whether or not they are still candidates */
    Digits all_digits;
    bool uniform; /* every cell has the same digits */

    Candidates guardians;
    Cells guarded;

    DeadlyRule rule;
    Constraint links[2]; /* for the last four rules, whose links are all on one digit */
    int link_count;
} DeadlyWitness;

/* Confirms that the guardians are complete, but not that the pattern is deadly. */
Fault deadly_read(const Position *pos, const Step *step, DeadlyWitness *deadly);

/* Confirms that each deduction follows if at least one guardian is true. */
Fault deadly_check_rule(const Position *pos, const Step *step, const DeadlyWitness *deadly);

/* The two parallel lines that the cells lie on, at the same positions in both; or 0. */
Houses deadly_line_pair(Cells cells);
