/* The inner digits of a between line lie strictly between its two ends. Those of a lockout line lie
 * strictly outside them, and its ends differ by at least half the size, rounded down. */
#include <stdlib.h>
#include <string.h>

#include "rules/rule.h"

enum {
    END_RADIX = MAX_SIZE + 1
};

static int lockout_gap(const Rules *rules, const Clue *clue)
{
    return rules->size / 2;
}

/* The cells come with both ends first. The state is the first end, and then the two in order. */
static int next(const Rules *rules, const Clue *clue, int state, int index, int digit)
{
    bool is_lockout = clue->rule == RULE_LOCKOUT_LINE;
    if (index == 0)
        return digit;
    if (index == 1) {
        if (is_lockout && abs(state - digit) < lockout_gap(rules, clue))
            return DEAD_END;
        return state < digit ? state * END_RADIX + digit : digit * END_RADIX + state;
    }
    int low = state / END_RADIX, high = state % END_RADIX;
    bool fits = is_lockout ? digit < low || digit > high : digit > low && digit < high;
    return fits ? state : DEAD_END;
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    uint16_t cells[MAX_CLUE_CELLS] = {clue->cells[clue->cell_count - 1]};
    memcpy(cells + 1, clue->cells, (size_t)(clue->cell_count - 1) * sizeof *cells);
    Clue ends_first = *clue;
    ends_first.cells = cells;
    shape_automaton(shaper, &ends_first, next);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    bool is_lockout = clue->rule == RULE_LOCKOUT_LINE;
    int a = clue_digit(clue, digits, 0), b = clue_digit(clue, digits, clue->cell_count - 1);
    if (!a || !b)
        return true;
    for (int i = 1; i < clue->cell_count - 1; i++) {
        int digit = clue_digit(clue, digits, i);
        int sides = (digit - a) * (digit - b); /* negative between the ends, and 0 at either */
        if (digit && (is_lockout ? sides <= 0 : sides >= 0))
            return false;
    }
    return !is_lockout || abs(a - b) >= lockout_gap(rules, clue);
}

const RuleInfo between_line_rule = {
    .key = "betweenline",
    .title = "between line",
    .statement =
        "The digits on a line between two circles lie strictly between the digits in the circles.",
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.stroke = STROKE_THIN, .sign = SIGN_RING, .end_sign = SIGN_RING, .tag = 'b'},
};

const RuleInfo lockout_line_rule = {
    .key = "lockout",
    .title = "lockout line",
    .statement = "The diamonds at the ends of a line differ by at least {}. Each digit on the line "
                 "is above both or below both.",
    .stated_number = lockout_gap,
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0x3060E0,
             .stroke = STROKE_THIN,
             .sign = SIGN_DIAMOND,
             .end_sign = SIGN_DIAMOND,
             .tag = 'l'},
};
