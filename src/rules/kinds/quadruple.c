/* Each digit in the circle stands in the cells round it, at least as often as it is listed. */
#include "rules/rule.h"

static int listed_count(const Clue *clue)
{
    int count = 0;
    while (count < COUNT_OF(clue->digits) && clue->digits[count])
        count++;
    return count;
}

/* The state has a bit for each listed digit that has been met. */
static int next(const Rules *rules, const Clue *clue, int state, int index, int digit)
{
    int listed = listed_count(clue);
    for (int i = 0; i < listed; i++)
        if (clue->digits[i] == digit && !bits_has(state, i)) {
            state |= 1 << i;
            break;
        }
    return listed - bits_count(state) < clue->cell_count - index ? state : DEAD_END;
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    shape_automaton(shaper, clue, next);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    int spare[MAX_SIZE + 1] = {0}; /* spare[0] counts the unknown cells, which can be anything */
    for (int i = 0; i < clue->cell_count; i++)
        spare[clue_digit(clue, digits, i)]++;
    for (int i = 0; i < listed_count(clue); i++)
        spare[spare[clue->digits[i]] > 0 ? clue->digits[i] : 0]--;
    return spare[0] >= 0;
}

static const char *fault(const Rules *rules, const Clue *clue)
{
    for (int i = 0; i < listed_count(clue); i++)
        if (clue->digits[i] > rules->size)
            return "lists a digit that the grid does not have";
    return clue->cell_count > 4 ? "has more than four cells" : NULL;
}

const RuleInfo quadruple_rule = {
    .key = "quadruple",
    .title = "quadruple",
    .statement = "The digits in a circle on a corner all occur in the cells around it.",
    .form = FORM_CORNER,
    .shape = shape,
    .allows = allows,
    .fault = fault,
    .look = {.sign = SIGN_CIRCLE},
};
