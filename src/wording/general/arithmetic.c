#include "wording/general/arithmetic.h"

#include <stdlib.h>

enum {
    MOST_TERMS = 14,
    MOST_CELLS_ADDED = 7
};

Working working_for(const Speech *speech)
{
    return (Working){list_for(speech, ITEM_NUMBER), list_for(speech, ITEM_NUMBER), 0};
}

void working_add(Working *working, int number)
{
    if (number)
        list_add(number > 0 ? &working->gains : &working->losses, abs(number));
    working->total += number;
}

Phrases say_working(Speech *out, const Working *working)
{
    int terms = working->gains.count + working->losses.count;
    return terms < 2 || terms > MOST_TERMS || !working->gains.count
               ? say_amount(out, working->total)
               : say_worked(out, working->gains, working->losses, working->total);
}

Phrases terms_of(const Speech *speech, const Equation *equation, Cells cells)
{
    Cells plain = NO_CELLS;
    FOR_EACH_CELL (cell, cells)
        if (abs(equation->weights[cell]) == 1)
            plain |= cell_bit(cell);
    bool are_many = cells_count(plain) > MOST_CELLS_ADDED;
    Phrases terms = phrases_for(speech);
    FOR_EACH_CELL (cell, are_many ? cells & ~plain : cells)
        say_term(&terms, abs(equation->weights[cell]), cell);
    if (are_many)
        say_many_terms(&terms, plain);
    return terms;
}

Phrases say_equation(Speech *out, const Equation *equation)
{
    Phrases right = terms_of(out, equation, equation->right);
    if (equation->total || !right.count)
        say_amount(&right, equation->total);
    return say_formula(out, terms_of(out, equation, equation->left), right);
}

Phrases narrowing_of(const Speech *speech, const Position *pos, const Step *step)
{
    Phrases claims = phrases_for(speech);
    FOR_EACH_DIGIT (digit, candidates_digits(&step->place, ALL_CELLS))
        say_all_are(&claims, step->place.with[digit], digit);
    Candidates gone = rivals_of_any(pos, &step->place);
    candidates_add_all(&gone, &step->eliminate);
    for (Cells rest = candidates_cells(&step->eliminate); !cells_empty(rest);) {
        Cells first = cell_bit(cells_first(rest)), alike = NO_CELLS;
        Digits lost = candidates_digits(&step->eliminate, first);
        Digits kept = digits_in(pos, first) & (Digits)~candidates_digits(&gone, first);
        bool by_kept = kept && bits_count(kept) <= bits_count(lost);
        FOR_EACH_CELL (cell, rest) {
            Digits own_lost = candidates_digits(&step->eliminate, cell_bit(cell));
            Digits own_kept = pos->digits[cell] & (Digits)~candidates_digits(&gone, cell_bit(cell));
            if (by_kept ? own_kept == kept : own_lost == lost)
                alike |= cell_bit(cell);
        }
        (by_kept ? say_keeps_only : say_none_is)(&claims, alike, by_kept ? kept : lost);
        rest &= ~alike;
    }
    return all_of(claims);
}
