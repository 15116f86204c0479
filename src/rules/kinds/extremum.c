/* A cell is less, or greater, than each one beside it that lacks the same mark. */
#include "rules/rule.h"

/* The cell on one of the four sides, or -1 if the clue says nothing of it. */
static int neighbour(const Rules *rules, const Clue *clue, int side)
{
    static const int steps[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    int cell = rules_step(rules, clue->cells[0], steps[side][0], steps[side][1]);
    return cell >= 0 && !rule_set_has(rules->used_at[cell], clue->rule) ? cell : -1;
}

static bool stands_out(int marked, int beside, int rule)
{
    return rule == RULE_MINIMUM ? marked < beside : marked > beside;
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    for (int side = 0; side < 4; side++) {
        int cell = neighbour(rules, clue, side);
        if (cell >= 0)
            shape_pair(shaper, clue->cells[0], cell, stands_out, clue->rule);
    }
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    int digit = clue_digit(clue, digits, 0), sign = clue->rule == RULE_MAXIMUM ? 1 : -1;
    for (int side = 0; digit && side < 4; side++) {
        int cell = neighbour(rules, clue, side);
        if (cell >= 0 && digits[cell] && sign * (digit - digits[cell]) <= 0)
            return false;
    }
    return true;
}

const RuleInfo minimum_rule = {
    .key = "minimum",
    .title = "minimum",
    .statement = "A cell whose chevrons point in is smaller than each neighbour across a chevron.",
    .form = FORM_CELL,
    .shape = shape,
    .allows = allows,
    .look = {.sign = SIGN_INWARD, .shaded = true, .tag = '-'},
};

const RuleInfo maximum_rule = {
    .key = "maximum",
    .title = "maximum",
    .statement = "A cell whose chevrons point out is larger than each neighbour across a chevron.",
    .form = FORM_CELL,
    .shape = shape,
    .allows = allows,
    .look = {.sign = SIGN_OUTWARD, .shaded = true, .tag = '+'},
};
