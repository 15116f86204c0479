#include "print/words.h"

#include <ctype.h>

const char *book_words(const Plan *plan, const char *english)
{
    return plan_reworded(plan, english, nonet_translate(plan_language(plan), english));
}

void put_level(Text *out, const Plan *plan, int level)
{
    const char *name = book_words(plan, nonet_level_name((size_t)level));
    if (*name)
        text_add(out, "%c%s", toupper((unsigned char)*name), name + 1);
}

void put_technique_title(Text *out, const Plan *plan, const char *id)
{
    const char *names = book_words(plan, nonet_technique_info(id, NONET_TECHNIQUE_NAMES));
    text_append(out, names, strcspn(names, ";"));
}

/* A region is a box if it fills the rectangle around it. */
static bool has_boxes(const nonet_puzzle *puzzle, int size, bool *are_rows)
{
    *are_rows = true;
    for (int region = 1; region <= size; region++) {
        int top = size, bottom = -1, left = size, right = -1;
        for (int cell = 0; cell < size * size; cell++) {
            if (nonet_puzzle_region(puzzle, cell) != region)
                continue;
            top = cell / size < top ? cell / size : top;
            bottom = cell / size;
            left = cell % size < left ? cell % size : left;
            right = cell % size > right ? cell % size : right;
        }
        *are_rows &= bottom <= top;
        if (bottom >= 0 && (bottom - top + 1) * (right - left + 1) != size)
            return false;
    }
    return true;
}

void put_house_rule(Text *out, const Plan *plan, const nonet_puzzle *puzzle)
{
    int size = nonet_puzzle_size(puzzle);
    bool are_rows;
    const char *rule =
        !has_boxes(puzzle, size, &are_rows)
            ? book_words(plan, "Fill the grid so that every row, column and outlined region holds "
                               "each of the digits 1 to {} once.")
        : are_rows ? book_words(plan, "Fill the grid so that every row and column holds each of "
                                      "the digits 1 to {} once.")
                   : book_words(plan, "Fill the grid so that every row, column and box holds each "
                                      "of the digits 1 to {} once.");
    bool as_letter = strcmp(plan_text(plan, WHOLE_BOOK, KEY_NUMERALS, ""), "letters") == 0;
    PUT_FILLED(out, rule, as_letter ? (char[]){NONET_SYMBOLS[size], 0} : DECIMAL(size));
}
