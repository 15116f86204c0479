#include "techniques/chains/chain.h"

void chain_reverse(Chain *chain)
{
    for (int low = 0, high = chain->length - 1; low <= high; low++, high--) {
        Inference first = chain->each[low];
        Inference last = chain->each[high];
        chain->each[low] = (Inference){last.to, last.from, last.link};
        chain->each[high] = (Inference){first.to, first.from, first.link};
    }
}

void chain_write_node(Step *step, const ChainNode *node)
{
    step_write_node(step, node->digit, node->cells);
}

void chain_write_weak_link(const Position *pos, Step *step, const ChainNode *from,
                           const ChainNode *to)
{
    step_write_weak_between(pos, step, from->digit, to->digit, from->cells | to->cells);
    chain_write_node(step, to);
}

/* Its first node is already written. */
static void write_strong_link(Step *step, const Inference *inference)
{
    if (inference->link->kind == LINK_SET) {
        step_write_cells(step, ROLE_STRONG, inference->link->set);
        step_add_cell_truths(step, inference->link->set);
    } else {
        step_write_strong(step, inference->link->truth);
    }
    chain_write_node(step, inference->to);
}

void chain_write_inferences(const Position *pos, Step *step, const Inference *inferences, int count)
{
    for (int i = 0; i < count; i++) {
        if (i > 0)
            chain_write_weak_link(pos, step, inferences[i - 1].to, inferences[i].from);
        write_strong_link(step, &inferences[i]);
    }
}

const ChainNode *chain_write_branch(const Position *pos, Step *step, const ChainNode *node,
                                    const Inference *inferences, int count)
{
    witness_begin(&step->witness, ROLE_BRANCH, 0);
    chain_write_node(step, node);
    if (count == 0)
        return node;
    chain_write_weak_link(pos, step, node, inferences[0].from);
    chain_write_inferences(pos, step, inferences, count);
    return inferences[count - 1].to;
}

void chain_eliminate_between(Step *step, const Position *pos, const ChainNode *a,
                             const ChainNode *b, bool within_cells)
{
    Candidates rivals = nodes_common_rivals(pos, a, b, within_cells);
    candidates_add_all(&step->eliminate, &rivals);
}

void chain_conclude_open(Step *step, const Position *pos, const Chain *chain, bool within_cells)
{
    chain_write_node(step, chain_start(chain));
    chain_write_inferences(pos, step, chain->each, chain->length);
    chain_eliminate_between(step, pos, chain_start(chain), chain_end(chain), within_cells);
}

static void eliminate_by_locked_digits(Step *step, const Position *pos, const Inference *inference,
                                       bool within_cells)
{
    Cells set = inference->link->set;
    FOR_EACH_DIGIT (digit, digits_in(pos, set) & ~digit_bit(inference->from->digit) &
                               ~digit_bit(inference->to->digit)) {
        ChainNode locked = node_at(pos, digit, set & cells_with(pos, digit));
        chain_eliminate_between(step, pos, &locked, &locked, within_cells);
    }
}

void chain_conclude_loop(Step *step, const Position *pos, const Chain *chain, bool within_cells)
{
    chain_conclude_open(step, pos, chain, within_cells);
    chain_write_weak_link(pos, step, chain_end(chain), chain_start(chain));
    for (int i = 0; i < chain->length; i++) {
        if (i > 0)
            chain_eliminate_between(step, pos, chain->each[i - 1].to, chain->each[i].from,
                                    within_cells);
        if (chain->each[i].link->kind == LINK_SET)
            eliminate_by_locked_digits(step, pos, &chain->each[i], within_cells);
    }
}

Constraint chain_write_split(const Position *pos, Step *step, const Chain *chain)
{
    int before = chain->length / 2;
    const Inference *middle = &chain->each[before];
    Chain back = *chain;
    back.length = before;
    chain_reverse(&back);

    bool at_a_pair = chain->length % 2 && middle->link->kind == LINK_PAIR;
    if (at_a_pair) {
        step_write_constraint(step, ROLE_STEM, middle->link->truth);
        step_add_truth(step, middle->link->truth);
    } else {
        step_write_places(step, ROLE_STEM, middle->from->digit, middle->from->cells);
    }
    chain_write_branch(pos, step, middle->from, back.each, before);
    if (at_a_pair) {
        chain_write_branch(pos, step, middle->to, middle + 1, before);
        return middle->link->truth;
    }
    chain_write_branch(pos, step, middle->from, NULL, 0);
    chain_write_inferences(pos, step, middle, chain->length - before);
    return NO_CONSTRAINT;
}

static bool is_in_a_cell(const Inference *inference)
{
    return inference->from->digit != inference->to->digit;
}

NamedForm chain_wing_name(const Chain *chain)
{
    if (chain->length != 3)
        return NO_VARIANT;
    const Inference *middle = &chain->each[1];
    bool in_first = is_in_a_cell(&chain->each[0]);
    bool in_last = is_in_a_cell(&chain->each[2]);
    bool same_ends = chain_start(chain)->digit == chain_end(chain)->digit;
    bool turns_before = chain->each[0].to->digit != middle->from->digit;
    bool turns_after = chain->each[2].from->digit != middle->to->digit;

    /* The names are for chains whose weak links keep to one digit or to one cell. */
    bool through_clue = (turns_before && chain->each[0].to->cell != middle->from->cell) ||
                        (turns_after && chain->each[2].from->cell != middle->to->cell);
    if (through_clue || (in_first && in_last))
        return NO_VARIANT;
    if (is_in_a_cell(middle)) {
        if (turns_before || turns_after)
            return NO_VARIANT;
        return in_first || in_last ? (same_ends ? NO_VARIANT : VARIANT_H3_WING) : VARIANT_S_WING;
    }
    if (in_first || in_last) {
        bool turns_far_from_the_cell =
            in_first ? turns_after && !turns_before : turns_before && !turns_after;
        return !turns_far_from_the_cell ? NO_VARIANT : same_ends ? VARIANT_M_WING : VARIANT_H2_WING;
    }
    if (same_ends)
        return NO_VARIANT;
    return turns_before && turns_after ? VARIANT_L3_WING : VARIANT_L2_WING;
}
