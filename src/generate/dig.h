/* Minimal puzzles, dug out of full grids or out of larger puzzles. Each lane digs its own,
 * so a batch of some dozens is several times as fast as one at a time.
 *
 * NO_DIGIT is a blank. The calls need no heap, but about 450 KiB of stack. */
#pragma once

#include <stddef.h>

#include "generate/givens.h"
#include "generate/symmetry.h"

/* A puzzle with exactly one solution. */
typedef struct {
    Givens givens, solution;
} ProperPuzzle;

/* A minimal puzzle with one solution, which depends on the seed and the index alone. Which puzzle a
 * seed gives may change, so a test that needs a particular one quotes it. */
void generate_minimal(uint64_t seed, uint64_t index, int8_t givens[CELL_COUNT]);

/* The puzzles with the indices from `first` on. With a symmetry no whole orbit can be spared,
 * though a single given might be. With none they are those of generate_minimal. */
void generate_minimal_many(uint64_t seed, uint64_t first, size_t count, Symmetry symmetry,
                           ProperPuzzle *puzzles);

/* Takes out of each puzzle the orbits that it can spare, trying them in an order that depends on
 * the seed and on the index, which counts from `first`. Orbits that are partly given stay. */
void generate_minimise_many(uint64_t seed, uint64_t first, size_t count, Symmetry symmetry,
                            ProperPuzzle *puzzles);
