/* Chains and loops. */
#include "wording/techniques/chains.h"

#include "wording/clues.h"
#include "wording/techniques/moves.h"

static Phrases say_node(Speech *out, const WitnessNode *node, bool holds)
{
    return say_claim(out, node->cells, node->digit, holds);
}

#if GENERAL_BUILD
static Candidate first_of(const WitnessNode *node)
{
    return candidate_at(cells_first(node->cells), node->digit);
}
#endif

/* That a node is false, since the one before it is true. */
static Phrases denial_of(const Speech *out, const Position *pos, const WitnessNode *node)
{
    return with_clue_parting(out, pos, say_node(CLAUSE(out), node, false), first_of(node - 1),
                             first_of(node));
}

/* A strong link, and the denial that leads to it unless the chain starts there. */
static void tell_move(Speech *out, const Position *pos, const WitnessChain *chain, int at)
{
    const WitnessLink *link = &chain->links[at];
    const WitnessNode *from = &chain->nodes[at], *to = from + 1;
    Phrases denial = at ? denial_of(out, pos, from) : phrases_for(out);
    Cells unnamed = cells_equal(link->set, from->cells) ? NO_CELLS : link->set;
    if (link->constraint == NO_CONSTRAINT)
        say_move_in_set(out, denial, unnamed, digits_in(pos, link->set) ^ digit_bit(from->digit),
                        to->digit, to->cells);
    else if (constraint_is_cell(link->constraint))
        say_move_in_cell(out, denial, to->digit);
    else
        say_move_in_house(out, denial, constraint_house(link->constraint), to->digit, to->cells);
}

static Speech moves_of(const Speech *out, const Position *pos, const WitnessChain *chain)
{
    Speech moves = phrases_for(out);
    for (int link = chain_starts_true(chain); link < chain->length; link += 2)
        tell_move(&moves, pos, chain, link);
    return moves;
}

static Phrases start_of(const Speech *out, const WitnessChain *chain)
{
    return say_node(CLAUSE(out), &chain->nodes[0], chain_starts_true(chain));
}

void tell_branches(Speech *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Phrases cases = phrases_for(out);
    FOR_EACH_PART (branch, witness, ROLE_BRANCH) {
        WitnessChain chain;
        witness_read_branch(pos, witness, &(int){(int)(branch - witness->parts)}, &chain);
        add_case(&cases, start_of(out, &chain), moves_of(out, pos, &chain));
    }
    tell_cases(out, cases);
    say_in_every_case(out, conclusion_of(out, step));
}

void tell_chain_step(Speech *out, const Position *pos, const Step *step)
{
    WitnessChain chain = step_chain(pos, step);
    const WitnessNode *first = &chain.nodes[0], *last = &chain.nodes[chain.length];
    Speech moves = moves_of(out, pos, &chain);
    if (!chain.links[chain.length - 1].strong)
        say_follows(&moves, denial_of(out, pos, last));
    tell_moves(out, start_of(out, &chain), moves);

    ChainForm form = witness_chain_form(&chain);
    if (form == FORM_CONTINUOUS) {
        say_loop(out);
        if (witness_chain_survey(&chain, &(ConstraintList){0}) & USES_SET)
            say_loop_sets(out);
        say_therefore(out, conclusion_of(out, step));
    } else if (form == FORM_OPEN) {
        if (first->digit == last->digit)
            say_chain_ends_alike(out, first->cells | last->cells, first->digit);
        else
            say_chain_ends(out, say_node(CLAUSE(out), first, true),
                           say_node(CLAUSE(out), last, true));
        say_whichever(out, conclusion_of(out, step));
    } else {
        say_chain_returns(out, conclusion_of(out, step));
    }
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
    WitnessChain chain = step_chain(pos, step);
    Cells ends = chain.nodes[0].cells | chain.nodes[chain.length].cells;
    say_remote_pair(out, cells_in_order(out, &chain, 2), digits_in(pos, ends), ends,
                    conclusion_of(out, step));
}

static void write_remote_pair(Text *out, const Position *pos, const Step *step, Notation notation)
{
    WitnessChain chain = step_chain(pos, step);
    if (notation != NOTATION_YAS) {
        write_chain(out, pos, &chain, notation);
        return;
    }
    notate(out, "({digit}={digit})(", chain.nodes[0].digit, chain.nodes[1].digit);
    for (int node = 0; node < chain.length; node += 2)
        notate(out, "{}{}", node ? "~" : "", cells_name(chain.nodes[node].cells).chars);
    text_put(out, ")");
}

static void tell_fishy_cycle(Speech *out, const Position *pos, const Step *step)
{
    WitnessChain cycle = step_chain(pos, step);
    Houses paired = sets_by_house(&step->truths).houses;
    say_fishy_cycle(out, cells_in_order(out, &cycle, 1), cycle.nodes[0].digit, paired,
                    conclusion_of(out, step));
}

const Wording chain_wording = {tell_chain_step, write_chain_step};
const Wording remote_pair_wording = {tell_remote_pair, write_remote_pair};
const Wording fishy_cycle_wording = {tell_fishy_cycle, write_chain_step};
