/* The witness of Gurth's symmetry is four SYMMETRY parts of numbers, which count from 0. By index:
 * 0, the image of each row; 1, of each column; 2, of each digit; 3, a lone 1 if rows and columns
 * first trade places, and otherwise 0. The step's `cells` are those that it changes. */
#pragma once

#include "grid/transform.h"
#include "step/step.h"

/* False unless the witness holds a symmetry of the grid. */
bool gurth_read(const Witness *witness, Transform *transform);
