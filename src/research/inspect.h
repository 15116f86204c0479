/* What lies inside one proper puzzle, or its solution. Each call fills an empty list. */
#pragma once

#include "generate/givens.h"
#include "grid/transform.h"

enum {
    LARGEST_UNAVOIDABLE = 18
};

/* The grid's minimal unavoidable sets of up to so many cells, smallest first. */
nonet_status unavoidable_sets(const Givens *grid, int most_cells, const Monitor *monitor,
                              CellsList *found);

/* The smallest sets of cells that, once filled, let naked and hidden singles finish. */
nonet_status smallest_backdoors(const Givens *puzzle, const Givens *solution,
                                const Monitor *monitor, CellsList *found);

/* The other ways to fill the given cells that fit the rest of the solution. */
nonet_status twin_puzzles(const Givens *puzzle, const Givens *solution, const Monitor *monitor,
                          GivensList *found);

/* The subsets of the givens that are minimal puzzles. */
nonet_status minimal_sub_puzzles(const Givens *puzzle, const Monitor *monitor, GivensList *found);

/* Hands over each way to move the cells that, with a renaming of digits, gives the same puzzle. */
void list_automorphisms(const Givens *puzzle, void (*each)(void *context, const Transform *),
                        void *context);
