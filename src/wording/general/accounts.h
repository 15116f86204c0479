/* Accounts in words: where a sum comes from, and the combinations that it has. */
#pragma once

#include "proof/general/accounts.h"
#include "wording/general/arithmetic.h"

/* It ends with the sum of the open cells. Not for a run or a cell. */
void tell_account(Speech *out, const Position *pos, const Step *step, const Account *account);

/* A step's pattern in notation: "cage r1c12 = 12", "45(r12) r2c9 - r3c1 = 4". */
void write_accounts(Text *out, const Position *pos, const Step *step, Notation notation);

/* An account with its combinations. */
typedef struct {
    Account account;
    Combinations list;
    Digits placed; /* of a run, which is told whole */
} Party;

/* False if it has no combinations. */
bool party_read(const Position *pos, const Step *step, const Part *pattern, Party *party);

Phrases combination_phrases(const Speech *speech, const Party *party, Chosen chosen);

/* Its account, and then its combinations. Not for a cell. */
void tell_party(Speech *out, const Position *pos, const Step *step, const Party *party);
