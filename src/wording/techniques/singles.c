/* Singles are explained from the digits on the grid wherever those suffice, so that a player
 * without pencil marks can follow. */
#include "path/blockers.h"
#include "wording/clues.h"
#include "wording/techniques/technique.h"

typedef struct {
    Cell cell;
    Digit digit;
    Constraint truth;
} Single;

static Single single_of(const Step *step)
{
    Candidate placed = candidates_first(&step->place);
    return (Single){candidate_cell(placed), candidate_digit(placed), step->truths.each[0]};
}

static void tell_full_house(Speech *out, const Position *pos, const Step *step)
{
    Single single = single_of(step);
    say_full_house(out, constraint_house(single.truth), single.cell, single.digit);
}

static void tell_last_digit(Speech *out, const Position *pos, const Step *step)
{
    Single single = single_of(step);
    (grid_size(pos) == 9 ? say_last_digit : say_last_copy)(out, single.digit, row_of(single.cell),
                                                           column_of(single.cell), single.cell);
}

static void tell_hidden_single(Speech *out, const Position *pos, const Step *step)
{
    Single single = single_of(step);
    House house = constraint_house(single.truth);
    Blockers blockers = blockers_of(pos, step);
    Cells copies = blockers.digits.with[single.digit];
    if (blockers.suffice && !cells_empty(copies))
        say_hidden_single_blocked(out, house, single.digit, single.cell, copies);
    else
        say_hidden_single(out, house, single.digit, single.cell);
    tell_clues_of_single(out, pos, step);
}

static void tell_naked_single(Speech *out, const Position *pos, const Step *step)
{
    Single single = single_of(step);
    Blockers blockers = blockers_of(pos, step);
    if (!blockers.suffice) {
        say_naked_single(out, single.cell, single.digit);
        tell_clues_of_single(out, pos, step);
        return;
    }
    Phrases seen = phrases_for(out);
    Cells untold = ALL_CELLS;
    FOR_EACH_HOUSE (house, houses_of(pos, single.cell)) {
        Digits digits = candidates_digits(&blockers.digits, house_cells(pos, house) & untold);
        untold &= ~house_cells(pos, house);
        if (digits)
            say_digits_seen(&seen, digits, house);
    }
    say_digits_by_clues(&seen, pos, single.cell, candidates_cells(&blockers.digits) & untold);
    say_naked_single_blocked(out, single.cell, single.digit, seen);
}

static void write_single(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Single single = single_of(step);
    Digit digit = single.digit;
    Cell cell = single.cell;
    if (notation != NOTATION_YAS)
        text_put(out, constraint_name(single.truth).chars);
    else if (constraint_is_cell(single.truth))
        notate(out, "{digit}=={cell}", digit, cell);
    else
        notate(out, "{digit}#1{house},{cell}", digit, constraint_house(single.truth), cell);
}

const Wording full_house_wording = {tell_full_house, write_single};
const Wording last_digit_wording = {tell_last_digit, write_single};
const Wording hidden_single_wording = {tell_hidden_single, write_single};
const Wording naked_single_wording = {tell_naked_single, write_single};
