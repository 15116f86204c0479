/* No two digits anywhere on the line are equal or consecutive. */
#include <stdlib.h>

#include "rules/rule.h"

static bool are_apart(int a, int b, int unused)
{
    return a > b + 1 || b > a + 1;
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    uint16_t cells[MAX_CLUE_CELLS];
    int count = clue_cell_set(clue, cells);
    shape_distinct(shaper, cells, count);
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            shape_pair(shaper, cells[i], cells[j], are_apart, 0);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    for (int i = 0; i < clue->cell_count; i++)
        for (int j = 0; j < i; j++) {
            int a = clue_digit(clue, digits, i), b = clue_digit(clue, digits, j);
            if (a && b && clue->cells[i] != clue->cells[j] && abs(a - b) <= 1)
                return false;
        }
    return true;
}

const RuleInfo nabner_rule = {
    .key = "nabner",
    .title = "nabner line",
    .statement = "No two digits anywhere on a nabner line are equal or consecutive.",
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0xE0B000, .stroke = STROKE_BROAD, .texture = TEXTURE_CROSSES, .tag = 'n'},
};
