/* Braid analysis. */
#include "grid/strands.h"
#include "wording/techniques/technique.h"

static void tell_braid_analysis(Speech *out, const Position *pos, const Step *step)
{
    Houses chute = witness_set(&step->witness, ROLE_PATTERN).houses;
    say_braid_analysis(out, chute, digits_of(&step->eliminate));
    say_so(out, conclusion_of(out, step));
}

/* "4:N1Z23" says that the 4 can follow the first strand of one slope, or two of the other. */
static void write_braid_analysis(Text *out, const Position *pos, const Step *step,
                                 Notation notation)
{
    const Witness *witness = &step->witness;
    notate(out, "{} strands", houses_name(witness_set(witness, ROLE_PATTERN).houses).chars);
    const Part *row = NULL;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        row = witness_next_part(witness, ROLE_STRAND, row);
        Digits slopes[2] = {0};
        FOR_EACH_ITEM (strand, witness, row, ITEM_NUMBER)
            slopes[(strand - 1) / STRANDS_A_SLOPE] |= digit_bit((strand - 1) % STRANDS_A_SLOPE);
        notate(out, " {digit}:{}{digits}{}{digits}", digit, slopes[0] ? "N" : "", slopes[0],
               slopes[1] ? "Z" : "", slopes[1]);
    }
    int written = 0;
    FOR_EACH_ITEM (load, witness, witness_part(witness, ROLE_TALLY), ITEM_NUMBER)
        text_add(out, "%s%d", written++ ? " or " : ", each N carries ", load);
}

const Wording braid_analysis_wording = {tell_braid_analysis, write_braid_analysis};
