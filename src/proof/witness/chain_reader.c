#include "proof/witness/chain_reader.h"

Candidates witness_node_candidates(const WitnessNode *node)
{
    return candidates_of(digit_bit(node->digit), node->cells);
}

Candidates witness_node_rivals(const Position *pos, const WitnessNode *node)
{
    Candidates members = witness_node_candidates(node);
    return rivals_of_all(pos, &members);
}

bool witness_read_node(const Position *pos, const Witness *witness, const Part *part,
                       WitnessNode *node)
{
    Candidate first = part_item(witness, part, ITEM_CANDIDATE, 0);
    if (first == NO_ITEM)
        return false;
    *node = (WitnessNode){NO_CELLS, candidate_digit(first)};
    FOR_EACH_ITEM (candidate, witness, part, ITEM_CANDIDATE)
        if (candidate_digit(candidate) == node->digit && position_has(pos, candidate))
            node->cells |= cell_bit(candidate_cell(candidate));
    return cells_count(node->cells) == part->item_count;
}

static bool lies_in(const Position *pos, const WitnessNode *node, Constraint constraint)
{
    return bits_has(constraint_digits(constraint), node->digit) &&
           cells_within(node->cells, constraint_cells(pos, constraint));
}

/* Under other rules, any group may be seen as a whole. */
static bool lies_in_a_segment(const Position *pos, const WitnessNode *node)
{
    return GENERAL_BUILD || bits_several(houses_holding(pos, node->cells));
}

static bool is_all_of_its_digit(const Position *pos, const WitnessNode *node, Cells set)
{
    return cells_equal(node->cells, set & cells_with(pos, node->digit));
}

static Fault check_link(const Position *pos, const WitnessNode *a, const WitnessLink *link,
                        const WitnessNode *b)
{
    if (GENERAL_BUILD && !link->strong && link->constraint == NO_CONSTRAINT) {
        Candidates rivals = witness_node_rivals(pos, a);
        return cells_within(b->cells, rivals.with[b->digit])
                   ? NULL
                   : "has a weak link between nodes that can both be true";
    }
    if (link_is_set(link)) {
        if (!cells_within(link->set, pos->open) || !houses_holding(pos, link->set) ||
            bits_count(digits_in(pos, link->set)) != cells_count(link->set) + 1)
            return "links through cells that are no almost locked set";
        if (a->digit == b->digit || !is_all_of_its_digit(pos, a, link->set) ||
            !is_all_of_its_digit(pos, b, link->set))
            return "has a set whose nodes are not two of its digits";
        return NULL;
    }
    if (!lies_in(pos, a, link->constraint) || !lies_in(pos, b, link->constraint))
        return "has a link that does not hold its nodes";
    if (!link->strong)
        return a->digit == b->digit && cells_meet(a->cells, b->cells)
                   ? "has a weak link between nodes that can both be true"
                   : NULL;
    int covered = a->digit == b->digit ? cells_count(a->cells | b->cells) : 2;
    if (covered != constraint_size(pos, link->constraint) || witness_nodes_equal(a, b))
        return "has a strong link between nodes that can both be false";
    return lies_in_a_segment(pos, a) && lies_in_a_segment(pos, b)
               ? NULL
               : "has a group that is not where a line meets a box";
}

static bool read_link(const Witness *witness, const Part *part, WitnessLink *link)
{
    *link = (WitnessLink){part_cells(witness, part), part_item(witness, part, ITEM_CONSTRAINT, 0),
                          part->role == ROLE_STRONG};
    if (link->constraint != NO_CONSTRAINT)
        return part->item_count == 1;
    if (!link->strong)
        return GENERAL_BUILD && part->item_count == 0;
    return part->item_count >= 2 && part->item_count == cells_count(link->set);
}

static bool read_next_node(const Position *pos, const Witness *witness, int *next,
                           WitnessNode *node)
{
    const Part *part = witness_take(witness, next, ROLE_NODE, 0);
    return part && witness_read_node(pos, witness, part, node) && houses_holding(pos, node->cells);
}

