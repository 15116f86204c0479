#include "proof/proof.h"

#include "proof/truths.h"

const char proof_lacks_memory[] = "cannot be checked for lack of memory";

static WitnessChecker *const witness_checkers[TECHNIQUE_COUNT] = {
#define TECHNIQUE(constant, finder, checker, ...) [TECHNIQUE_##constant] = (checker),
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
        if (constraint_filled(pos, truths->each[i]))
            return "names a truth that is filled already";
        if (shape->logic == LOGIC_PAIRS && constraint_size(pos, truths->each[i]) != 2)
            return "names a truth that is not a pair";
    }
    return NULL;
}

/* A net replays without search. Through clues, or on a large grid, a search of its truths would
 * not end in time. */
static bool rests_on_its_witness(const Step *step)
{
    const TechniqueInfo *info = technique_info(step->technique);
    return info->proof.logic == LOGIC_WITNESS ||
           (info->family == FAMILY_LAST_RESORT && (LARGE_BUILD || step_cites_any(step)));
}

/* A step need name no links, but those that it names must be enough. */
static Fault check_truths(const Position *pos, const Step *step)
{
    Fault fault = check_shape(pos, &step->truths, &technique_info(step->technique)->proof);
    if (fault)
        return fault;
    if (!cells_empty(step->cells))
        return "lists cells, which only a uniqueness step does";
    if (rests_on_its_witness(step))
        return NULL;
    if (!step->links.count)
        return truths_check(pos, step, NULL);
    if (!truths_check(pos, step, &step->links))
        return NULL;
    fault = truths_check(pos, step, NULL);
    return fault ? fault : "needs a link that it does not name";
}

/* Sets of one's own may have links to spare, and those stand in the witness's cover too. */
static bool has_idle_link(const Position *pos, const Step *step)
{
    Candidates members = step_truth_candidates(step, pos);
    ConstraintList cover = witness_constraints(&step->witness, ROLE_COVER);
    for (int i = 0; i < step->links.count; i++)
        if (!constraint_count_in(pos, step->links.each[i], &members) &&
            !constraint_list_has(&cover, step->links.each[i]))
            return true;
    return false;
}

Fault proof_check(const Position *pos, const Step *step)
{
    if (candidates_empty(&step->place) && candidates_empty(&step->eliminate))
        return "deduces nothing";
    if (!candidates_within(&step->place, &pos->candidates) ||
        !candidates_within(&step->eliminate, &pos->candidates))
        return "places or eliminates something that is not an open candidate";

    bool rests_on_truths = technique_info(step->technique)->assumes == ASSUME_NOTHING;
    Fault fault = rests_on_truths ? check_truths(pos, step) : NULL;
    if (!fault)
        fault = witness_checkers[step->technique](pos, step);
    if (!fault && has_idle_link(pos, step))
        fault = "names a link that holds no candidate of its truths";
    return fault;
}

bool proof_truths_are(const Step *step, const ConstraintList *expected)
{
    for (int i = 0; i < expected->count; i++)
        if (!constraint_list_has(&step->truths, expected->each[i]))
            return false;
    return expected->count == step->truths.count;
}

bool proof_truths_are_cells(const Step *step, Cells cells)
{
    ConstraintList expected = {0};
    constraint_list_add_cells(&expected, cells);
    return proof_truths_are(step, &expected);
}

bool proof_lists(const Step *step, Role role, const Candidates *candidates)
{
    Candidates listed = witness_candidates(&step->witness, role);
    return candidates_equal(&listed, candidates);
}

Houses proof_digit_houses(const Step *step, Role role, Digit digit)
{
    ConstraintList list = witness_constraints(&step->witness, role);
    for (int i = 0; i < list.count; i++)
        if (constraint_digits(list.each[i]) != digit_bit(digit))
            return 0;
    return witness_constraint_houses(&step->witness, role);
}

bool proof_eliminates_among(const Step *step, const Candidates *candidates)
{
    return candidates_empty(&step->place) && candidates_within(&step->eliminate, candidates);
}

bool proof_eliminates_within(const Step *step, Digits digits, Cells cells)
{
    Candidates allowed = candidates_of(digits & ALL_DIGITS, cells);
    return proof_eliminates_among(step, &allowed);
}
