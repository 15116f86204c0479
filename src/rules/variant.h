/* A puzzle of any size and rules, as it was set and as far as a player has got. It is plain data
 * for readers, writers and brute force; reasoning makes a Position of it. */
#pragma once

#include "rules/rules.h"

typedef struct Variant {
    const Rules *rules;               /* finished, and held by whoever owns the variant */
    uint8_t givens[MAX_GRID_CELLS];   /* 0 for a blank */
    DigitSet allowed[MAX_GRID_CELLS]; /* the setter's pencil marks, or every digit */
    uint8_t digits[MAX_GRID_CELLS];   /* the givens and the player's entries */
    DigitSet struck[MAX_GRID_CELLS];  /* what the player has eliminated */
    bool has_marks;
} Variant;

/* An empty grid. It takes over the caller's hold on the rules. */
static inline void variant_start(Variant *variant, const Rules *rules)
{
    *variant = (Variant){.rules = rules};
    for (int cell = 0; cell < rules->cell_count; cell++)
        variant->allowed[cell] = digits_up_to(rules->size);
}

static inline bool variant_has_given_marks(const Variant *variant)
{
    for (int cell = 0; cell < variant->rules->cell_count; cell++)
        if (!variant->givens[cell] && variant->allowed[cell] != digits_up_to(variant->rules->size))
            return true;
    return false;
}

/* The digits that each cell may take as the puzzle was set, with no rule applied. */
static inline void variant_definition(const Variant *variant, DigitSet *digits)
{
    for (int cell = 0; cell < variant->rules->cell_count; cell++)
        digits[cell] =
            variant->givens[cell] ? digit_set_of(variant->givens[cell]) : variant->allowed[cell];
}
