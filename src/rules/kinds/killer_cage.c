/* No digit repeats in a cage, and they add up to its value if it has one. */
#include "rules/rule.h"

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    shape_distinct(shaper, clue->cells, clue->cell_count);
    if (clue->value > 0) {
        shape_terms(shaper, clue->cells, clue->cell_count, 1);
        shape_sum(shaper, clue->value);
    }
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    return known_digits_differ(digits, clue->cells, clue->cell_count) &&
           (clue->value <= 0 ||
            span_has(span_of(rules, digits, clue->cells, clue->cell_count), clue->value));
}

const RuleInfo killer_cage_rule = {
    .key = "killercage",
    .title = "cage",
    .statement = "The digits in a cage do not repeat, and add up to the number in its corner.",
    .form = FORM_AREA,
    .shape = shape,
    .allows = allows,
    .look = {.caged = true},
};
