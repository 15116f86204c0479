/* Turbot Fish and its kin, Empty Rectangle and W-Wing. Each has a sentence of its own, and is
 * otherwise written as the chain that it is. */
#include "wording/techniques/chain_notation.h"

static Cell node_cell(const WitnessChain *chain, int node)
{
    return cells_first(chain->nodes[node].cells);
}

static House link_house(const WitnessChain *chain, int link)
{
    return constraint_house(chain->links[link].constraint);
}

static void tell_turbot(Speech *out, const Position *pos, const Step *step)
{
    WitnessChain chain = step_chain(pos, step);
    Digit digit = chain.nodes[0].digit;
    Cell start = node_cell(&chain, 0), near = node_cell(&chain, 1);
    Cell far = node_cell(&chain, 2), end = node_cell(&chain, 3);
    say_turbot_links(out, digit, link_house(&chain, 0), start, near, link_house(&chain, 2), far,
                     end);
    if (chain.links[1].constraint == NO_CONSTRAINT)
        say_turbot_ends_seeing(out, digit, start, near, far, end, conclusion_of(out, step));
    else
        say_turbot_ends(out, digit, start, near, link_house(&chain, 1), far, end,
                        conclusion_of(out, step));
}

/* The line of an Empty Rectangle's box on which its target lies. */
static House exit_line(const Position *pos, const WitnessChain *chain, const Step *step)
{
    return bits_first(
        houses_holding(pos, chain->nodes[3].cells | candidates_cells(&step->eliminate)));
}

static void tell_empty_rectangle(Speech *out, const Position *pos, const Step *step)
{
    WitnessChain chain = step_chain(pos, step);
    say_empty_rectangle(out, chain.nodes[0].digit, link_house(&chain, 2), link_house(&chain, 1),
                        exit_line(pos, &chain, step), link_house(&chain, 0), chain.nodes[0].cells,
                        chain.nodes[1].cells);
    say_either_way(out, conclusion_of(out, step));
}

static void tell_w_wing(Speech *out, const Position *pos, const Step *step)
{
    WitnessChain chain = step_chain(pos, step);
    say_w_wing(out, node_cell(&chain, 0), node_cell(&chain, chain.length),
               digits_in(pos, chain.nodes[0].cells), chain.nodes[1].digit,
               chain.nodes[2].cells | chain.nodes[3].cells, link_house(&chain, 2),
               chain.nodes[0].digit, conclusion_of(out, step));
}

static void write_empty_rectangle(Text *out, const Position *pos, const Step *step,
                                  Notation notation)
{
    if (notation != NOTATION_YAS) {
        write_chain_step(out, pos, step, notation);
        return;
    }
    WitnessChain chain = step_chain(pos, step);
    Digit digit = chain.nodes[0].digit;
    notate(out, "{digit}#{number}{house}", digit, constraint_size(pos, chain.links[2].constraint),
           link_house(&chain, 2));
    FOR_EACH_HOUSE (line,
                    house_bit(link_house(&chain, 1)) | house_bit(exit_line(pos, &chain, step)))
        notate(out, ",{house}", line);
    notate(out, ",{digit}{}={digit}{}", digit, cells_name(chain.nodes[0].cells).chars, digit,
           cells_name(chain.nodes[1].cells).chars);
}

const Wording turbot_wording = {tell_turbot, write_chain_step};
const Wording empty_rectangle_wording = {tell_empty_rectangle, write_empty_rectangle};
const Wording w_wing_wording = {tell_w_wing, write_chain_step};
