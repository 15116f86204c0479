/* The last resorts that follow an assumption, and the guess. */
#include "wording/techniques/derivation.h"

static void say_net(Text *out, const Position *pos, const Step *step)
{
    derivation_say(out, &step->witness);
    derivation_say_result(out, step);
}

static void write_net(Text *out, const Position *pos, const Step *step, Notation notation)
{
    derivation_notate(out, &step->witness, notation);
}

static void say_nishio(Text *out, const Position *pos, const Step *step)
{
    SAY(out, "Follow the ", digits_name(candidates_digits(&step->eliminate, ALL_CELLS)).chars,
        "s alone. ");
    say_net(out, pos, step);
}

static void say_bingo(Text *out, const Position *pos, const Step *step)
{
    text_put(out, "Mark each cell that comes down to one candidate, in turn. ");
    say_net(out, pos, step);
}

static void say_tabling(Text *out, const Position *pos, const Step *step)
{
    text_put(out, "Table what follows from each candidate being true, and being false. ");
    say_net(out, pos, step);
}

static void say_gem(Text *out, const Position *pos, const Step *step)
{
    text_put(out, "Mark what each of two cases makes true and false; one of them must hold. ");
    say_net(out, pos, step);
}

/* The par, super and sub marks of each case, and then how the deductions come about. */
static void write_gem(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    for (const Part *part = witness->parts; notation != NOTATION_IF_THEN && part->role != ROLE_CASE;
         part++) {
        if (part->item_count == 0)
            continue;
        Candidates marks = part_candidates(witness, part);
        text_add(out, "%s%d(",
                 part->role == ROLE_COLOR   ? "par"
                 : part->role == ROLE_BONUS ? "super"
                                            : "sub",
                 part->index + 1);
        write_candidates(out, &marks);
        text_put(out, ") ");
    }
    write_net(out, pos, step, notation);
}

static void say_guess(Text *out, const Position *pos, const Step *step)
{
    Cell cell = cells_first(candidates_cells(&step->place));
    SAY(out, "No empty cell has fewer candidates than ", cell_name(cell).chars, ", which can be ",
        digits_words(pos->digits[cell], "or").chars,
        ". Without proof, and ready to take it back, guess that ");
    say_conclusion(out, step);
}

static void write_guess(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Cell cell = cells_first(candidates_cells(&step->place));
    if (notation == NOTATION_YAS)
        SAY(out, cell_name(cell).chars,
            "==", digits_name(candidates_digits(&step->place, cell_bit(cell))).chars);
    else
        SAY(out, "(", digits_name(pos->digits[cell]).chars, ")", cell_name(cell).chars, "?");
}

const Wording net_wording = {say_net, write_net};
const Wording nishio_wording = {say_nishio, write_net};
const Wording bingo_wording = {say_bingo, write_net};
const Wording tabling_wording = {say_tabling, write_net};
const Wording gem_wording = {say_gem, write_gem};
const Wording guess_wording = {say_guess, write_guess};
