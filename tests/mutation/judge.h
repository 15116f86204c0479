/* Whether a mutant is sound, decided without the checker or the library's search. */
#pragma once

#include "tests/mutation/draft.h"

/* The first that applies. */
typedef enum {
    VERDICT_FALSE,     /* some completion of its position contradicts a deduction */
    VERDICT_UNPROVED,  /* its deductions do not follow from its truths and what it assumes */
    VERDICT_MISSTATED, /* its links, cells or witness say something false or meaningless */
    VERDICT_SOUND,     /* none of these was shown */
    VERDICT_COUNT
} Verdict;

/* The roles, and the lists under each, that a technique's real steps have been seen to use. */
typedef struct {
    unsigned fields[ROLE_COUNT];
} Vocabulary;

void vocabulary_learn(Vocabulary *vocabulary, const Witness *witness);

/* What is known of a real step, and holds for each mutant that leaves the same things alone. */
typedef struct {
    Built built;
    Vocabulary vocabulary;
    int8_t solution[CELL_COUNT];
    int solution_count; /* up to two */
} Original;

void original_solve(Original *original);

/* For the original itself too. */
Verdict judge(const Original *original, const Built *mutant);

/* Whether the witness or the cells say what a glance at the position refutes. */
bool witness_misstates(const Original *original, const Built *mutant);
