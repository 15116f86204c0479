/* The clue counts the digits that, read from its side, are greater than all before them. */
#include "rules/rule.h"

enum {
    HEIGHT_RADIX = MAX_SIZE + 1
};

/* The state is how many have been seen, and the tallest. As the digits differ, the tallest of the
 * first k is at least k, and is not met again. */
static int next(const Rules *rules, const Clue *clue, int state, int index, int digit)
{
    int seen = state / HEIGHT_RADIX, tallest = state % HEIGHT_RADIX;
    if (digit == tallest)
        return DEAD_END;
    if (digit > tallest) {
        seen++;
        tallest = digit;
    }
    bool fits =
        tallest > index && (tallest == rules->size ? seen == clue->value : seen < clue->value);
    return fits ? seen * HEIGHT_RADIX + tallest : DEAD_END;
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    shape_automaton(shaper, clue, next);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    int seen = 0, tallest = 0;
    for (int i = 0; i < clue->cell_count && tallest < rules->size; i++) {
        int digit = clue_digit(clue, digits, i);
        if (!digit)
            return seen < clue->value; /* the tallest of all is yet to come */
        seen += digit > tallest;
        tallest = digit > tallest ? digit : tallest;
    }
    return seen == clue->value;
}

const RuleInfo skyscraper_rule = {
    .key = "skyscraper",
    .title = "skyscraper clue",
    .statement = "A number in a square outside the grid counts the digits that, seen from that "
                 "side, exceed all before them.",
    .form = FORM_OUTSIDE,
    .shape = shape,
    .allows = allows,
    .needs_value = true,
    .look = {.sign = SIGN_FRAME},
};
