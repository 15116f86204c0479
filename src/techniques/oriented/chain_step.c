#include "techniques/oriented/chain_step.h"

static Candidates node_candidates(const Position *pos, OrientedNode node)
{
    return node == NO_RIGHT
               ? (Candidates){0}
               : candidates_in(pos, digit_bit(oriented_digit(node)), oriented_cells(pos, node));
}

/* A target must be a rival of every candidate that nothing else in the chain accounts for. */
static Candidates targets_of(const Position *pos, OrientedRules rules, const OrientedChain *chain)
{
    Candidates needed = {0};
    Candidates nodes = {0};
    Candidates excused = {0};
    for (int i = 0; i < chain->length; i++) {
        const OrientedLink *link = &chain->links[i];
        Candidates right = node_candidates(pos, link->right);
        Candidates rest = open_members(pos, link->truth);
        candidates_add_all(&nodes, &right);
        candidates_add(&nodes, link->left);
        candidates_remove_all(&rest, &right);
        candidates_remove_all(&rest, &excused);
        if (i > 0 && !rules.braided)
            candidates_remove(&rest, link->left);
        candidates_add_all(&needed, &rest);
        if (i + 1 == chain->length) {
            candidates_add_all(&needed, &right);
        } else if (rules.t_excuses) {
            Candidates rivals = rivals_of_all(pos, &right);
            candidates_add_all(&excused, &rivals);
        }
    }
    Candidates targets = rivals_of_all(pos, &needed);
    return candidates_except(&targets, &nodes);
}

static void write_join(Step *step, const Position *pos, OrientedNode right, Candidate left)
{
    Candidates members = node_candidates(pos, right);
    Candidates rivals = rivals_of_all(pos, &members);
    if (candidates_has(&rivals, left))
        step_write_weak_between(pos, step, candidate_digit(left), oriented_digit(right),
                                candidates_cells(&members) | cell_bit(candidate_cell(left)));
    else
        witness_begin(&step->witness, ROLE_BRANCH, 0);
}

Search oriented_submit(const Position *pos, StepSink *sink, OrientedRules rules, Candidate target,
                       const OrientedChain *chain)
{
    Step *step = step_begin(sink);
    bool has_group = false;
    for (int i = 0; i < chain->length; i++) {
        const OrientedLink *link = &chain->links[i];
        if (i > 0)
            write_join(step, pos, link[-1].right, link->left);
        step_write_lone_node(step, link->left);
        step_write_constraint(step, link->right == NO_RIGHT ? ROLE_CONTRADICTION : ROLE_STRONG,
                              link->truth);
        step_add_truth(step, link->truth);
        if (link->right != NO_RIGHT) {
            Candidates right = node_candidates(pos, link->right);
            step_write_candidates(step, ROLE_NODE, &right);
        }
        has_group |= link->right >= CANDIDATE_COUNT;
    }

    /* Another target may cut a group down to one candidate. Its own search would then not meet
     * this chain, and what is found would depend on the order of the search. */
    if (!has_group || sink->wanted == WANT_FIRST)
        step->eliminate = targets_of(pos, rules, chain);
    candidates_add(&step->eliminate, target);
    return step_submit(sink, step);
}
