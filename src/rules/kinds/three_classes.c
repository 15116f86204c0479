/* Any three cells in a row on the line have a digit of each class: low, middle and high on an
 * entropic line, and each remainder by 3 on a modular one. So every third cell is of one class. */
#include "rules/rule.h"

/* The outer bands of an entropic line hold a third of the digits, to the nearest. For a modular
 * line `entropic_size` is 0. */
static int class_of(int digit, int entropic_size)
{
    int outer = (entropic_size + 1) / 3;
    return entropic_size ? (digit > outer) + (digit > entropic_size - outer) : digit % 3;
}

static int entropic_size_of(const Rules *rules, const Clue *clue)
{
    return clue->rule == RULE_ENTROPIC_LINE ? rules->size : 0;
}

static bool are_alike(int a, int b, int entropic_size)
{
    return class_of(a, entropic_size) == class_of(b, entropic_size);
}

static bool are_unlike(int a, int b, int entropic_size)
{
    return !are_alike(a, b, entropic_size);
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    for (int i = 0; i < clue->cell_count; i++)
        for (int j = i + 1; j < clue->cell_count; j++)
            shape_pair(shaper, clue->cells[i], clue->cells[j], (j - i) % 3 ? are_unlike : are_alike,
                       entropic_size_of(rules, clue));
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    unsigned classes[3] = {0}; /* those met at each third cell */
    for (int i = 0; i < clue->cell_count; i++) {
        int digit = clue_digit(clue, digits, i);
        if (digit)
            classes[i % 3] |= 1U << class_of(digit, entropic_size_of(rules, clue));
    }
    for (int i = 0; i < 3; i++)
        if (bits_count(classes[i]) > 1 || classes[i] & classes[(i + 1) % 3])
            return false;
    return true;
}

const RuleInfo entropic_line_rule = {
    .key = "entropicline",
    .title = "entropic line",
    .statement =
        "Any three cells in a row on an entropic line hold a low, a middle and a high digit.",
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0xFF8A50, .stroke = STROKE_BROAD, .texture = TEXTURE_BEADS, .tag = 'h'},
};

const RuleInfo modular_line_rule = {
    .key = "modularline",
    .title = "modular line",
    .statement =
        "Any three cells in a row on a modular line leave different remainders when divided by 3.",
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0x00A090, .stroke = STROKE_BROAD, .texture = TEXTURE_RUNGS, .tag = 'm'},
};
