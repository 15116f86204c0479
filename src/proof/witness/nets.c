/* Techniques whose whole witness is a derivation (see derivation.c), and what each allows in it.
 * A guess has one assume-true part. */
#include "proof/witness/derivation.h"

static Fault replay(const Position *pos, const Step *step, Replay *seen)
{
    return derivation_replay(pos, step, witness_part(&step->witness, ANY_ROLE), seen);
}

static Fault replay_singles(const Position *pos, const Step *step, bool nested, Replay *seen)
{
    Fault fault = replay(pos, step, seen);
    if (fault)
        return fault;
    if (seen->locks)
        return "follows more than singles";
    if (nested != (seen->nesting > 0))
        return nested ? "has no inner net" : "has an inner net";
    return NULL;
}

static Fault check_net(const Position *pos, const Step *step, bool nested)
{
    Replay seen;
    Fault fault = replay_singles(pos, step, nested, &seen);
    return fault || seen.form != FORM_DILEMMA ? fault : "takes its cases from no constraint";
}

Fault check_forcing_net(const Position *pos, const Step *step)
{
    return check_net(pos, step, false);
}

Fault check_nested_forcing_net(const Position *pos, const Step *step)
{
    return check_net(pos, step, true);
}

Fault check_tabling(const Position *pos, const Step *step)
{
    Replay seen;
    return replay_singles(pos, step, false, &seen);
}

static Fault check_is_a_trial(const Step *step, const Replay *seen)
{
    return seen->form == FORM_CONTRADICTION && candidates_empty(&step->place)
               ? NULL
               : "does not assume one candidate and refute it";
}

Fault check_trial_and_error(const Position *pos, const Step *step)
{
    Replay seen;
    Fault fault = replay(pos, step, &seen);
    return fault ? fault : check_is_a_trial(step, &seen);
}

/* One candidate, refuted by singles. */
static Fault check_plain_trial(const Position *pos, const Step *step)
{
    Replay seen;
    Fault fault = replay_singles(pos, step, false, &seen);
    return fault ? fault : check_is_a_trial(step, &seen);
}

Fault check_nishio(const Position *pos, const Step *step)
{
    Digits digit = candidates_digits(&step->eliminate, ALL_CELLS);
    for (int i = 0; i < step->truths.count; i++)
        if (constraint_digits(step->truths.each[i]) != digit)
            return "follows another digit than its own";
    return check_plain_trial(pos, step);
}

Fault check_bowman_bingo(const Position *pos, const Step *step)
{
    for (int i = 0; i < step->truths.count; i++)
        if (!constraint_is_cell(step->truths.each[i]))
            return "follows more than naked singles";
    return check_plain_trial(pos, step);
}

Fault check_guess(const Position *pos, const Step *step)
{
    return "is a guess";
}
