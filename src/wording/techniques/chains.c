/* Chains and loops. */
#include "wording/techniques/chains.h"

static Phrases say_node(Speech *out, const WitnessNode *node, bool holds)
{
    return say_claim(out, node->cells, node->digit, holds);
}

static bool is_in_a_cell(const WitnessLink *link)
{
    return link->constraint != NO_CONSTRAINT && constraint_is_cell(link->constraint);
}

static Phrases say_strong_link(Speech *out, const Position *pos, const WitnessChain *chain, int at)
{
    const WitnessLink *link = &chain->links[at];
    const WitnessNode *to = &chain->nodes[at + 1];
    if (is_in_a_cell(link))
        return say_it_is(out, cells_first(to->cells), to->digit);
    if (link->constraint != NO_CONSTRAINT)
        return say_house_has(out, constraint_house(link->constraint), to->digit, to->cells);
    Digits left = digits_in(pos, link->set) ^ digit_bit(chain->nodes[at].digit);
    return say_set_shares(out, link->set, left, to->digit, to->cells);
}

static Phrases say_weak_link(Speech *out, const WitnessChain *chain, int at)
{
    const WitnessNode *to = &chain->nodes[at + 1];
    if (is_in_a_cell(&chain->links[at]) && (at == 0 || is_in_a_cell(&chain->links[at - 1])))
        return say_it_is_not(out, cells_first(to->cells), to->digit);
    return say_node(out, to, false);
}

void tell_chain(Speech *out, const Position *pos, const WitnessChain *chain)
{
    Phrases moves = phrases_for(out);
    if (!chain_starts_true(chain))
        say_strong_link(&moves, pos, chain, 0);
    for (int weak = moves.count; weak < chain->length; weak += 2) {
        if (weak + 1 == chain->length)
            say_weak_link(&moves, chain, weak);
        else
            say_move(&moves, say_weak_link(CLAUSE(out), chain, weak),
                     say_strong_link(CLAUSE(out), pos, chain, weak + 1));
    }
    say_chain(out, say_node(CLAUSE(out), &chain->nodes[0], chain_starts_true(chain)), moves);
}

void tell_chain_step(Speech *out, const Position *pos, const Step *step)
{
    WitnessChain chain;
    read_step_chain(pos, step, &chain);
    tell_chain(out, pos, &chain);
    ChainForm form = witness_chain_form(&chain);
    const WitnessNode *first = &chain.nodes[0], *last = &chain.nodes[chain.length];
    if (form == FORM_CONTINUOUS) {
        ConstraintList truths = {0};
        (witness_chain_survey(&chain, &truths) & USES_SET ? say_loop_with_sets : say_loop)(out);
    } else if (form == FORM_OPEN && first->digit == last->digit) {
        say_chain_ends_alike(out, first->cells | last->cells, first->digit);
    } else if (form == FORM_OPEN) {
        say_chain_ends(out, say_node(CLAUSE(out), first, true), say_node(CLAUSE(out), last, true));
    }
    (form == FORM_CONTINUOUS ? say_therefore
     : form == FORM_OPEN     ? say_whichever
                             : say_chain_returns)(out, conclusion_of(out, step));
}

static CellList cells_in_order(const Speech *out, const WitnessChain *chain, int stride)
{
    CellList cells = list_for(out, ITEM_CELL);
    for (int node = 0; node < chain->length; node += stride)
        list_add(&cells, cells_first(chain->nodes[node].cells));
    return cells;
}

static void tell_remote_pair(Speech *out, const Position *pos, const Step *step)
{
    WitnessChain chain;
    read_step_chain(pos, step, &chain);
    Cells ends = chain.nodes[0].cells | chain.nodes[chain.length].cells;
    say_remote_pair(out, cells_in_order(out, &chain, 2), digits_in(pos, ends), ends,
                    conclusion_of(out, step));
}

static void write_remote_pair(Text *out, const Position *pos, const Step *step, Notation notation)
{
    WitnessChain chain;
    read_step_chain(pos, step, &chain);
    if (notation != NOTATION_YAS) {
        write_chain(out, pos, &chain, notation);
        return;
    }
    notate(out, "({digit}={digit})(", chain.nodes[0].digit, chain.nodes[1].digit);
    for (int node = 0; node < chain.length; node += 2)
        notate(out, "{}{cells}", node ? "~" : "", chain.nodes[node].cells);
    text_put(out, ")");
}

static void tell_fishy_cycle(Speech *out, const Position *pos, const Step *step)
{
    WitnessChain cycle;
    read_step_chain(pos, step, &cycle);
    Houses paired = 0;
    for (int i = 0; i < step->truths.count; i++)
        paired |= house_bit(constraint_house(step->truths.each[i]));
    say_fishy_cycle(out, cells_in_order(out, &cycle, 1), cycle.nodes[0].digit, paired,
                    conclusion_of(out, step));
}

const Wording chain_wording = {tell_chain_step, write_chain_step};
const Wording remote_pair_wording = {tell_remote_pair, write_remote_pair};
const Wording fishy_cycle_wording = {tell_fishy_cycle, write_chain_step};
