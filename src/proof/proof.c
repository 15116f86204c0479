#include "proof/proof.h"

#include "proof/truths.h"

const char proof_lacks_memory[] = "cannot be checked for lack of memory";

static WitnessChecker *const witness_checkers[TECHNIQUE_COUNT] = {
#define TECHNIQUE(constant, finder, checker, ...) checker,
#include "step/catalogue.def"
};

static bool is_of_kind(Constraint truth, Constraint first, TruthKind kind)
{
    if (kind == TRUTHS_ANY)
        return true;
    if (kind == TRUTHS_CELLS || constraint_is_cell(truth))
        return kind == TRUTHS_CELLS && constraint_is_cell(truth);
    if (kind == TRUTHS_HOUSES)
        return true;
    if (constraint_digit(truth) != constraint_digit(first))
        return false;
    return kind == TRUTHS_DIGIT || house_is_box(constraint_house(truth)) == (kind == TRUTHS_BOX);
}

static Fault check_shape(const Position *pos, const ConstraintList *truths, const ProofShape *shape)
{
    if (truths->count == 0 || truths->count < shape->fewest)
        return "names too few truths";
    if (shape->most && truths->count > shape->most)
        return "names too many truths";
    for (int i = 0; i < truths->count; i++) {
        if (!is_of_kind(truths->each[i], truths->each[0], shape->kind))
            return "names a truth of the wrong kind";
        if (shape->logic == LOGIC_PAIRS && constraint_size(pos, truths->each[i]) != 2)
            return "names a truth that is not a pair";
    }
    return NULL;
}

Fault proof_check(const Position *pos, const Step *step)
{
    if (candidates_empty(&step->place) && candidates_empty(&step->eliminate))
        return "deduces nothing";
    if (!candidates_within(&step->place, &pos->candidates) ||
        !candidates_within(&step->eliminate, &pos->candidates))
        return "places or eliminates something that is not an open candidate";

    const TechniqueInfo *info = technique_info(step->technique);
    Fault fault = NULL;
    if (info->assumes == ASSUME_NOTHING) {
        fault = check_shape(pos, &step->truths, &info->proof);
        if (!fault)
            fault = truths_check(pos, step, info->proof.logic);
    }
    return fault ? fault : witness_checkers[step->technique](pos, step);
}

bool proof_truths_are(const Step *step, const ConstraintList *expected)
{
    for (int i = 0; i < expected->count; i++)
        if (!constraint_list_has(&step->truths, expected->each[i]))
            return false;
    return expected->count == step->truths.count;
}

bool proof_eliminates_within(const Step *step, Digits digits, Cells cells)
{
    return candidates_empty(&step->place) &&
           cells_within(candidates_cells(&step->eliminate), cells) &&
           !(candidates_digits(&step->eliminate, ALL_CELLS) & ~digits);
}
