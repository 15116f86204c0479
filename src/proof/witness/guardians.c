#include "proof/witness/guardians.h"

#include "proof/witness/chain_reader.h"

Fault guardians_check_rivals(const Position *pos, const Step *step, const Candidates *guardians)
{
    if (!candidates_empty(&step->place) &&
        (candidates_count(guardians) != 1 || !candidates_equal(&step->place, guardians)))
        return "places something other than its only guardian";
    Candidates rivals = rivals_of_all(pos, guardians);
    return candidates_within(&step->eliminate, &rivals) ? NULL : UNFOUNDED_BY_GUARDIANS;
}

/* A true guardian and the n cells all differ, so each of the n + 1 digits is one of them. */
Fault guardians_check_subset(const Position *pos, const Step *step, const Candidates *guardians,
                             ConstraintList *truths)
{
    WitnessSet set = witness_set(&step->witness, ROLE_SET);
    Cells guarded = candidates_cells(guardians);
    if (cells_empty(set.cells) || !cells_within(set.cells, pos->open & ~guarded))
        return "lacks a subset of open cells apart from its guardians";
    if (!(set.houses & houses_holding(pos, set.cells | guarded)))
        return "does not name a house that holds its subset and its guardians";
    if (set.digits != (digits_in(pos, set.cells) | digits_of(guardians)) ||
        bits_count(set.digits) != cells_count(set.cells) + 1)
        return "has a subset without exactly one digit more than cells";
    constraint_list_add_cells(truths, set.cells);
    Candidates reached = {0};
    FOR_EACH_DIGIT (digit, set.digits)
        reached.with[digit] =
            cells_seeing_all(pos, guardians->with[digit] | (set.cells & cells_with(pos, digit)));
    return proof_eliminates_among(step, &reached) ? NULL : UNFOUNDED_BY_GUARDIANS;
}

Fault guardians_check_chains(const Position *pos, const Step *step, const Candidates *guardians,
                             unsigned may_use, ConstraintList *truths)
{
    const Witness *witness = &step->witness;
    if (!candidates_empty(&step->place))
        return "has chains, but places a digit";
    Candidates unchained = *guardians;
    for (int next = (int)(witness_part(witness, ROLE_BRANCH) - witness->parts);
         next < witness->part_count;) {
        WitnessChain chain;
        Fault fault = witness_read_branch(pos, witness, &next, &chain);
        if (fault)
            return fault;
        Candidates start = witness_node_candidates(&chain.nodes[0]);
        Candidates end = witness_node_candidates(&chain.nodes[chain.length]);
        if (chain.length % 2 == 0 || chain.links[0].strong || !witness_chain_alternates(&chain) ||
            (witness_chain_survey(&chain, truths) & ~may_use) ||
            !candidates_equal(&end, &step->eliminate))
            return "has a chain that does not rule out its target through links that it may use";
        if (candidates_count(&start) != 1 || !candidates_within(&start, &unchained))
            return "has a chain that does not start from a guardian of its own";
        candidates_remove_all(&unchained, &start);
    }
    return candidates_empty(&unchained) ? NULL : "has a guardian without a chain";
}
