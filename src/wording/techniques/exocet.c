#include "step/exocet_rules.h"
#include "wording/wording.h"

static Houses cross_lines(const Step *step)
{
    return part_houses(&step->witness, witness_part(&step->witness, ROLE_PATTERN));
}

static void say_exocet(Text *out, const Position *pos, const Step *step)
{
    static const char *const consequences[] = {
        [EXOCET_TARGETS] = "They can hold nothing else, so ",
        [EXOCET_BASE] = "A digit that is in neither target cannot be in the base, so ",
        [EXOCET_UNSUPPLIED] =
            "A target's digit must also reach both other lines, and here it cannot, so ",
        [EXOCET_MIRROR] = "A target's digit must recur in the two cells left to it in the other "
                          "target's box, and here it cannot, so ",
        [EXOCET_KNOWN_DIGIT] = "A digit that is locked in the base is therefore in a target, and "
                               "uses up both houses that cover it, so "};
    Cells base = witness_cells(&step->witness, ROLE_BASE);
    SAY(out, "The base cells ", cells_words(base, "and").chars, " take two of ",
        digits_words(digits_in(pos, base), "and").chars,
        ". Each of those two must appear in each of ", houses_words(cross_lines(step)).chars,
        ", in a cell that does not see the base. Apart from the targets ",
        cells_words(witness_cells(&step->witness, ROLE_TARGET), "and").chars,
        ", those cells have room for only two copies. ",
        "So the targets repeat the base's two digits. ",
        consequences[part_item(&step->witness, witness_part(&step->witness, ROLE_TALLY),
                               ITEM_NUMBER, 0)]);
    say_conclusion(out, step);
}

static void write_exocet(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Cells base = witness_cells(&step->witness, ROLE_BASE);
    SAY(out, "(", digits_name(digits_in(pos, base)).chars, ")", cells_name(base).chars,
        ", targets ", cells_name(witness_cells(&step->witness, ROLE_TARGET)).chars,
        ", cross lines ", houses_name(cross_lines(step)).chars, ", covers");
    FOR_EACH_PART (cover, &step->witness, ROLE_COVER)
        SAY(out, " ", digits_name(part_digits(&step->witness, cover)).chars,
            houses_name(part_houses(&step->witness, cover)).chars);
}

const Wording exocet_wording = {say_exocet, write_exocet};
