#include "techniques/general/fillings.h"

#include <string.h>

void fillings_start(Fillings *fillings, const Position *pos, int clue, int most_cases)
{
    const Rules *rules = rules_of_grid(pos);
    fillings->pos = pos;
    fillings->clue = &rules->clues[clue];
    fillings->count = 0;
    fillings->cases_left = most_cases;
    memset(fillings->digits, 0, (size_t)rules->cell_count);
    FOR_EACH_CELL (cell, clue_cells(pos, clue)) {
        fillings->options[fillings->count] = options_at(pos, cell);
        fillings->used[fillings->count] = 0;
        fillings->cells[fillings->count++] = cell;
    }
}

static uint8_t *digit_of(Fillings *fillings, int index)
{
    return &fillings->digits[index_of_cell(rules_of_grid(fillings->pos), fillings->cells[index])];
}

static bool try_digits(Fillings *fillings, const Digits *options, int index, Digits digits)
{
    const Position *pos = fillings->pos;
    Houses houses = houses_of(pos, fillings->cells[index]);
    uint8_t *own = digit_of(fillings, index);
    bool found = false;
    for (unsigned rest = digits; rest && !found;) {
        Digit digit = bits_pop(&rest);
        *own = (uint8_t)(digit + 1);
        found = --fillings->cases_left < 0;
        if (found || !clue_allows(rules_of_grid(pos), fillings->clue, fillings->digits))
            continue;
        Digits left[MAX_CLUE_CELLS];
        for (int i = 0; i < fillings->count; i++)
            left[i] = houses & houses_of(pos, fillings->cells[i])
                          ? options[i] & (Digits)~digit_bit(digit)
                          : options[i];
        found = fillings_exist(fillings, left);
    }
    if (found)
        fillings->used[index] |= digit_bit(*own - 1);
    *own = 0;
    return found;
}

/* Digits that no filling has used yet go first, so that few fillings show all that is possible. */
bool fillings_exist(Fillings *fillings, const Digits *options)
{
    int next = -1;
    for (int i = 0; i < fillings->count; i++)
        if (!*digit_of(fillings, i) &&
            (next < 0 || bits_count(options[i]) < bits_count(options[next])))
            next = i;
    if (next < 0)
        return true;
    Digits used = fillings->used[next];
    return try_digits(fillings, options, next, options[next] & (Digits)~used) ||
           try_digits(fillings, options, next, options[next] & used);
}

bool fillings_find_unused(Fillings *fillings, Candidates *unused)
{
    *unused = (Candidates){0};
    if (!fillings_exist(fillings, fillings->options))
        return false;
    for (int i = 0; i < fillings->count && fillings->cases_left > 0; i++) {
        Digits all = fillings->options[i];
        FOR_EACH_DIGIT (digit, all) {
            fillings->options[i] = digit_bit(digit);
            if (!bits_has(fillings->used[i], digit) && !fillings_exist(fillings, fillings->options))
                candidates_add(unused, candidate_at(fillings->cells[i], digit));
        }
        fillings->options[i] = all;
    }
    return true;
}
