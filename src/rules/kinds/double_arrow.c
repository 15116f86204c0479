/* The two ends of the line add up to the same as the digits between them. */
#include "rules/rule.h"

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    uint16_t ends[] = {clue->cells[0], clue->cells[clue->cell_count - 1]};
    shape_terms(shaper, ends, 2, -1);
    shape_terms(shaper, clue->cells + 1, clue->cell_count - 2, 1);
    shape_sum(shaper, 0);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    uint16_t ends[] = {clue->cells[0], clue->cells[clue->cell_count - 1]};
    Span inner = span_of(rules, digits, clue->cells + 1, clue->cell_count - 2);
    return !span_is_empty(spans_overlap(span_of(rules, digits, ends, 2), inner));
}

const RuleInfo double_arrow_rule = {
    .key = "doublearrow",
    .title = "double arrow",
    .statement = "The digits along a double arrow add up to the sum of its two circles.",
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.stroke = STROKE_THIN,
             .sign = SIGN_BARBED_RING,
             .end_sign = SIGN_BARBED_RING,
             .tag = 'd'},
};
