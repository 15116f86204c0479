/* Almost locked sets. */
#include "wording/techniques/chains.h"

static Cells set_of(const WitnessChain *chain, int link)
{
    return link_is_set(&chain->links[link]) ? chain->links[link].set : chain->nodes[link].cells;
}

static Phrases set_phrase(const Speech *out, const Position *pos, Cells set)
{
    return say_set(CLAUSE(out), set, digits_in(pos, set));
}

static void tell_als_xz(Speech *out, const Position *pos, const Step *step)
{
    WitnessChain chain = step_chain(pos, step);
    Digit z = chain.nodes[0].digit, x = chain.nodes[1].digit;
    say_als_pair(out, set_phrase(out, pos, set_of(&chain, 0)),
                 set_phrase(out, pos, set_of(&chain, 2)));
    if (witness_chain_form(&chain) == FORM_CONTINUOUS)
        say_als_doubly_linked(out, x, z, conclusion_of(out, step));
    else
        say_als_xz(out, x, z, chain.nodes[0].cells | chain.nodes[3].cells,
                   conclusion_of(out, step));
}

/* For Yet Another Sudoku, the linking digits stand between the sets: 7(37r1c4,35r5c4)5(57r5c7)7. */
static void write_set_chain(Text *out, const Position *pos, const Step *step, Notation notation)
{
    if (notation != NOTATION_YAS) {
        write_chain_step(out, pos, step, notation);
        return;
    }
    WitnessChain chain = step_chain(pos, step);
    text_put(out, digit_name(chain.nodes[0].digit).chars);
    for (int link = 0; link < chain.length; link += 2) {
        Cells set = set_of(&chain, link);
        FOR_EACH_CELL (cell, set)
            notate(out, "{}{digits}{cell}", cell == cells_first(set) ? "(" : ",", pos->digits[cell],
                   cell);
        notate(out, "){digit}", chain.nodes[link + 1].digit);
    }
    text_put(out, witness_chain_form(&chain) == FORM_CONTINUOUS ? "-" : "");
}

static Cells cells_of_part(const Step *step, int index)
{
    return part_cells(&step->witness, &step->witness.parts[index]);
}

static House house_of_part(const Step *step, int index)
{
    return part_item(&step->witness, &step->witness.parts[index], ITEM_HOUSE, 0);
}

static void write_set(Text *out, const Position *pos, Cells set)
{
    notate(out, "({digits}){}", digits_in(pos, set), cells_name(set).chars);
}

static void tell_sue_de_coq(Speech *out, const Position *pos, const Step *step)
{
    Cells in_line = cells_of_part(step, 1), in_box = cells_of_part(step, 2);
    say_sue_de_coq_sets(out, set_phrase(out, pos, cells_of_part(step, 0)), house_of_part(step, 1),
                        set_phrase(out, pos, in_line), house_of_part(step, 2),
                        set_phrase(out, pos, in_box));
    say_sue_de_coq(out, step->truths.count, digits_in(pos, in_line) & digits_in(pos, in_box),
                   conclusion_of(out, step));
}

static void write_sue_de_coq(Text *out, const Position *pos, const Step *step, Notation notation)
{
    for (int part = 0; part < step->witness.part_count; part++) {
        text_put(out, part ? ", " : "");
        write_set(out, pos, cells_of_part(step, part));
    }
}

/* Where the parts of an Almost ALS stand. Each wing is followed by its restricted digit. */
enum {
    PIVOT = 0,
    FIRST_WING = 1,
    SECOND_WING = 3,
    COMMON = 5
};

static Digit digit_of_part(const Step *step, int index)
{
    return candidate_digit(
        part_item(&step->witness, &step->witness.parts[index], ITEM_CANDIDATE, 0));
}

static void tell_almost_als(Speech *out, const Position *pos, const Step *step)
{
    Candidates common = part_candidates(&step->witness, &step->witness.parts[COMMON]);
    say_almost_als(out, set_phrase(out, pos, cells_of_part(step, PIVOT)),
                   set_phrase(out, pos, cells_of_part(step, FIRST_WING)),
                   digit_of_part(step, FIRST_WING + 1),
                   set_phrase(out, pos, cells_of_part(step, SECOND_WING)),
                   digit_of_part(step, SECOND_WING + 1), digit_of_part(step, COMMON),
                   candidates_cells(&common), conclusion_of(out, step));
}

static void write_almost_als(Text *out, const Position *pos, const Step *step, Notation notation)
{
    write_set(out, pos, cells_of_part(step, FIRST_WING));
    notate(out, " -{digit}- ", digit_of_part(step, FIRST_WING + 1));
    write_set(out, pos, cells_of_part(step, PIVOT));
    notate(out, " -{digit}- ", digit_of_part(step, SECOND_WING + 1));
    write_set(out, pos, cells_of_part(step, SECOND_WING));
}

const Wording als_xz_wording = {tell_als_xz, write_set_chain};
const Wording set_chain_wording = {tell_chain_step, write_set_chain};
const Wording sue_de_coq_wording = {tell_sue_de_coq, write_sue_de_coq};
const Wording almost_als_wording = {tell_almost_als, write_almost_als};
