#include "rules/marks.h"

static DigitSet placed_beside(const Variant *variant, const Distinct *distinct, int cell)
{
    DigitSet placed = 0;
    bool has_cell = false;
    for (int i = 0; i < distinct->cell_count; i++) {
        int digit = variant->digits[distinct->cells[i]];
        placed |= digit ? digit_set_of(digit) : 0;
        has_cell |= distinct->cells[i] == cell;
    }
    return has_cell ? placed : 0;
}

DigitSet variant_candidates(const Variant *variant, int cell)
{
    if (variant->digits[cell])
        return 0;
    const Shapes *shapes = &variant->rules->shapes;
    DigitSet digits = variant->allowed[cell] & ~variant->struck[cell];
    for (int i = 0; i < shapes->restriction_count; i++)
        if (shapes->restrictions[i].cell == cell)
            digits &= shapes->restrictions[i].digits;
    for (int i = 0; i < shapes->distinct_count; i++)
        digits &= ~placed_beside(variant, &shapes->distincts[i], cell);
    for (int i = 0; i < shapes->pair_count; i++) {
        const Pair *pair = &shapes->pairs[i];
        int side = pair->cells[0] == cell, other = variant->digits[pair->cells[side]];
        if (other && pair->cells[!side] == cell)
            digits &= pair->table->partners[side][other - 1];
    }
    return digits;
}
