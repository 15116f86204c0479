/* Each two cells equally far from the middle of the line have one sum, which is the middle digit if
 * there is one. */
#include "rules/rule.h"

/* Fills in the cells so far from the ends, and returns how many: one, at the very middle. */
static int rung_at(const Clue *clue, int index, uint16_t rung[2])
{
    int opposite = clue->cell_count - 1 - index;
    rung[0] = clue->cells[index];
    rung[1] = clue->cells[opposite];
    return index == opposite ? 1 : 2;
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    int rungs = (clue->cell_count + 1) / 2;
    for (int outer = 0; outer < rungs; outer++)
        for (int inner = outer + 1; inner < rungs; inner++) {
            uint16_t rung[2];
            shape_terms(shaper, rung, rung_at(clue, outer, rung), 1);
            shape_terms(shaper, rung, rung_at(clue, inner, rung), -1);
            shape_sum(shaper, 0);
        }
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    Span common = {0, MAX_CLUE_VALUE};
    for (int index = 0; 2 * index < clue->cell_count; index++) {
        uint16_t rung[2];
        common = spans_overlap(common, span_of(rules, digits, rung, rung_at(clue, index, rung)));
    }
    return !span_is_empty(common);
}

const RuleInfo zipper_line_rule = {
    .key = "zipperline",
    .title = "zipper line",
    .statement = "Digits equally far from the middle of a zipper line have the same sum, which a "
                 "middle cell holds.",
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0x8050E0, .stroke = STROKE_BROAD, .texture = TEXTURE_TEETH, .tag = 'z'},
};
