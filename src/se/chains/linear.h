/* Static chains: cycles, and forcing chains that lead from a node to its own denial. */
#pragma once

#include "se/chains/cycles.h"
#include "se/chains/lemma.h"

/* It starts zeroed. */
typedef struct {
    Links x, y, mixed;
} LinearSearch;

/* Offers the static chains. If there are none, `mixed` is left settled. False when memory runs
 * out. */
bool se_linear_search(LinearSearch *search, const View *view, Choice *choice);
void se_linear_free(LinearSearch *search);

/* Traces a chain of the last search, and sets the lemma's support and fingerprint. */
void se_linear_trace(const LinearSearch *search, const SeChain *chain, Lemma *lemma);
