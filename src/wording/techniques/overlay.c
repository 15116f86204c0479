/* Templates and the pattern overlay. */
#include "wording/techniques/technique.h"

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

static Phrases count_phrases(const Speech *out, Digits digits, const int counts[DIGIT_COUNT])
{
    Phrases phrases = phrases_for(out);
    FOR_EACH_DIGIT (digit, digits)
        say_layout_count(&phrases, counts[digit], digit);
    return phrases;
}

static void tell_overlay(Speech *out, const Position *pos, const Step *step)
{
    Counts counts = counts_of(&step->witness);
    say_layouts(out, count_phrases(out, counts.digits, counts.first));
    if (witness_part(&step->witness, ROLE_TALLY))
        say_layouts_left(out, count_phrases(out, counts.digits, counts.last));

    /* The rivals of a placement go without saying. */
    Candidates implied = rivals_of_any(&step->place);
    Step brief = {.place = step->place, .eliminate = candidates_except(&step->eliminate, &implied)};
    (candidates_empty(&brief.place) ? say_in_no_layout
     : candidates_empty(&brief.eliminate)
         ? say_in_all_layouts
         : say_in_all_layouts_or_none)(out, conclusion_of(out, &brief));
}

/* "3[12] 7[20], 3x7[5]": each digit's layouts, then what each pass leaves of them. */
static void write_overlay(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    FOR_EACH_PART (part, witness, ANY_ROLE) {
        if (part->role == ROLE_REASON)
            continue;
        bool is_pass = part->role == ROLE_TALLY;
        notate(out, "{}{digits}",
               part == witness->parts ? ""
               : is_pass              ? ", "
                                      : " ",
               part_digits(witness, part));
        if (is_pass)
            notate(out, "x{digits}", part_digits(witness, part - 1));
        text_add(out, "[%d]", part_item(witness, part, ITEM_NUMBER, 0));
    }
}

const Wording overlay_wording = {tell_overlay, write_overlay};
