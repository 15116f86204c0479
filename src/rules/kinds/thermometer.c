/* Digits rise from the bulb; on a slow thermometer they may also stay level. */
#include "rules/rule.h"

static int rise_of(const Clue *clue)
{
    return clue->rule == RULE_THERMOMETER;
}

static bool rises_by(int lower, int upper, int rise)
{
    return upper >= lower + rise;
}

/* Every two cells are bound, not just neighbours, so that a chain can go along it in one link. */
static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    for (int i = 0; i < clue->cell_count; i++)
        for (int j = i + 1; j < clue->cell_count; j++)
            shape_pair(shaper, clue->cells[i], clue->cells[j], rises_by, (j - i) * rise_of(clue));
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    int least = 1;
    for (int i = 0; i < clue->cell_count; i++) {
        int digit = clue_digit(clue, digits, i);
        if (least > (digit ? digit : rules->size))
            return false;
        least = (digit ? digit : least) + rise_of(clue);
    }
    return true;
}

const RuleInfo thermometer_rule = {
    .key = "thermometer",
    .title = "thermometer",
    .statement = "Digits rise along a thermometer, from its bulb.",
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.stroke = STROKE_THICK, .sign = SIGN_DISC, .tag = 't'},
};

const RuleInfo slow_thermometer_rule = {
    .key = "slowthermometer",
    .title = "slow thermometer",
    .statement = "Digits rise or stay the same along a slow thermometer, from its bulb.",
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0x4F86C6,
             .stroke = STROKE_THICK,
             .texture = TEXTURE_DASHES,
             .sign = SIGN_DISC,
             .tag = 's'},
};
