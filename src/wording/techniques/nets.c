/* The last resorts that follow an assumption, and the guess. */
#include "wording/techniques/derivation.h"

static void tell_last_resort(Speech *out, const Position *pos, const Step *step)
{
    if (step->technique == TECHNIQUE_NISHIO)
        say_nishio(out, candidate_digit(candidates_first(&step->eliminate)));
    else if (step->technique == TECHNIQUE_BOWMAN_BINGO)
        say_bingo(out);
    else
        (step->technique == TECHNIQUE_TABLING ? say_tabling : say_gem)(out);
    tell_net(out, pos, step);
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

static void tell_guess(Speech *out, const Position *pos, const Step *step)
{
    Cell cell = cells_first(candidates_cells(&step->place));
    say_guess(out, cell, pos->digits[cell], conclusion_of(out, step));
}

static void write_guess(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Cell cell = cells_first(candidates_cells(&step->place));
    if (notation == NOTATION_YAS)
        notate(out, "{cell}=={digits}", cell, candidates_digits(&step->place, cell_bit(cell)));
    else
        notate(out, "({digits}){cell}?", pos->digits[cell], cell);
}

const Wording net_wording = {tell_net, write_net};
const Wording last_resort_wording = {tell_last_resort, write_net};
const Wording gem_wording = {tell_last_resort, write_gem};
const Wording guess_wording = {tell_guess, write_guess};
