/* Subset counting. */
#include "wording/techniques/technique.h"

static int multiplicity_at(const Step *step, int nth)
{
    return part_item(&step->witness, witness_part(&step->witness, ROLE_TALLY), ITEM_NUMBER, nth);
}

static void tell_subset_counting(Speech *out, const Position *pos, const Step *step)
{
    Cells set = witness_cells(&step->witness, ROLE_SET);
    Phrases copies = phrases_for(out);
    int sum = 0, nth = 0;
    FOR_EACH_DIGIT (digit, digits_in(pos, set)) {
        sum += multiplicity_at(step, nth);
        say_copies(&copies, multiplicity_at(step, nth++), digit);
    }
    Digit digit = candidate_digit(candidates_first(&step->eliminate));
    say_subset_room(out, set, sum, copies);
    say_subset_counting(out, digit, step->eliminate.with[digit]);
    say_so(out, conclusion_of(out, step));
}

static void write_subset_counting(Text *out, const Position *pos, const Step *step,
                                  Notation notation)
{
    Cells set = witness_cells(&step->witness, ROLE_SET);
    notate(out, "{} hold at most ", cells_name(set).chars);
    int nth = 0;
    FOR_EACH_DIGIT (digit, digits_in(pos, set))
        for (int copies = multiplicity_at(step, nth++); copies > 0; copies--)
            text_put(out, digit_name(digit).chars);
}

const Wording subset_counting_wording = {tell_subset_counting, write_subset_counting};
