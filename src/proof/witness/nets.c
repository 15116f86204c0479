/* Techniques whose whole witness is a derivation (see derivation.c), and what each allows in it.
 * A guess has one assume-true part. */
#include "proof/witness/derivation.h"

/* What a technique allows beyond singles from one refuted candidate. */
typedef struct {
    bool locks, may_nest, must_nest;
    bool verity; /* and placing a candidate by refuting its denial */
    bool dilemma;
} Freedom;

static const Freedom freedoms[TECHNIQUE_COUNT] = {
    [TECHNIQUE_FORCING_NET] = {.verity = true},
    [TECHNIQUE_NESTED_FORCING_NET] = {.verity = true, .may_nest = true, .must_nest = true},
    [TECHNIQUE_TABLING] = {.verity = true, .dilemma = true},
    [TECHNIQUE_TRIAL_AND_ERROR] = {.locks = true, .may_nest = true},
};

Fault check_net(const Position *pos, const Step *step)
{
    Freedom freedom = freedoms[step->technique];
    Replay seen;
    Fault fault = derivation_replay(pos, step, 0, &seen);
    if (fault)
        return fault;
    if (seen.locks && !freedom.locks)
        return "follows more than singles";
    if (seen.nesting && !freedom.may_nest)
        return "has an inner net";
    if (!seen.nesting && freedom.must_nest)
        return "has no inner net";
    if (!freedom.verity && (seen.form != FORM_CONTRADICTION || !candidates_empty(&step->place)))
        return "does not assume one candidate and refute it";
    return seen.form == FORM_DILEMMA && !freedom.dilemma ? "takes its cases from no constraint"
                                                         : NULL;
}

Fault check_nishio(const Position *pos, const Step *step)
{
    Digits digit = digits_of(&step->eliminate);
    for (int i = 0; i < step->truths.count; i++)
        if (constraint_digits(step->truths.each[i]) != digit)
            return "follows another digit than its own";
    return check_net(pos, step);
}

Fault check_bowman_bingo(const Position *pos, const Step *step)
{
    for (int i = 0; i < step->truths.count; i++)
        if (!constraint_is_cell(step->truths.each[i]))
            return "follows more than naked singles";
    return check_net(pos, step);
}

Fault check_guess(const Position *pos, const Step *step)
{
    return "is a guess";
}
