/* Templates and the pattern overlay. */
#include "wording/wording.h"

typedef struct {
    Digits digits;
    int first[DIGIT_COUNT], last[DIGIT_COUNT]; /* how many layouts each has */
} Counts;

static Counts counts_of(const Witness *witness)
{
    Counts counts = {0};
    FOR_EACH_PART (part, witness, ANY_ROLE) {
        if (part->role == ROLE_REASON)
            continue;
        Digit digit = part_item(witness, part, ITEM_DIGIT, 0);
        counts.digits |= digit_bit(digit);
        counts.last[digit] = part_item(witness, part, ITEM_NUMBER, 0);
        if (part->role == ROLE_LAYOUT)
            counts.first[digit] = counts.last[digit];
    }
    return counts;
}

static void say_counts(Text *out, Digits digits, const int counts[DIGIT_COUNT])
{
    int said = 0;
    FOR_EACH_DIGIT (digit, digits) {
        text_put(out, list_joint(said++, bits_count(digits)));
        const char *noun = said > 1 ? "" : counts[digit] == 1 ? " layout" : " layouts";
        text_add(out, "%d%s for the %cs", counts[digit], noun, digit_char(digit));
    }
}

static void say_overlay(Text *out, const Position *pos, const Step *step)
{
    Counts counts = counts_of(&step->witness);
    text_put(out, "A layout puts a digit once in every row, column and box. The candidates allow ");
    say_counts(out, counts.digits, counts.first);
    if (witness_part(&step->witness, ROLE_TALLY)) {
        text_put(out, ". No two digits can share a cell, so drop each layout that leaves another "
                      "digit no room. That leaves ");
        say_counts(out, counts.digits, counts.last);
    }

    /* The rivals of a placement go without saying. */
    Step brief = {.place = step->place, .eliminate = step->eliminate};
    FOR_EACH_CANDIDATE (placed, &step->place) {
        Candidates rivals = rivals_of(placed);
        candidates_remove_all(&brief.eliminate, &rivals);
    }
    bool places = !candidates_empty(&brief.place);
    bool eliminates = !candidates_empty(&brief.eliminate);
    SAY(out, ". A candidate that is in ",
        places ? "all of its digit's layouts is true" : "none of its digit's layouts is false",
        places && eliminates ? ", and one in none is false" : "", ", so ");
    say_conclusion(out, &brief);
}

/* "3[12] 7[20], 3x7[5]": each digit's layouts, then what each pass leaves of them. */
static void write_overlay(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    FOR_EACH_PART (part, witness, ANY_ROLE) {
        if (part->role == ROLE_REASON)
            continue;
        bool is_pass = part->role == ROLE_TALLY;
        SAY(out,
            part == witness->parts ? ""
            : is_pass              ? ", "
                                   : " ",
            digits_name(part_digits(witness, part)).chars);
        if (is_pass)
            SAY(out, "x", digits_name(part_digits(witness, part - 1)).chars);
        text_add(out, "[%d]", part_item(witness, part, ITEM_NUMBER, 0));
    }
}

const Wording overlay_wording = {say_overlay, write_overlay};
