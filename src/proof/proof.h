/* The checker. It judges a step at a position without the solution, and calls neither a finder nor
 * brute force. What it shares with them is grid/ and step/. */
#pragma once

#include "step/step.h"

/* What is wrong with a step, as a static phrase that can follow its name; NULL if nothing is. */
typedef const char *Fault;

/* The one fault that says nothing about the step. */
extern const char proof_lacks_memory[];

/* A step that assumes one solution is judged on that assumption. A guess is never proved. */
Fault proof_check(const Position *pos, const Step *step);

/* A witness checker confirms that a step has its technique's form, and that this form gives every
 * one of its deductions. The truths are checked apart, unless the step assumes one solution; then
 * the witness is the whole proof. It leaves no part, index or item unread (see layout.h).
 *
 * The step may come from anywhere. Its deductions are open candidates and each item is in range
 * for its kind, but parts may be missing, repeated, empty or false, and an index or a number may be
 * any int that is not negative. */
typedef Fault WitnessChecker(const Position *pos, const Step *step);

#define EVERY_ROW
#define TECHNIQUE(constant, finder, checker, ...) WitnessChecker checker;
#include "step/catalogue.def"

/* Whether the step's truths are these, in any order. */
bool proof_truths_are(const Step *step, const ConstraintList *expected);
bool proof_truths_are_cells(const Step *step, Cells cells);

/* Whether the first part with this role holds exactly these candidates. */
bool proof_lists(const Step *step, Role role, const Candidates *candidates);

/* The houses of a part that holds nothing but constraints of this digit; or else none. */
Houses proof_digit_houses(const Step *step, Role role, Digit digit);

/* Whether it places nothing, and eliminates only these candidates, or these digits from these
 * cells. */
bool proof_eliminates_among(const Step *step, const Candidates *candidates);
bool proof_eliminates_within(const Step *step, Digits digits, Cells cells);
