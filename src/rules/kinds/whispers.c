/* Neighbours on the line differ by at least its value, or else by half the size, rounded up. */
#include <stdlib.h>

#include "rules/rule.h"

static int gap_of(const Rules *rules, const Clue *clue)
{
    return clue_value(clue, (rules->size + 1) / 2);
}

static bool are_apart(int a, int b, int gap)
{
    return a >= b + gap || b >= a + gap;
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    for (int i = 1; i < clue->cell_count; i++)
        shape_pair(shaper, clue->cells[i - 1], clue->cells[i], are_apart, gap_of(rules, clue));
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    for (int i = 1; i < clue->cell_count; i++) {
        int a = clue_digit(clue, digits, i - 1), b = clue_digit(clue, digits, i);
        if (a && b && abs(a - b) < gap_of(rules, clue))
            return false;
    }
    return true;
}

/* German whispers go without saying. Dutch ones, and any others, are orange and show their gap. */
static void adjust_look(const Rules *rules, const Clue *clue, Look *look)
{
    if (gap_of(rules, clue) == (rules->size + 1) / 2) {
        look->label = "";
    } else {
        look->colour = 0xFF9000;
        look->texture = TEXTURE_WAVE;
    }
}

const RuleInfo whispers_rule = {
    .key = "whispers",
    .title = "whisper line",
    .statement = "Neighbours on a whisper line differ by at least {}.",
    .stated_number = gap_of,
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0x10C010, .stroke = STROKE_BROAD, .texture = TEXTURE_ZIGZAG, .tag = 'w'},
    .adjust_look = adjust_look,
};
