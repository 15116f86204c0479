/* The digits between the lowest and the highest of a row or column, its crusts, add up to the
 * clue. A clue of 0 means that the crusts touch. */
#include "rules/rule.h"

/* From INSIDE on, the state holds the filling so far: as a set of digits where the grid is small
 * enough, which rules out repeats, and otherwise as their sum. */
enum {
    BEFORE,
    AFTER,
    INSIDE,
    LARGEST_WITH_SETS = 9
};

static int sum_of(DigitSet digits)
{
    int sum = 0;
    FOR_EACH_BIT (bit, digits)
        sum += bit + 1;
    return sum;
}

static int after_digit(const Rules *rules, const Clue *clue, int state, int digit)
{
    bool is_crust = digit == 1 || digit == rules->size, has_sets = rules->size <= LARGEST_WITH_SETS;
    if (state < INSIDE)
        return !is_crust ? state : state == BEFORE ? INSIDE : DEAD_END;
    int filling = state - INSIDE, sum = has_sets ? sum_of(filling) : filling;
    if (is_crust)
        return sum == clue->value ? AFTER : DEAD_END;
    if (sum + digit > clue->value || (has_sets && filling & digit_set_of(digit)))
        return DEAD_END;
    return state + (has_sets ? (int)digit_set_of(digit) : digit);
}

static int next(const Rules *rules, const Clue *clue, int state, int index, int digit)
{
    state = after_digit(rules, clue, state, digit);
    return index < clue->cell_count - 1 || state == AFTER ? state : DEAD_END;
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    shape_automaton(shaper, clue, next);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    int crusts[2], found = 0;
    for (int i = 0; i < clue->cell_count && found < 2; i++)
        if (clue_digit(clue, digits, i) == 1 || clue_digit(clue, digits, i) == rules->size)
            crusts[found++] = i;
    if (found < 2)
        return true;
    return span_has(span_of(rules, digits, clue->cells + crusts[0] + 1, crusts[1] - crusts[0] - 1),
                    clue->value);
}

static int highest_digit(const Rules *rules, const Clue *clue)
{
    return rules->size;
}

const RuleInfo sandwich_rule = {
    .key = "sandwichsum",
    .title = "sandwich",
    .statement = "A bare number outside the grid is the sum of the digits between the 1 and the {} "
                 "in its row or column.",
    .stated_number = highest_digit,
    .form = FORM_OUTSIDE,
    .shape = shape,
    .allows = allows,
    .needs_value = true,
    .look = {.sign = SIGN_NONE},
};
