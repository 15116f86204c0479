/* No digit repeats on a long diagonal. */
#include "rules/rule.h"

static void cells_of(const Rules *rules, const Clue *clue, uint16_t cells[MAX_SIZE])
{
    for (int row = 0; row < rules->size; row++) {
        int column = clue->rule == RULE_FALLING_DIAGONAL ? row : rules->size - 1 - row;
        cells[row] = (uint16_t)(row * rules->size + column);
    }
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    uint16_t cells[MAX_SIZE];
    cells_of(rules, clue, cells);
    shape_distinct(shaper, cells, rules->size);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    uint16_t cells[MAX_SIZE];
    cells_of(rules, clue, cells);
    return known_digits_differ(digits, cells, rules->size);
}

const RuleInfo falling_diagonal_rule = {
    .key = "diagonal-",
    .title = "falling diagonal",
    .statement = "No digit repeats on the diagonal that falls from the top left.",
    .form = FORM_FLAG,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0x1E9FD0, .stroke = STROKE_THIN, .slope = 1, .tag = '\\'},
};

const RuleInfo rising_diagonal_rule = {
    .key = "diagonal+",
    .title = "rising diagonal",
    .statement = "No digit repeats on the diagonal that rises from the bottom left.",
    .form = FORM_FLAG,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0x1E9FD0, .stroke = STROKE_THIN, .slope = -1, .tag = '/'},
};
