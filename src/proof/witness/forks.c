/* Forks. The witness says what the cases are, and then has a "branch" part and a chain
 * (chain_reader.h) for each. A chain's first node is the case: true if a weak link or nothing
 * follows it, false if a strong link does. Its last node is then true.
 *
 * Forcing chains, double implication chains and Death Blossom start with a "stem": a constraint,
 * whose candidates are the cases, or the candidates of one node, which is true or false.
 * A kraken fish starts with a "base" and a "cover" (constraints) and "fins" (candidates). */
#include "proof/witness/chain_reader.h"

typedef struct {
    Candidates true_cases, false_cases;
    Candidates common_rivals; /* of the last nodes */
    Candidates ends;
    ConstraintList truths;
    unsigned uses;
    int count, false_count, longest;
} Branches;

static Fault read_branches(const Position *pos, const Witness *witness, int next,
                           Branches *branches)
{
    *branches = (Branches){.common_rivals = pos->candidates};
    while (next < witness->part_count) {
        WitnessChain chain;
        Fault fault = witness_read_branch(pos, witness, &next, &chain);
        if (fault)
            return fault;
        if (!witness_chain_alternates(&chain) ||
            (chain.length && !chain.links[chain.length - 1].strong))
            return "has a branch that does not alternate up to a true node";
        bool starts_false = chain.length % 2;
        Candidates *cases = starts_false ? &branches->false_cases : &branches->true_cases;
        const WitnessNode *start = &chain.nodes[0];
        if (cells_meet(cases->with[start->digit], start->cells))
            return "has two branches for one case";
        cases->with[start->digit] |= start->cells;

        const WitnessNode *end = &chain.nodes[chain.length];
        Candidates rivals = witness_node_rivals(pos, end);
        candidates_keep(&branches->common_rivals, &rivals);
        branches->ends.with[end->digit] |= end->cells;
        branches->uses |= witness_chain_survey(&chain, &branches->truths);
        branches->count++;
        branches->false_count += starts_false;
        if (chain.length > branches->longest)
            branches->longest = chain.length;
    }
    return NULL;
}

static Fault check_outcome(const Step *step, const Branches *branches)
{
    if (!proof_truths_are(step, &branches->truths))
        return "names truths other than those of its cases and strong links";
    if (!candidates_empty(&step->place) && (candidates_count(&branches->ends) != 1 ||
                                            !candidates_equal(&step->place, &branches->ends)))
        return "places a digit that some branch does not end on";
    return candidates_within(&step->eliminate, &branches->common_rivals)
               ? NULL
               : "eliminates a candidate that some branch does not reach";
}

/* Gives the stem's constraint, or NO_CONSTRAINT for a node. */
static Fault check_stem_fork(const Position *pos, const Step *step, Branches *branches,
                             Constraint *stem)
{
    static const PartLayout layout[] = {
        {ROLE_STEM, PART_ONCE, .candidates = MANY, .constraints = 1}, BRANCH_ROWS, {0}};
    const Witness *witness = &step->witness;
    Fault fault = layout_check(step, layout);
    if (!fault)
        fault = read_branches(pos, witness, 1, branches);
    if (fault)
        return fault;
    *stem = part_item(witness, &witness->parts[0], ITEM_CONSTRAINT, 0);
    Candidates cases;
    WitnessNode node;
    if (*stem != NO_CONSTRAINT && witness->parts[0].item_count == 1) {
        cases = open_members(pos, *stem);
        constraint_list_add(&branches->truths, *stem);
    } else if (witness_read_node(pos, witness, &witness->parts[0], &node)) {
        cases = witness_node_candidates(&node);
    } else {
        return "has a stem that is neither a constraint nor a node";
    }
    bool denials_fit = *stem == NO_CONSTRAINT ? branches->false_count == 1 &&
                                                    candidates_equal(&branches->false_cases, &cases)
                                              : branches->false_count == 0;
    if (!denials_fit || !branches->count || !candidates_equal(&branches->true_cases, &cases))
        return "does not have a branch for each case of its stem";
    return check_outcome(step, branches);
}

