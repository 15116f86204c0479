/* A cell is odd, or even. */
#include "rules/rule.h"

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    const DigitSet odd = 0x55555555;
    shape_restriction(shaper, clue->cells[0], clue->rule == RULE_ODD ? odd : ~odd);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    int digit = clue_digit(clue, digits, 0);
    return !digit || digit % 2 == (clue->rule == RULE_ODD);
}

const RuleInfo odd_rule = {
    .key = "odd",
    .title = "odd cell",
    .statement = "A grey disc holds an odd digit.",
    .form = FORM_CELL,
    .shape = shape,
    .allows = allows,
    .look = {.sign = SIGN_DISC, .tag = 'o'},
};

const RuleInfo even_rule = {
    .key = "even",
    .title = "even cell",
    .statement = "A grey square holds an even digit.",
    .form = FORM_CELL,
    .shape = shape,
    .allows = allows,
    .look = {.sign = SIGN_SQUARE, .tag = 'e'},
};
