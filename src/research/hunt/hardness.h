#pragma once

#include "generate/givens.h"

/* A guess at how hard a proper puzzle is, hundreds of times as cheap as a rating. It is 0 if
 * singles solve it. Once it is known to be at most `floor`, any number up to that may come back. */
int32_t hardness_of(const Givens *puzzle, int32_t floor);
