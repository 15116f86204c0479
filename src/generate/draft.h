/* Drafts: puzzles made in the shape that a request asks for, fresh or from a near miss. */
#pragma once

#include "generate/dig.h"
#include "generate/request.h"
#include "support/random.h"

/* On a fixed pattern, a draft may have other solutions besides the one that it holds. */
typedef ProperPuzzle Draft;

/* Those with the indices from `first` on. Each depends on the seed and its index alone. */
void drafts_fresh(const Request *request, uint64_t seed, uint64_t first, size_t count,
                  Draft *drafts);

/* Each differs from the parent in a few clues, or by chance in none. */
void drafts_near(const Request *request, const Draft *parent, Random *random, size_t count,
                 Draft *drafts);
