/* The digits on an arrow's shaft add up to its bulb. A bulb of several cells, a pill, is read as a
 * decimal number. Each shaft of a bulb is a clue of its own. */
#include "rules/rule.h"

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    for (int i = clue->head_count - 1, weight = 1; i >= 0; i--, weight *= 10)
        shape_terms(shaper, &clue->cells[i], 1, -weight);
    shape_terms(shaper, clue->cells + clue->head_count, clue->cell_count - clue->head_count, 1);
    shape_sum(shaper, 0);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    Span bulb = {0, 0};
    for (int i = 0; i < clue->head_count; i++) {
        Span digit = span_of(rules, digits, &clue->cells[i], 1);
        bulb = (Span){bulb.least * 10 + digit.least, bulb.most * 10 + digit.most};
    }
    Span shaft =
        span_of(rules, digits, clue->cells + clue->head_count, clue->cell_count - clue->head_count);
    return !span_is_empty(spans_overlap(bulb, shaft));
}

static const char *fault(const Rules *rules, const Clue *clue)
{
    if (clue->head_count > 3)
        return "has a bulb of more than three cells";
    return clue->head_count > 1 && rules->size > 9 ? "has a pill, which needs digits below 10"
                                                   : NULL;
}

const RuleInfo arrow_rule = {
    .key = "arrow",
    .title = "arrow",
    .statement = "The digits along an arrow add up to the number in its circle.",
    .form = FORM_ARROW,
    .shape = shape,
    .allows = allows,
    .fault = fault,
    .look = {.stroke = STROKE_THIN, .sign = SIGN_RING, .end_sign = SIGN_ARROWHEAD, .tag = 'a'},
};
