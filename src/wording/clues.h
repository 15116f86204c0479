/* Clues in words and by name. The classic build has none, and says nothing of them. */
#pragma once

#include "wording/claims.h"

#if GENERAL_BUILD
/* "the thermometer at r1c1", or "the anti-knight rule". */
Phrases say_named_clue(Speech *out, const Position *pos, int clue);

/* The same, where no other sentence gives its total: "the 12 cage at r1c1". */
Phrases say_clue_and_total(Speech *out, const Position *pos, int clue);

/* The sentence for one clue's rule; and those for a step's clues, unless they are many. */
void tell_meaning(Speech *out, const Position *pos, int index);
void tell_meanings(Speech *out, const Position *pos, const Step *step);

/* The clue that makes rivals of two candidates, or NO_CLUE if a cell or a house does. */
int clue_parting(const Position *pos, Candidate a, Candidate b);

/* The claim that `denied` is false, with the clue by which `holding` makes it so, if it takes one.
 */
Phrases with_clue_parting(const Speech *out, const Position *pos, Phrases claim, Candidate holding,
                          Candidate denied);

/* A cited clue with exactly these cells, and a wide one if there is a choice. */
int clue_at(const Position *pos, const Step *step, Cells cells);

/* A derivation's "reason" or "contradiction" that names cells; and the sums that it works out. */
Phrases say_clue_inference(Speech *out, const Position *pos, const Step *step, const Part *part);
void tell_leading_accounts(Speech *out, const Position *pos, const Step *step);

/* A claim about a part's truth, with the clue by which the part before took a candidate from it. */
Phrases with_clue_before(const Speech *out, const Step *step, const Part *part, Phrases claim);

/* Before a part that names cells: what other clues have taken from those without a part to say so.
 */
void tell_silent_losses(Speech *out, const Step *step, const Part *part);

/* Whether a part only fills a cell that an earlier clue has left one digit. */
bool is_told_already(const Position *pos, const Witness *witness, const Part *part);

/* Names the clues that have cleared a single's truth where no house has. */
void tell_clues_of_single(Speech *out, const Position *pos, const Step *step);

/* For each clue, the digits that these filled cells keep from a cell by it. */
void say_digits_by_clues(Phrases *out, const Position *pos, Cell cell, Cells blockers);

/* Says why a hidden window is a house, if the speech has named one. */
void tell_hidden_windows(Speech *out);

/* As the step format names it: "antiknight", "thermometer:r1c1,r1c2", "killercage=12:r4c4,r4c5". */
void write_clue_name(Text *out, const Position *pos, int clue);

/* NO_CLUE if no clue has exactly this name. */
int clue_named(const Position *pos, const char *name, bool *lacks_memory);
#else
#define tell_meanings(out, pos, step) ((void)0)
#define with_clue_parting(out, pos, claim, holding, denied) (claim)
#define say_digits_by_clues(out, pos, cell, blockers) ((void)0)
#define say_clue_inference(out, pos, step, part) (*(out))
#define tell_leading_accounts(out, pos, step) ((void)0)
#define with_clue_before(out, step, part, claim) (claim)
#define tell_silent_losses(out, step, part) ((void)0)
#define is_told_already(pos, witness, part) false
#define tell_hidden_windows(out) ((void)0)
#define tell_clues_of_single(out, pos, step) ((void)0)
#endif
