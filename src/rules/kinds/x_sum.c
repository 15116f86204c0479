/* The first digit from the clue says how many digits, itself included, add up to the clue. */
#include "rules/rule.h"

enum {
    COUNT_RADIX = MAX_SIZE + 1
};

/* The state is the sum so far, and how many digits are still to be added. */
static int next(const Rules *rules, const Clue *clue, int state, int index, int digit)
{
    int sum = state / COUNT_RADIX, to_add = index ? state % COUNT_RADIX : digit;
    if (!to_add)
        return state;
    sum += digit;
    to_add--;
    bool fits = sum + to_add <= clue->value && sum + to_add * rules->size >= clue->value;
    return fits && sum <= rules->size * (rules->size + 1) / 2 ? sum * COUNT_RADIX + to_add
                                                              : DEAD_END;
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    shape_automaton(shaper, clue, next);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    int count = clue_digit(clue, digits, 0);
    return !count || span_has(span_of(rules, digits, clue->cells, count), clue->value);
}

const RuleInfo x_sum_rule = {
    .key = "xsum",
    .title = "X-sum",
    .statement = "A circled number outside the grid is the sum of the first X digits from that "
                 "side, where X is the first of them.",
    .form = FORM_OUTSIDE,
    .shape = shape,
    .allows = allows,
    .needs_value = true,
    .look = {.sign = SIGN_CIRCLE},
};
