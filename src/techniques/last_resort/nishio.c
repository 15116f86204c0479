/* Nishio. One candidate is placed, and only its digit is followed: a house with one place left
 * takes it. If a house is left with none, the candidate is false. */
#include "techniques/last_resort/nets.h"

Search find_nishio(const Position *pos, Workspace *work, StepSink *sink)
{
    Nets nets;
    if (!nets_start(&nets, pos, work, sink))
        return SEARCH_STOP;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        Trial start = nets.whole;
        for (Constraint truth = 0; truth < CONSTRAINT_COUNT; truth++)
            if (constraint_digits(truth) != digit_bit(digit))
                trial_ignore(&start, truth);
        Candidates targets = candidates_in(pos, digit_bit(digit), ALL_CELLS);
        nets_remove_broken(&nets, &start, &targets);
    }
    return SEARCH_CONTINUE;
}
