/* A deduction made under an assumption, by a pattern or an inner chain. */
#pragma once

#include "se/chains/graph.h"

typedef struct {
    NodeSet victims;
    NodeSet support; /* it depends on those of these nodes that the assumption has struck out */
    int size;        /* an inner chain's; 0 for a pattern */

    /* Of an inner chain's nodes in order. The same chain in two branches is counted once. */
    uint64_t fingerprint;
} Lemma;

static inline void lemma_note(Lemma *lemma, Candidate candidate, bool on)
{
    uint64_t mixed = (lemma->fingerprint + 2U * (unsigned)candidate + on + 1) * 0x9E3779B97F4A7C15U;
    lemma->fingerprint = mixed ^ mixed >> 29;
}
