/* Braid analysis. */
#include "grid/strands.h"
#include "wording/wording.h"

static Houses chute_of(const Step *step)
{
    return part_houses(&step->witness, witness_part(&step->witness, ROLE_PATTERN));
}

static void say_braid_analysis(Text *out, const Position *pos, const Step *step)
{
    Digits digits = candidates_digits(&step->eliminate, ALL_CELLS);
    text_add(out,
             "Across %s, each digit follows one of six strands, taking a different line in each "
             "box, and each three-cell segment carries exactly three digits. However the strands "
             "are given out to fit the cells, some segments never get %s %s. So ",
             houses_words(chute_of(step)).chars, article_for(bits_first(digits)),
             digits_words(digits, "or").chars);
    say_conclusion(out, step);
}

/* "4:N1Z23" says that the 4 can follow the first strand of one slope, or two of the other. */
static void write_braid_analysis(Text *out, const Position *pos, const Step *step,
                                 Notation notation)
{
    const Witness *witness = &step->witness;
    SAY(out, houses_name(chute_of(step)).chars, " strands");
    const Part *row = NULL;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        row = witness_next_part(witness, ROLE_STRAND, row);
        Digits slopes[2] = {0};
        FOR_EACH_ITEM (strand, witness, row, ITEM_NUMBER)
            slopes[(strand - 1) / STRANDS_A_SLOPE] |= digit_bit((strand - 1) % STRANDS_A_SLOPE);
        SAY(out, " ", digit_name(digit).chars, ":", slopes[0] ? "N" : "",
            digits_name(slopes[0]).chars, slopes[1] ? "Z" : "", digits_name(slopes[1]).chars);
    }
    int written = 0;
    FOR_EACH_ITEM (load, witness, witness_part(witness, ROLE_TALLY), ITEM_NUMBER)
        text_add(out, "%s%d", written++ ? " or " : ", each N carries ", load);
}

const Wording braid_analysis_wording = {say_braid_analysis, write_braid_analysis};
