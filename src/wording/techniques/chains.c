/* Chains and loops. */
#include "wording/techniques/chain_notation.h"

static void say_loop_rule(Text *out, const WitnessChain *chain)
{
    ConstraintList truths = {0};
    text_put(out, "That closes a loop, which works in both directions. So wherever one part of it "
                  "rules out the next, one of the two is true");
    if (witness_chain_survey(chain, &truths) & USES_SET)
        text_put(out,
                 ", and cells that share digits must hold every one that the loop does not use");
    text_put(out, ". Therefore ");
}

static void say_ends(Text *out, const WitnessNode *first, const WitnessNode *last)
{
    text_put(out, "So ");
    if (first->digit == last->digit) {
        say_node(out, &(WitnessNode){first->cells | last->cells, first->digit}, true);
    } else {
        say_node(out, first, true);
        text_put(out, ", or else ");
        say_node(out, last, true);
    }
    text_put(out, ". Whichever it is, ");
}

void say_chain_step(Text *out, const Position *pos, const Step *step)
{
    WitnessChain chain;
    read_step_chain(pos, step, &chain);
    ChainForm form = witness_chain_form(&chain);
    say_chain(out, pos, &chain);
    text_put(out, ". ");
    if (form == FORM_CONTINUOUS)
        say_loop_rule(out, &chain);
    else if (form == FORM_OPEN)
        say_ends(out, &chain.nodes[0], &chain.nodes[chain.length]);
    else
        text_put(out, "That contradicts the start, so ");
    say_conclusion(out, step);
}

static void write_yas_node(Text *out, const WitnessNode *node)
{
    SAY(out, digit_name(node->digit).chars, cells_name(node->cells).chars);
}

void write_chain_step(Text *out, const Position *pos, const Step *step, Notation notation)
{
    WitnessChain chain;
    read_step_chain(pos, step, &chain);
    write_chain(out, pos, &chain, notation);
    if (notation != NOTATION_YAS || witness_chain_form(&chain) != FORM_OPEN)
        return;
    FOR_EACH_CANDIDATE (target, &step->eliminate) {
        text_put(out, ",");
        write_yas_node(out, &chain.nodes[0]);
        SAY(out, "-", candidate_name(target).chars, "-");
        write_yas_node(out, &chain.nodes[chain.length]);
    }
}

static void say_cells_in_order(Text *out, const WitnessChain *chain, int stride)
{
    int count = (chain->length + stride - 1) / stride;
    for (int i = 0; i < count; i++)
        SAY(out, list_joint(i, count), cells_name(chain->nodes[i * stride].cells).chars);
}

static void say_remote_pair(Text *out, const Position *pos, const Step *step)
{
    WitnessChain chain;
    read_step_chain(pos, step, &chain);
    Cells ends = chain.nodes[0].cells | chain.nodes[chain.length].cells;
    text_put(out, "The cells ");
    say_cells_in_order(out, &chain, 2);
    SAY(out, " each hold only ", digits_words(digits_in(pos, ends), "or").chars,
        ", and each sees the next, so the two digits alternate. That gives one digit to each of ",
        cells_words(ends, "and").chars, ", and a cell that sees both can be neither. So ");
    say_conclusion(out, step);
}

static void write_remote_pair(Text *out, const Position *pos, const Step *step, Notation notation)
{
    WitnessChain chain;
    read_step_chain(pos, step, &chain);
    if (notation != NOTATION_YAS) {
        write_chain(out, pos, &chain, notation);
        return;
    }
    SAY(out, "(", digit_name(chain.nodes[0].digit).chars, "=",
        digit_name(chain.nodes[1].digit).chars, ")(");
    for (int node = 0; node < chain.length; node += 2)
        SAY(out, node ? "~" : "", cells_name(chain.nodes[node].cells).chars);
    text_put(out, ")");
}

static void say_fishy_cycle(Text *out, const Position *pos, const Step *step)
{
    WitnessChain cycle;
    read_step_chain(pos, step, &cycle);
    ShortName digit = digit_name(cycle.nodes[0].digit);
    Houses paired = 0;
    for (int i = 0; i < step->truths.count; i++)
        paired |= house_bit(constraint_house(step->truths.each[i]));
    text_put(out, "The cells ");
    say_cells_in_order(out, &cycle, 1);
    SAY(out, " form a ring in which no two neighbours can both be ", digit.chars,
        bits_count(paired) > 1 ? ". In each of " : ". In ", houses_words(paired).chars,
        ", two neighbours are the only places for the ", digit.chars,
        ", so one of them has it. In every way of marking the ring that obeys this, ");
    say_conclusion(out, step);
}

const Wording chain_wording = {say_chain_step, write_chain_step};
const Wording remote_pair_wording = {say_remote_pair, write_remote_pair};
const Wording fishy_cycle_wording = {say_fishy_cycle, write_chain_step};
