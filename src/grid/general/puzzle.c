/* Positions and puzzles under any rules. */
#include "grid/puzzle.h"

#include <string.h>

static void keep_digits(Position *pos, Cell cell, DigitSet digits)
{
    FOR_EACH_DIGIT (digit, pos->digits[cell] & ~digits)
        position_eliminate(pos, candidate_at(cell, digit));
}

Position position_empty(const Geometry *geometry)
{
    Position pos = {.geometry = geometry,
                    .candidates = candidates_of(geometry->digits, geometry->cells),
                    .open = geometry->cells};
    memset(pos.value, NO_DIGIT, sizeof pos.value);
    FOR_EACH_CELL (cell, pos.open)
        pos.digits[cell] = geometry->digits;
    const Shapes *shapes = &geometry->rules->shapes;
    for (int i = 0; i < shapes->restriction_count; i++)
        keep_digits(&pos, cell_of_index(geometry->rules, shapes->restrictions[i].cell),
                    shapes->restrictions[i].digits);
    return pos;
}

void position_digits(const Position *pos, uint8_t digits[MAX_GRID_CELLS])
{
    const Rules *rules = rules_of_grid(pos);
    for (int index = 0; index < rules->cell_count; index++)
        digits[index] = (uint8_t)(pos->value[cell_of_index(rules, index)] + 1);
}

bool position_has_conflict(const Position *pos)
{
    uint8_t digits[MAX_GRID_CELLS];
    position_digits(pos, digits);
    return !rules_allow(rules_of_grid(pos), digits);
}

static Position start_of(const Geometry *geometry, const Variant *variant)
{
    Position pos = position_empty(geometry);
    for (int index = 0; index < variant->rules->cell_count; index++) {
        Cell cell = cell_of_index(variant->rules, index);
        if (variant->givens[index])
            position_give(&pos, candidate_at(cell, variant->givens[index] - 1));
        else
            keep_digits(&pos, cell, variant->allowed[index]);
    }
    return pos;
}

Position puzzle_start(const Puzzle *puzzle)
{
    return start_of(puzzle->position.geometry, puzzle->variant);
}

Puzzle puzzle_under(const Geometry *geometry, const Variant *variant)
{
    Puzzle puzzle = {.position = start_of(geometry, variant),
                     .basis = NONET_BASIS_GIVENS,
                     .has_marks = variant->has_marks,
                     .variant = variant};
    DigitSet allowed[MAX_GRID_CELLS];
    variant_definition(variant, allowed);
    for (int index = 0; index < variant->rules->cell_count; index++) {
        Cell cell = cell_of_index(variant->rules, index);
        puzzle.allowed[cell] = (Digits)allowed[index];
        if (variant->digits[index] && !variant->givens[index])
            position_place(&puzzle.position, candidate_at(cell, variant->digits[index] - 1));
        keep_digits(&puzzle.position, cell, ~variant->struck[index]);
    }
    return puzzle;
}
