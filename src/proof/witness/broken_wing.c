/* A Broken Wing's witness is a LOOP part and a GUARDIANS part. The loop holds its candidates in
 * order, and for each the constraint that joins it to the next. The guardians are candidates.
 *
 * A step with one target may go on with a chain from each guardian, as guardians.h describes. */
#include "proof/witness/chain_reader.h"
#include "proof/witness/guardians.h"

enum {
    SHORTEST_LOOP = 5
};

/* What follows the guardians starts with a branch, if there is anything. */
static Fault check_layout(const Step *step)
{
    static const PartLayout layout[] = {
        {ROLE_LOOP, PART_ONCE, .candidates = MANY, .constraints = MANY},
        {ROLE_GUARDIANS, PART_ONCE, .candidates = MANY},
        BRANCH_ROWS,
        {0}};
    const Witness *witness = &step->witness;
    if (witness->part_count > 2 && witness->parts[2].role != ROLE_BRANCH)
        return "has something other than a branch after its guardians";
    return layout_check(step, layout);
}

static Fault read_loop(const Position *pos, const Step *step, ConstraintList *joints,
                       Candidates *guardians)
{
    const Witness *witness = &step->witness;
    const Part *loop = witness_part(witness, ROLE_LOOP);
    Candidates members = part_candidates(witness, loop);
    int length = candidates_count(&members);
    if (length < SHORTEST_LOOP || length % 2 == 0 ||
        part_count(witness, loop, ITEM_CONSTRAINT) != length)
        return "lacks an odd loop of five or more candidates";
    for (int i = 0; i < length; i++) {
        Constraint joint = part_item(witness, loop, ITEM_CONSTRAINT, i);
        Candidates others = open_members(pos, joint);
        for (int end = i; end <= i + 1; end++) {
            Candidate member = part_item(witness, loop, ITEM_CANDIDATE, end % length);
            if (!candidates_has(&others, member))
                return "has a house that does not join its neighbours";
            candidates_remove(&others, member);
        }
        constraint_list_add(joints, joint);
        candidates_add_all(guardians, &others);
    }
    return !candidates_empty(guardians) && proof_lists(step, ROLE_GUARDIANS, guardians)
               ? NULL
               : "misstates its guardians";
}

Fault check_broken_wing(const Position *pos, const Step *step)
{
    ConstraintList truths = {0};
    Candidates guardians = {0};
    Fault fault = check_layout(step);
    if (!fault)
        fault = read_loop(pos, step, &truths, &guardians);
    if (!fault)
        fault = witness_part(&step->witness, ROLE_BRANCH)
                    ? guardians_check_chains(pos, step, &guardians, USES_CONJUGATES, &truths)
                    : guardians_check_rivals(pos, step, &guardians);
    if (fault)
        return fault;
    return proof_truths_are(step, &truths)
               ? NULL
               : "names truths other than its loop's houses and its strong links";
}
