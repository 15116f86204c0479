/* The line holds an unbroken run of digits, in any order. */
#include "rules/rule.h"

static bool fit_in_a_run(int a, int b, int length)
{
    return a != b && a < b + length && b < a + length;
}

/* The pairs alone are the whole rule. The runs also show which digits the line must hold. */
static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    uint16_t cells[MAX_CLUE_CELLS];
    DigitSet runs[MAX_SIZE];
    int count = clue_cell_set(clue, cells), run_count = 0;
    for (; run_count + count <= rules->size; run_count++)
        runs[run_count] = digits_up_to(count) << run_count;
    shape_choices(shaper, cells, count, runs, run_count);
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            shape_pair(shaper, cells[i], cells[j], fit_in_a_run, count);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    uint16_t cells[MAX_CLUE_CELLS];
    int count = clue_cell_set(clue, cells), lowest = rules->size, highest = 1;
    for (int i = 0; i < count; i++) {
        int digit = digits[cells[i]];
        lowest = digit && digit < lowest ? digit : lowest;
        highest = digit > highest ? digit : highest;
    }
    return highest - lowest < count && known_digits_differ(digits, cells, count);
}

const RuleInfo renban_rule = {
    .key = "renban",
    .title = "renban line",
    .statement = "A renban line holds consecutive digits, in any order and without repeats.",
    .form = FORM_LINE,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0xE020E0, .stroke = STROKE_BROAD, .texture = TEXTURE_RAILS, .tag = 'r'},
};
