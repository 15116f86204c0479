/* Subset counting. */
#include "wording/wording.h"

static int multiplicity_at(const Step *step, int nth)
{
    return part_item(&step->witness, witness_part(&step->witness, ROLE_TALLY), ITEM_NUMBER, nth);
}

static void say_subset_counting(Text *out, const Position *pos, const Step *step)
{
    Cells set = witness_cells(&step->witness, ROLE_SET);
    Digits digits = digits_in(pos, set);
    SAY(out, "The ", number_word(cells_count(set)), " cells ", cells_words(set, "and").chars,
        " have room for at most ");
    int sum = 0;
    int nth = 0;
    FOR_EACH_DIGIT (digit, digits) {
        int copies = multiplicity_at(step, nth);
        sum += copies;
        SAY(out, list_joint(nth++, bits_count(digits)), number_word(copies), " ",
            digit_name(digit).chars, copies > 1 ? "s" : "");
    }
    Digit digit = candidate_digit(candidates_first(&step->eliminate));
    text_add(out,
             ": %d digits in all. With %s %c in %s, so many of those %cs would be ruled out that "
             "the cells could not all be filled. So ",
             sum, article_for(digit), digit_char(digit),
             cells_words(step->eliminate.with[digit], "or").chars, digit_char(digit));
    say_conclusion(out, step);
}

static void write_subset_counting(Text *out, const Position *pos, const Step *step,
                                  Notation notation)
{
    Cells set = witness_cells(&step->witness, ROLE_SET);
    SAY(out, cells_name(set).chars, " hold at most ");
    int nth = 0;
    FOR_EACH_DIGIT (digit, digits_in(pos, set))
        for (int copies = multiplicity_at(step, nth++); copies > 0; copies--)
            text_put(out, digit_name(digit).chars);
}

const Wording subset_counting_wording = {say_subset_counting, write_subset_counting};
