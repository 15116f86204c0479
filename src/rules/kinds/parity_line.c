/* Odd and even digits alternate along the line. So cells an even number of steps apart are alike.
 */
#include "rules/rule.h"

static bool are_steps_apart(int a, int b, int steps)
{
    return (a + b + steps) % 2 == 0;
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    for (int i = 0; i < clue->cell_count; i++)
        for (int j = i + 1; j < clue->cell_count; j++)
            shape_pair(shaper, clue->cells[i], clue->cells[j], are_steps_apart, (j - i) % 2);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    bool starts_odd = false, starts_even = false;
    for (int i = 0; i < clue->cell_count; i++) {
        int digit = clue_digit(clue, digits, i);
        starts_odd |= digit && (digit + i) % 2 == 1;
        starts_even |= digit && (digit + i) % 2 == 0;
    }
    return !(starts_odd && starts_even);
}

const RuleInfo parity_line_rule = {
    .key = "parityline",
    .title = "parity line",
    .statement = "Odd and even digits alternate along a parity line.",
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0xE03030, .stroke = STROKE_BROAD, .texture = TEXTURE_WAVE, .tag = 'y'},
};
