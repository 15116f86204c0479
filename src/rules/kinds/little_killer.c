/* The diagonal that the clue points along adds up to its value. Digits may repeat. */
#include "rules/rule.h"

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    shape_terms(shaper, clue->cells, clue->cell_count, 1);
    shape_sum(shaper, clue->value);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    return span_has(span_of(rules, digits, clue->cells, clue->cell_count), clue->value);
}

/* An f-puzzles object could not hold it, since there 0 stands for no sum. */
static const char *fault(const Rules *rules, const Clue *clue)
{
    return clue->value ? NULL : "has a sum of 0";
}

const RuleInfo little_killer_rule = {
    .key = "littlekillersum",
    .title = "little killer",
    .statement = "A number with an arrow is the sum of the diagonal that it points along. Digits "
                 "may repeat there.",
    .form = FORM_DIAGONAL,
    .shape = shape,
    .allows = allows,
    .fault = fault,
    .needs_value = true,
    .look = {.sign = SIGN_ARROWHEAD},
};
