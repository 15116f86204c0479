#include "step/exocet_rules.h"
#include "wording/techniques/technique.h"

static void tell_exocet(Speech *out, const Position *pos, const Step *step)
{
    static Phrases (*const endings[])(Speech *,
                                      Phrases) = {[EXOCET_TARGETS] = say_exocet_targets,
                                                  [EXOCET_BASE] = say_exocet_base,
                                                  [EXOCET_UNSUPPLIED] = say_exocet_unsupplied,
                                                  [EXOCET_MIRROR] = say_exocet_mirror,
                                                  [EXOCET_KNOWN_DIGIT] = say_exocet_known_digit};
    const Witness *witness = &step->witness;
    Cells base = witness_cells(witness, ROLE_BASE);
    say_exocet(out, base, digits_in(pos, base), witness_set(witness, ROLE_PATTERN).houses,
               witness_cells(witness, ROLE_TARGET));
    endings[witness_item(witness, ROLE_TALLY, ITEM_NUMBER)](out, conclusion_of(out, step));
}

static void write_exocet(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Cells base = witness_cells(&step->witness, ROLE_BASE);
    notate(out, "({digits}){}, targets {}, cross lines {}, covers", digits_in(pos, base),
           cells_name(base).chars, cells_name(witness_cells(&step->witness, ROLE_TARGET)).chars,
           houses_name(witness_set(&step->witness, ROLE_PATTERN).houses).chars);
    FOR_EACH_PART (cover, &step->witness, ROLE_COVER)
        notate(out, " {digits}{}", part_digits(&step->witness, cover),
               houses_name(part_houses(&step->witness, cover)).chars);
}

const Wording exocet_wording = {tell_exocet, write_exocet};
