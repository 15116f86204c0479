#include "proof/general/addition.h"

/* Several times what the cells of any finder's sum can have. */
enum {
    MOST_CASES = 4 * 1000 * 1000
};

Addition addition_of(const Position *pos, const Step *step, const Equation *sum)
{
    Addition addition = {.total = sum->total};
    FOR_EACH_CELL (cell, equation_cells(sum)) {
        int at = addition.count++;
        addition.cells[at] = cell;
        addition.weights[at] = sum->weights[cell];
        for (int earlier = 0; earlier < at; earlier++)
            if (proved_to_differ(pos, step, cell_bit(cell) | cell_bit(addition.cells[earlier]))) {
                addition.rivals[at] |= 1U << earlier;
                addition.rivals[earlier] |= 1U << at;
            }
    }
    return addition;
}

static bool can_add_up(const Addition *addition, const Digits *options, unsigned open, int total,
                       int *cases_left)
{
    int least = 0, most = 0, next = -1;
    uint64_t totals = 1;
    FOR_EACH_BIT (i, open) {
        if (!options[i])
            return false;
        int weight = addition->weights[i];
        least +=
            weight * face_value(weight > 0 ? bits_first(options[i]) : highest_digit(options[i]));
        most +=
            weight * face_value(weight > 0 ? highest_digit(options[i]) : bits_first(options[i]));
        uint64_t before = totals;
        totals = 0;
        FOR_EACH_DIGIT (digit, options[i])
            totals |= totals_plus(before, weight * face_value(digit));
        next = next < 0 || bits_count(options[i]) < bits_count(options[next]) ? i : next;
    }
    if (total < least || total > most || !(totals >> (total & 63) & 1))
        return false;
    if (!open || --*cases_left < 0)
        return true;
    FOR_EACH_DIGIT (digit, options[next]) {
        Digits left[MOST_ADDENDS];
        FOR_EACH_BIT (i, open)
            left[i] =
                options[i] & (Digits) ~(bits_has(addition->rivals[next], i) ? digit_bit(digit) : 0);
        if (can_add_up(addition, left, open ^ 1U << next,
                       total - addition->weights[next] * face_value(digit), cases_left))
            return true;
    }
    return false;
}

bool addition_may_fit(const Addition *addition, const Candidates *live)
{
    Digits options[MOST_ADDENDS] = {0};
    for (int i = 0; i < addition->count; i++)
        options[i] = candidates_digits(live, cell_bit(addition->cells[i]));
    return can_add_up(addition, options, digits_up_to(addition->count), addition->total,
                      &(int){MOST_CASES});
}
