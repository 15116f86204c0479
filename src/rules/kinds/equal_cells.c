/* A palindrome reads the same from both ends, and a clone's two parts match cell for cell. */
#include "rules/rule.h"

/* The twin of a cell in the first half. */
static int twin_index(const Clue *clue, int index)
{
    return clue->rule == RULE_CLONE ? clue->head_count + index : clue->cell_count - 1 - index;
}

static bool are_equal(int a, int b, int unused)
{
    return a == b;
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    for (int i = 0; i < clue->cell_count / 2; i++)
        shape_pair(shaper, clue->cells[i], clue->cells[twin_index(clue, i)], are_equal, 0);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    for (int i = 0; i < clue->cell_count / 2; i++) {
        int a = clue_digit(clue, digits, i), b = clue_digit(clue, digits, twin_index(clue, i));
        if (a && b && a != b)
            return false;
    }
    return true;
}

const RuleInfo palindrome_rule = {
    .key = "palindrome",
    .title = "palindrome",
    .statement = "A palindrome reads the same from both ends.",
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.stroke = STROKE_BROAD, .tag = 'p'},
};

const RuleInfo clone_rule = {
    .key = "clone",
    .title = "clone",
    .statement =
        "Shaded shapes with the same small letter hold the same digits in the same places.",
    .form = FORM_TWINS,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0xB09020, .shaded = true, .tag = '='},
};
