/* The borders of the regions cut the line into pieces, which all have one sum. */
#include "rules/rule.h"

static int piece_length(const Rules *rules, const Clue *clue, int start)
{
    int end = start + 1;
    while (end < clue->cell_count &&
           rules->region[clue->cells[end]] == rules->region[clue->cells[start]])
        end++;
    return end - start;
}

/* Every two pieces are equated, so that the tightest bounds meet directly. */
static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    for (int a = 0, a_length; a < clue->cell_count; a += a_length) {
        a_length = piece_length(rules, clue, a);
        for (int b = a + a_length, b_length; b < clue->cell_count; b += b_length) {
            b_length = piece_length(rules, clue, b);
            shape_terms(shaper, clue->cells + a, a_length, 1);
            shape_terms(shaper, clue->cells + b, b_length, -1);
            shape_sum(shaper, 0);
        }
    }
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    Span common = {0, MAX_CLUE_VALUE};
    for (int start = 0, length; start < clue->cell_count; start += length) {
        length = piece_length(rules, clue, start);
        common = spans_overlap(common, span_of(rules, digits, clue->cells + start, length));
    }
    return !span_is_empty(common);
}

const RuleInfo region_sum_line_rule = {
    .key = "regionsumline",
    .title = "region sum line",
    .statement =
        "The borders of the boxes cut a region sum line into pieces that all have the same sum.",
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0x00A0FF, .stroke = STROKE_BROAD, .texture = TEXTURE_DASHES, .tag = 'g'},
};
