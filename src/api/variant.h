/* A handle that is not classic holds a Variant, and its classic members are an empty grid. */
#pragma once

#include "grid/puzzle.h"
#include "rules/variant.h"

/* A new handle with a copy of the variant, and a hold of its own on the rules. NULL when memory
 * runs out. */
nonet_puzzle *puzzle_of_variant(const Variant *variant);
