/* What follows once one at least of some guardians is known to be true. Deadly patterns, oddagons
 * and the Broken Wing come by their guardians in different ways, and share these rules. */
#pragma once

#include "proof/proof.h"

/* Each elimination is a rival of every guardian, and a placement is the only one. */
Fault guardians_check_rivals(const Position *pos, const Step *step, const Candidates *guardians);

/* The "set" part holds the cells, digits and house of a naked subset that a guardian completes.
 * Adds its cells to the truths. */
Fault guardians_check_subset(const Position *pos, const Step *step, const Candidates *guardians,
                             ConstraintList *truths);

/* From the first "branch" part on, each guardian has a chain (chain_reader.h) to the elimination
 * that is weak at both ends and uses only these kinds of link. Adds its strong links to the truths.
 */
Fault guardians_check_chains(const Position *pos, const Step *step, const Candidates *guardians,
                             unsigned may_use, ConstraintList *truths);

#define UNFOUNDED_BY_GUARDIANS "makes a deduction that its guardians do not give"
