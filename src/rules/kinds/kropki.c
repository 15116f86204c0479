/* A white dot gives the difference of two cells, and a black dot their ratio. The negative forms
 * bind the cells that share a side and have no dot of either colour. */
#include <stdlib.h>

#include "rules/rule.h"

static bool has_dot(const Rules *rules, int a, int b)
{
    return edge_has(rules, RULE_DIFFERENCE, a, b) || edge_has(rules, RULE_RATIO, a, b);
}

/* Those that the puzzle's black dots use, as a set of digits. */
static DigitSet ratios_in_use(const Rules *rules)
{
    if (!rule_set_has(rules->used, RULE_RATIO))
        return digit_set_of(2);
    DigitSet ratios = 0;
    for (const Clue *clue = rules->clues; clue < rules->clues + rules->clue_count; clue++)
        if (clue->rule == RULE_RATIO)
            ratios |= digit_set_of(clue_value(clue, 2));
    return ratios;
}

static bool differ_by(int a, int b, int difference)
{
    return a == b + difference || b == a + difference;
}

static bool are_not_consecutive(int a, int b, int unused)
{
    return !differ_by(a, b, 1);
}

static bool are_in_ratio(int a, int b, int ratio)
{
    return a == b * ratio || b == a * ratio;
}

static bool are_in_no_ratio(int a, int b, int ratios)
{
    FOR_EACH_BIT (bit, ratios)
        if (are_in_ratio(a, b, bit + 1))
            return false;
    return true;
}

static void shape_dot(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    bool is_white = clue->rule == RULE_DIFFERENCE;
    shape_pair(shaper, clue->cells[0], clue->cells[1], is_white ? differ_by : are_in_ratio,
               clue_value(clue, is_white ? 1 : 2));
}

static void shape_no_dot(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    PairTest test = clue->rule == RULE_NON_CONSECUTIVE ? are_not_consecutive : are_in_no_ratio;
    int ratios = (int)ratios_in_use(rules);
    FOR_EACH_EDGE (a, b, rules)
        if (!has_dot(rules, a, b))
            shape_pair(shaper, a, b, test, ratios);
}

/* The larger over the smaller, or 0 if that is no whole number. */
static int whole_ratio(int a, int b)
{
    return a % b == 0 ? a / b : b % a == 0 ? b / a : 0;
}

static bool dot_allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    int a = clue_digit(clue, digits, 0), b = clue_digit(clue, digits, 1);
    if (!a || !b)
        return true;
    return clue->rule == RULE_DIFFERENCE ? abs(a - b) == clue_value(clue, 1)
                                         : whole_ratio(a, b) == clue_value(clue, 2);
}

static bool no_dot_allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    DigitSet ratios = ratios_in_use(rules);
    FOR_EACH_EDGE (a, b, rules) {
        if (!digits[a] || !digits[b])
            continue;
        int ratio = whole_ratio(digits[a], digits[b]);
        bool needs_dot = clue->rule == RULE_NON_CONSECUTIVE ? abs(digits[a] - digits[b]) == 1
                                                            : ratio && bits_has(ratios, ratio - 1);
        if (needs_dot && !has_dot(rules, a, b))
            return false;
    }
    return true;
}

static const char *ratio_fault(const Rules *rules, const Clue *clue)
{
    int ratio = clue_value(clue, 2);
    return ratio < 1 || ratio > rules->size ? "has a ratio that no two digits have" : NULL;
}

const RuleInfo difference_rule = {
    .key = "difference",
    .title = "white dot",
    .statement = "Digits joined by a white dot differ by 1, or by the number in the dot.",
    .form = FORM_EDGE,
    .shape = shape_dot,
    .allows = dot_allows,
    .look = {.sign = SIGN_WHITE_DOT},
};

const RuleInfo ratio_rule = {
    .key = "ratio",
    .title = "black dot",
    .statement = "Of the digits joined by a black dot, one is twice the other, or as many times as "
                 "the dot says.",
    .form = FORM_EDGE,
    .shape = shape_dot,
    .allows = dot_allows,
    .fault = ratio_fault,
    .look = {.sign = SIGN_BLACK_DOT},
};

const RuleInfo non_consecutive_rule = {
    .key = "nonconsecutive",
    .title = "non-consecutive rule",
    .statement = "Cells that share a side do not hold consecutive digits, unless a dot joins them.",
    .form = FORM_FLAG,
    .shape = shape_no_dot,
    .allows = no_dot_allows,
    .look = {.label = "≠±1"},
};

const RuleInfo negative_ratio_rule = {
    .key = "ratio",
    .title = "rule that all black dots are given",
    .statement = "Neighbours with no dot between them are not in the ratio of a black dot.",
    .form = FORM_NEGATIVE,
    .shape = shape_no_dot,
    .allows = no_dot_allows,
    .look = {.label = "≠1:n"},
};
