/* Almost locked sets. */
#include "wording/techniques/chain_notation.h"

static Cells set_of(const WitnessChain *chain, int link)
{
    return chain->links[link].constraint == NO_CONSTRAINT ? chain->links[link].set
                                                          : chain->nodes[link].cells;
}

static void say_set(Text *out, const Position *pos, Cells set)
{
    SAY(out, cells_words(set, "and").chars, " (", digits_words(digits_in(pos, set), "and").chars,
        ")");
}

static void say_als_xz(Text *out, const Position *pos, const Step *step)
{
    WitnessChain chain;
    read_step_chain(pos, step, &chain);
    ShortName z = digit_name(chain.nodes[0].digit);
    ShortName x = digit_name(chain.nodes[1].digit);
    text_put(out, "Two sets each have one digit more than they have cells, so each can do without "
                  "only one: ");
    say_set(out, pos, set_of(&chain, 0));
    text_put(out, ", and ");
    say_set(out, pos, set_of(&chain, 2));
    SAY(out, ". Their ", x.chars, "s all see each other, ");
    if (witness_chain_form(&chain) == FORM_CONTINUOUS)
        SAY(out, "and so do their ", z.chars, "s. So one set takes the ", x.chars,
            ", the other takes the ", z.chars,
            ", and both keep all their other digits. Therefore ");
    else
        SAY(out, "so one set does without ", x.chars, " and must hold its ", z.chars,
            ". That puts ", article_for(chain.nodes[0].digit), " ", z.chars, " in ",
            cells_words(chain.nodes[0].cells | chain.nodes[3].cells, "or").chars, ", so ");
    say_conclusion(out, step);
}

/* For Yet Another Sudoku, the linking digits stand between the sets: 7(37r1c4,35r5c4)5(57r5c7)7. */
static void write_set_chain(Text *out, const Position *pos, const Step *step, Notation notation)
{
    if (notation != NOTATION_YAS) {
        write_chain_step(out, pos, step, notation);
        return;
    }
    WitnessChain chain;
    read_step_chain(pos, step, &chain);
    text_put(out, digit_name(chain.nodes[0].digit).chars);
    for (int link = 0; link < chain.length; link += 2) {
        Cells set = set_of(&chain, link);
        FOR_EACH_CELL (cell, set)
            SAY(out, cell == cells_first(set) ? "(" : ",", digits_name(pos->digits[cell]).chars,
                cell_name(cell).chars);
        SAY(out, ")", digit_name(chain.nodes[link + 1].digit).chars);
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
    SAY(out, "(", digits_name(digits_in(pos, set)).chars, ")", cells_name(set).chars);
}

static void say_sue_de_coq(Text *out, const Position *pos, const Step *step)
{
    enum {
        CORE,
        LINE,
        BOX
    };
    Name line = house_words(house_of_part(step, LINE));
    Name box = house_words(house_of_part(step, BOX));
    const char *count = number_word(step->truths.count);
    text_put(out, "Take ");
    say_set(out, pos, cells_of_part(step, CORE));
    SAY(out, ", where ", line.chars, " meets ", box.chars, "; then ");
    say_set(out, pos, cells_of_part(step, LINE));
    SAY(out, " in ", line.chars, ", and ");
    say_set(out, pos, cells_of_part(step, BOX));
    SAY(out, " in ", box.chars, ". These ", count, " cells have only ", count,
        " digits to fill them");
    Digits twice =
        digits_in(pos, cells_of_part(step, LINE)) & digits_in(pos, cells_of_part(step, BOX));
    if (twice)
        SAY(out, ", counting ", digits_words(twice, "and").chars, " once for each house");
    text_put(out, ", and no digit fits twice. All are used up, so ");
    say_conclusion(out, step);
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

static ShortName digit_of_part(const Step *step, int index)
{
    return digit_name(
        candidate_digit(part_item(&step->witness, &step->witness.parts[index], ITEM_CANDIDATE, 0)));
}

static void say_almost_als(Text *out, const Position *pos, const Step *step)
{
    ShortName z = digit_of_part(step, COMMON);
    text_put(out, "The set ");
    say_set(out, pos, cells_of_part(step, PIVOT));
    SAY(out, " can do without two of its digits, but not three. With no ", z.chars, ", the set ");
    say_set(out, pos, cells_of_part(step, FIRST_WING));
    SAY(out, " would take the ", digit_of_part(step, FIRST_WING + 1).chars,
        " from it, and likewise ");
    say_set(out, pos, cells_of_part(step, SECOND_WING));
    Candidates common = part_candidates(&step->witness, &step->witness.parts[COMMON]);
    SAY(out, " would take the ", digit_of_part(step, SECOND_WING + 1).chars, ". So ",
        cells_words(candidates_cells(&common), "or").chars, " is ", z.chars, ", and ");
    say_conclusion(out, step);
}

static void write_almost_als(Text *out, const Position *pos, const Step *step, Notation notation)
{
    write_set(out, pos, cells_of_part(step, FIRST_WING));
    SAY(out, " -", digit_of_part(step, FIRST_WING + 1).chars, "- ");
    write_set(out, pos, cells_of_part(step, PIVOT));
    SAY(out, " -", digit_of_part(step, SECOND_WING + 1).chars, "- ");
    write_set(out, pos, cells_of_part(step, SECOND_WING));
}

const Wording als_xz_wording = {say_als_xz, write_set_chain};
const Wording set_chain_wording = {say_chain_step, write_set_chain};
const Wording sue_de_coq_wording = {say_sue_de_coq, write_sue_de_coq};
const Wording almost_als_wording = {say_almost_als, write_almost_als};
