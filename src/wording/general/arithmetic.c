#include "wording/general/arithmetic.h"

#include <stdlib.h>

#include "step/general/account.h"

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

void say_narrowings(Phrases *out, const Candidates *live, const Candidates *told,
                    const Candidates *gone, bool fills)
{
    Candidates left = candidates_except(live, gone);
    for (Cells rest = candidates_cells(told); !cells_empty(rest);) {
        Cells first = cell_bit(cells_first(rest)), alike = NO_CELLS;
        Digits lost = candidates_digits(told, first), kept = candidates_digits(&left, first);
        bool by_kept = kept && bits_count(kept) <= bits_count(lost);
        FOR_EACH_CELL (cell, rest)
            if (candidates_digits(by_kept ? &left : told, cell_bit(cell)) ==
                (by_kept ? kept : lost))
                alike |= cell_bit(cell);
        if (fills && bits_count(kept) == 1)
            say_all_are(out, alike, bits_first(kept));
        else
            (by_kept ? say_keeps_only : say_none_is)(out, alike, by_kept ? kept : lost);
        rest &= ~alike;
    }
}

Phrases narrowing_of(const Speech *speech, const Position *pos, const Step *step)
{
    Phrases claims = phrases_for(speech);
    FOR_EACH_DIGIT (digit, candidates_digits(&step->place, ALL_CELLS))
        say_all_are(&claims, step->place.with[digit], digit);
    Candidates gone = rivals_of_any(pos, &step->place);
    candidates_add_all(&gone, &step->eliminate);
    say_narrowings(&claims, &pos->candidates, &step->eliminate, &gone, false);
    return all_of(claims);
}

Phrases needs_of(const Speech *speech, const Candidates *places)
{
    Phrases needs = phrases_for(speech);
    for (Digits rest = candidates_digits(places, ALL_CELLS); rest;) {
        Cells cells = places->with[bits_first(rest)];
        Digits alike = 0;
        FOR_EACH_DIGIT (digit, rest)
            alike |= cells_equal(places->with[digit], cells) ? digit_bit(digit) : 0;
        say_digits_among(&needs, alike, cells);
        rest ^= alike;
    }
    return needs;
}

/* Whether these cells' candidates could make the total if they were free to repeat. */
static bool can_make(const Position *pos, const Equation *sum, Cells cells, int total)
{
    Cell first = cells_first(cells);
    if (first == NO_CELL)
        return total == 0;
    FOR_EACH_DIGIT (digit, pos->digits[first])
        if (can_make(pos, sum, cells & ~cell_bit(first),
                     total - sum->weights[first] * face_value(digit)))
            return true;
    return false;
}

static Equation sum_given(const Position *pos, const Equation *sum, Cell cell, Digit digit)
{
    Equation rest = *sum;
    equation_add_cell(&rest, cell, -sum->weights[cell]);
    rest.total -= sum->weights[cell] * face_value(digit);
    equation_settle(&rest, pos);
    return rest;
}

bool tell_remainders(Speech *out, const Position *pos, const Step *step, const Equation *sum)
{
    enum {
        MOST_LOSSES = 6,
        MOST_CASES = 3,
        MOST_CELLS = LARGE_BUILD ? 4 : 5
    };
    Candidates losses = step_losses(pos, step);
    if (candidates_count(&losses) > MOST_LOSSES || cells_count(equation_cells(sum)) > MOST_CELLS)
        return false;
    Phrases cases = phrases_for(out);
    bool needs_repeat = false;
    FOR_EACH_CELL (cell, candidates_cells(&losses)) {
        Cells others = equation_cells(sum) & ~cell_bit(cell);
        Digits leaving = 0;
        Numbers amounts = list_for(out, ITEM_NUMBER);
        FOR_EACH_DIGIT (digit, candidates_digits(&losses, cell_bit(cell))) {
            Equation rest = sum_given(pos, sum, cell, digit);
            needs_repeat |= can_make(pos, &rest, others, rest.total);
            if (rest.total < 0)
                return false;
            if (equation_is_plain(&rest)) {
                leaving |= digit_bit(digit);
                list_add(&amounts, rest.total);
            } else {
                say_would_need(&cases, digit, cell, say_equation(CLAUSE(out), &rest));
            }
        }
        if (leaving)
            say_would_leave(&cases, leaving, cell, amounts, others);
    }
    if (cases.count > MOST_CASES && !equation_is_plain(sum))
        return false;
    say_cannot_make(out, all_of(cases));
    say_not_made(out, needs_repeat, narrowing_of(out, pos, step));
    return true;
}
