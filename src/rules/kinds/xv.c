/* Two cells add up to 10 at an X, and to 5 at a V; the clue's value is that sum. In the negative
 * form, cells that share a side and have no letter add up to neither. */
#include "rules/rule.h"

static bool add_up_to(int a, int b, int total)
{
    return a + b == total;
}

static bool need_no_letter(int a, int b, int unused)
{
    return !add_up_to(a, b, 5) && !add_up_to(a, b, 10);
}

static void shape_letter(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    shape_pair(shaper, clue->cells[0], clue->cells[1], add_up_to, clue->value);
}

static void shape_no_letter(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    FOR_EACH_EDGE (a, b, rules)
        if (!edge_has(rules, RULE_XV, a, b))
            shape_pair(shaper, a, b, need_no_letter, 0);
}

static bool letter_allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    return span_has(span_of(rules, digits, clue->cells, 2), clue->value);
}

static bool no_letter_allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    FOR_EACH_EDGE (a, b, rules) {
        int total = digits[a] && digits[b] ? digits[a] + digits[b] : 0;
        if ((total == 5 || total == 10) && !edge_has(rules, RULE_XV, a, b))
            return false;
    }
    return true;
}

static const char *fault(const Rules *rules, const Clue *clue)
{
    return clue->value == 5 || clue->value == 10 ? NULL : "is neither X nor V";
}

static void adjust_look(const Rules *rules, const Clue *clue, Look *look)
{
    if (clue->value == 5)
        look->label = "V";
}

const RuleInfo xv_rule = {
    .key = "xv",
    .title = "XV clue",
    .statement = "Digits joined by an X add up to 10, and those joined by a V add up to 5.",
    .form = FORM_EDGE,
    .shape = shape_letter,
    .allows = letter_allows,
    .needs_value = true,
    .fault = fault,
    .look = {.label = "X"},
    .adjust_look = adjust_look,
};

const RuleInfo negative_xv_rule = {
    .key = "xv",
    .title = "rule that every X and V is given",
    .statement = "Neighbours with no X or V between them add up to neither 5 nor 10.",
    .form = FORM_NEGATIVE,
    .shape = shape_no_letter,
    .allows = no_letter_allows,
    .look = {.label = "≠X,V"},
};
