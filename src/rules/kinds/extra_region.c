/* No digit repeats in a shaded region. Windoku is four of them. */
#include "rules/rule.h"

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    shape_distinct(shaper, clue->cells, clue->cell_count);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    return known_digits_differ(digits, clue->cells, clue->cell_count);
}

const RuleInfo extra_region_rule = {
    .key = "extraregion",
    .title = "extra region",
    .statement = "No digit repeats in a shaded region.",
    .form = FORM_AREA,
    .shape = shape,
    .allows = allows,
    .look = {.shaded = true, .tag = '#'},
};
