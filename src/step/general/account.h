/* How a witness says what some cells must hold. An account is these parts, which share an index:
 *
 * - a "pattern" with the open cells that it is about;
 * - a "base" with houses, if it starts from their total;
 * - for each sum that a clue states, a "set" with the cells on its left and its total, and an
 *   "equivalent" with any on its right. Where a side's weights are not all 1, its numbers end with
 *   them.
 *
 * The pattern's sum is the houses, or else the first set, less the other sets. A set with no total
 * is a renban line, and a pattern with nothing after it is a lone cell. */
#pragma once

#include "step/general/equation.h"
#include "step/step.h"

enum {
    MOST_STATED_SUMS = 128 /* in one account */
};

typedef enum {
    ACCOUNT_CELL,
    ACCOUNT_RUN,
    ACCOUNT_CLUE,
    ACCOUNT_DERIVED
} AccountKind;

typedef struct {
    AccountKind kind;
    Cells cells;
    Houses houses;
    int set_count;
    const Part *sets[MOST_STATED_SUMS];
    const Part *end;   /* the part after its last */
    Equation equation; /* settled; empty for a cell or a run */
} Account;

/* False if the parts from this pattern on are no account. Whether its clues exist, and its sum is
 * about its cells, is for the checker to say. */
bool account_read(const Position *pos, const Witness *witness, const Part *pattern,
                  Account *account);

/* The same, for the one with this index among those that a derivation starts with. */
bool account_numbered(const Position *pos, const Witness *witness, int index, Account *account);

/* The sum of one of an account's sets, with its filled cells. */
Equation account_stated(const Witness *witness, const Account *account, int nth);

void witness_add_stated(Witness *witness, int index, const Equation *stated);

/* What a step rules out: its eliminations, and the other candidates of each cell that it fills. */
Candidates step_losses(const Position *pos, const Step *step);