Fault witness_read_chain(const Position *pos, const Witness *witness, int *next,
                         WitnessChain *chain)
{
    static const char bad_node[] =
        "lacks a node, or has one that is not a digit's candidates in a house";
    chain->length = 0;
    if (!read_next_node(pos, witness, next, &chain->nodes[0]))
        return bad_node;
    for (const Part *link; (link = witness_take(witness, next, ROLE_STRONG, 0)) ||
                           (link = witness_take(witness, next, ROLE_WEAK, 0));) {
        if (chain->length == MAX_WITNESS_LINKS)
            return "has too long a chain";
        int at = chain->length++;
        if (!read_link(witness, link, &chain->links[at]))
            return "has a link that names neither one constraint nor a set";
        if (!read_next_node(pos, witness, next, &chain->nodes[at + 1]))
            return bad_node;
        Fault fault = check_link(pos, &chain->nodes[at], &chain->links[at], &chain->nodes[at + 1]);
        if (fault)
            return fault;
    }
    return NULL;
}

Fault witness_read_branch(const Position *pos, const Witness *witness, int *next,
                          WitnessChain *chain)
{
    const Part *branch = witness_take(witness, next, ROLE_BRANCH, 0);
    if (!branch || branch->item_count)
        return "has something other than a branch where one should start";
    return witness_read_chain(pos, witness, next, chain);
}

bool witness_chain_alternates(const WitnessChain *chain)
{
    for (int i = 1; i < chain->length; i++)
        if (chain->links[i].strong == chain->links[i - 1].strong)
            return false;
    return true;
}

ChainForm witness_chain_form(const WitnessChain *chain)
{
    if (chain->length == 0 || !witness_chain_alternates(chain))
        return FORM_NONE;
    bool returns = witness_nodes_equal(&chain->nodes[0], &chain->nodes[chain->length]);
    if (chain->length % 2 == 0)
        return returns && chain->links[0].strong ? FORM_CONTINUOUS : FORM_NONE;
    if (returns && cells_count(chain->nodes[0].cells) == 1)
        return chain->links[0].strong ? FORM_RETURNING : FORM_WEAK_ENDS;
    return chain->links[0].strong ? FORM_OPEN : FORM_NONE;
}

unsigned witness_chain_survey(const WitnessChain *chain, ConstraintList *truths)
{
    unsigned uses = 0;
    for (int i = 0; i < chain->length; i++) {
        const WitnessLink *link = &chain->links[i];
        if (link_is_set(link)) {
            uses |= USES_SET;
            constraint_list_add_cells(truths, link->set);
        } else if (link->strong) {
            int cells = cells_count(chain->nodes[i].cells) + cells_count(chain->nodes[i + 1].cells);
            uses |= constraint_is_cell(link->constraint) ? USES_BIVALUE
                    : cells == 2                         ? USES_CONJUGATES
                                                         : USES_GROUP;
            constraint_list_add(truths, link->constraint);
        } else if (chain->nodes[i].digit != chain->nodes[i + 1].digit) {
            uses |= USES_WEAK_IN_CELL;
        }
    }
    return uses;
}

Fault witness_read_whole_chain(const Position *pos, const Step *step, unsigned may_use,
                               unsigned must_use, WitnessChain *chain)
{
    int next = 0;
    Fault fault = witness_read_chain(pos, &step->witness, &next, chain);
    if (fault)
        return fault;
    if (next != step->witness.part_count)
        return "has more in its witness than one chain";
    ConstraintList truths = {0};
    unsigned uses = witness_chain_survey(chain, &truths);
    if (uses & ~may_use)
        return "uses a kind of link that its technique does not allow";
    if (must_use & ~uses)
        return "lacks the kind of link that its technique is named for";
    return proof_truths_are(step, &truths) ? NULL
                                           : "names truths other than those of its strong links";
}
