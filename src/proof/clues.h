/* What the checker makes of a step's clues. It asks each rule's plain test, and takes the
 * geometry's bonds only as hints of what to ask. */
#pragma once

#include "proof/proof.h"

#if GENERAL_BUILD
/* Takes from `live` what a cited clue forbids beside this candidate. */
void remove_cited_rivals(const Position *pos, const Step *step, Candidate candidate,
                         Candidates *live);

/* Whether the step cites a clue with exactly these cells. */
bool cites_clue_at(const Position *pos, const Step *step, Cells cells);

/* For cells that pass that test: whether it can show, in a bounded number of cases, that they
 * cannot all take a member of `live` and obey their houses and those clues. A filled cell's digit
 * must be in `live` too. */
bool clues_cannot_be_met(const Position *pos, const Step *step, Cells cells,
                         const Candidates *live);

/* Confirms the accounts of sums that a derivation starts with, and moves `next` past them. */
Fault check_leading_accounts(const Position *pos, const Step *step, int *next);

/* Confirms a derivation's "reason" or "contradiction" that names cells, among what is `live`. */
Fault check_clue_inference(const Position *pos, const Step *step, const Part *part,
                           const Candidates *live);
#else
#define remove_cited_rivals(pos, step, candidate, live) ((void)0)
#define check_leading_accounts(pos, step, next) NULL
#define check_clue_inference(pos, step, part, live) NULL
#endif

/* Takes from `live` every rival of the candidate by a cell, a house or a cited clue. */
static inline void remove_proved_rivals(const Position *pos, const Step *step, Candidate candidate,
                                        Candidates *live)
{
    Cell cell = candidate_cell(candidate);
    Cells seen = GENERAL_BUILD ? houses_cells(pos, houses_of(pos, cell)) & ~cell_bit(cell)
                               : peers_of(pos, cell);
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        live->with[digit] &= digit == candidate_digit(candidate) ? ~seen : ~cell_bit(cell);
    remove_cited_rivals(pos, step, candidate, live);
}