static Fault check_petals(const Step *step, const Branches *branches, Constraint stem)
{
    if (stem == NO_CONSTRAINT || branches->longest != 2 ||
        (branches->uses & ~(unsigned)(USES_BIVALUE | USES_SET)))
        return "has a branch that is not one petal";
    Digits ends = digits_of(&branches->ends);
    if (bits_count(ends) != 1 || !proof_eliminates_within(step, ends, ALL_CELLS))
        return "has petals that do not share the digit that it removes";
    return NULL;
}

/* A forcing chain may be any such fork, and the other two are kinds of it. */
Fault check_fork(const Position *pos, const Step *step)
{
    Branches branches;
    Constraint stem;
    Fault fault = check_stem_fork(pos, step, &branches, &stem);
    if (fault || step->technique == TECHNIQUE_FORCING_CHAIN)
        return fault;
    if (step->technique == TECHNIQUE_DEATH_BLOSSOM)
        return check_petals(step, &branches, stem);
    if (branches.count != 2 || (stem != NO_CONSTRAINT && constraint_size(pos, stem) != 2) ||
        (branches.uses & USES_SET))
        return "is not two plain chains from two cases";
    return NULL;
}

/* With every case false, the bases would have to share one cover too few. In type 1 the eliminated
 * candidate itself empties a cover, so the fins are the only cases. */
static bool cases_break_the_fish(const Position *pos, const Step *step, Digit digit, Cells body,
                                 Houses bases, Houses covers, Cells cases_in_body)
{
    if (bits_count(covers) < bits_count(bases))
        return cells_empty(cases_in_body);
    FOR_EACH_HOUSE (cover, covers) {
        Cells line = house_cells(pos, cover);
        if (cells_empty(cases_in_body)
                ? proof_eliminates_within(step, digit_bit(digit), line & ~houses_cells(pos, bases))
                : cells_equal(cases_in_body, body & line))
            return true;
    }
    return false;
}

Fault check_kraken_fish(const Position *pos, const Step *step)
{
    enum {
        FIRST_BRANCH = 3
    };
    static const PartLayout layout[] = {{ROLE_BASE, PART_ONCE, .constraints = MANY},
                                        {ROLE_COVER, PART_ONCE, .constraints = MANY},
                                        {ROLE_FINS, PART_ONCE, .candidates = MANY},
                                        BRANCH_ROWS,
                                        {0}};
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    Constraint first = witness_item(witness, ROLE_BASE, ITEM_CONSTRAINT);
    if (first == NO_ITEM || constraint_is_cell(first))
        return "lacks its fish";
    Digit digit = constraint_digit(first);
    Houses bases = proof_digit_houses(step, ROLE_BASE, digit);
    Houses covers = proof_digit_houses(step, ROLE_COVER, digit);
    Houses direction = bases & ALL_ROWS ? ALL_ROWS : ALL_COLUMNS;
    int missing = bits_count(bases) - bits_count(covers);
    if (bits_count(bases) < 2 || (bases & ~direction) || (covers & ~(ALL_LINES ^ direction)) ||
        missing < 0 || missing > 1)
        return "is not a fish of parallel lines and as many crossing ones, or one fewer";

    Cells places = cells_with(pos, digit) & houses_cells(pos, bases);
    Cells body = places & houses_cells(pos, covers);
    Candidates fins = witness_node_candidates(&(WitnessNode){places ^ body, digit});
    if ((bases | covers) & ~houses_meeting(pos, places))
        return "has a line without its digit";
    if (!proof_lists(step, ROLE_FINS, &fins))
        return "misstates its fins";

    Branches branches;
    fault = read_branches(pos, witness, FIRST_BRANCH, &branches);
    if (fault)
        return fault;
    if (!branches.longest)
        return "has no chain, so it is only a finned fish";
    if (branches.false_count || !candidates_within(&fins, &branches.true_cases) ||
        digits_of(&branches.true_cases) != digit_bit(digit) ||
        !cases_break_the_fish(pos, step, digit, body, bases, covers,
                              branches.true_cases.with[digit] ^ fins.with[digit]))
        return "does not have a branch for each case of its fish";
    constraint_list_add_houses(&branches.truths, bases, digit_bit(digit));
    return check_outcome(step, &branches);
}
