/* Turbot Fish and its kin, Empty Rectangle and W-Wing. Each has a sentence of its own, and is
 * otherwise written as the chain that it is. */
#include "wording/techniques/chain_notation.h"

static Name node_words(const WitnessChain *chain, int node)
{
    return cells_words(chain->nodes[node].cells, "or");
}

static House link_house(const WitnessChain *chain, int link)
{
    return constraint_house(chain->links[link].constraint);
}

static Name link_words(const WitnessChain *chain, int link)
{
    return house_words(link_house(chain, link));
}

static void say_turbot(Text *out, const Position *pos, const Step *step)
{
    WitnessChain chain;
    read_step_chain(pos, step, &chain);
    ShortName digit = digit_name(chain.nodes[0].digit);
    SAY(out, "The ", digit.chars, " of ", link_words(&chain, 0).chars, " is in ",
        node_words(&chain, 0).chars, " or ", node_words(&chain, 1).chars, ", and that of ",
        link_words(&chain, 2).chars, " is in ", node_words(&chain, 2).chars, " or ",
        node_words(&chain, 3).chars, ". ");
    SAY(out, "Since ", node_words(&chain, 1).chars, " and ", node_words(&chain, 2).chars, " share ",
        link_words(&chain, 1).chars, ", they cannot both be ", digit.chars, ", so ",
        node_words(&chain, 0).chars, " or ", node_words(&chain, 3).chars,
        " is. A cell that sees both cannot be ", digit.chars, ", so ");
    say_conclusion(out, step);
}

/* The line of an Empty Rectangle's box on which its target lies. */
static House exit_line(const WitnessChain *chain, const Step *step)
{
    return bits_first(houses_holding(chain->nodes[3].cells | candidates_cells(&step->eliminate)));
}

static void say_empty_rectangle(Text *out, const Position *pos, const Step *step)
{
    WitnessChain chain;
    read_step_chain(pos, step, &chain);
    ShortName digit = digit_name(chain.nodes[0].digit);
    Name other_line = house_words(exit_line(&chain, step));
    SAY(out, "In ", link_words(&chain, 2).chars, ", ", article_for(chain.nodes[0].digit), " ",
        digit.chars, " fits only in ", link_words(&chain, 1).chars, " or ", other_line.chars,
        ". The ", digit.chars, " of ", link_words(&chain, 0).chars, " is in ",
        node_words(&chain, 0).chars, " or ", node_words(&chain, 1).chars, ", and in ",
        node_words(&chain, 1).chars, " it would force the box's ", digit.chars, " into ",
        other_line.chars, ". Either way, ");
    say_conclusion(out, step);
}

static void say_w_wing(Text *out, const Position *pos, const Step *step)
{
    WitnessChain chain;
    read_step_chain(pos, step, &chain);
    ShortName removed = digit_name(chain.nodes[0].digit);
    ShortName linking = digit_name(chain.nodes[1].digit);
    SAY(out, "Both ", node_words(&chain, 0).chars, " and ", node_words(&chain, chain.length).chars,
        " hold only ", digits_words(digits_in(pos, chain.nodes[0].cells), "and").chars,
        ". If both were ", linking.chars, ", they would rule out ",
        cells_words(chain.nodes[2].cells | chain.nodes[3].cells, "and").chars,
        ", the only places for ", article_for(chain.nodes[1].digit), " ", linking.chars, " in ",
        link_words(&chain, 2).chars, ". So one of them is ", removed.chars,
        ", which a cell that sees both cannot be: ");
    say_conclusion(out, step);
}

static void write_empty_rectangle(Text *out, const Position *pos, const Step *step,
                                  Notation notation)
{
    if (notation != NOTATION_YAS) {
        write_chain_step(out, pos, step, notation);
        return;
    }
    WitnessChain chain;
    read_step_chain(pos, step, &chain);
    ShortName digit = digit_name(chain.nodes[0].digit);
    text_add(out, "%s#%d%s", digit.chars, constraint_size(pos, chain.links[2].constraint),
             house_name(link_house(&chain, 2)).chars);
    FOR_EACH_HOUSE (line, house_bit(link_house(&chain, 1)) | house_bit(exit_line(&chain, step)))
        SAY(out, ",", house_name(line).chars);
    SAY(out, ",", digit.chars, cells_name(chain.nodes[0].cells).chars, "=", digit.chars,
        cells_name(chain.nodes[1].cells).chars);
}

const Wording turbot_wording = {say_turbot, write_chain_step};
const Wording empty_rectangle_wording = {say_empty_rectangle, write_empty_rectangle};
const Wording w_wing_wording = {say_w_wing, write_chain_step};
