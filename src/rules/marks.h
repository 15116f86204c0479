/* The candidates that a player sees in a variant, before any reasoning. */
#pragma once

#include "rules/variant.h"

/* What the setter's marks, the clues on that cell alone, the filled cells and the player's own
 * eliminations leave. A sum takes nothing away here: that is a deduction. None for a filled cell.
 */
DigitSet variant_candidates(const Variant *variant, int cell);
