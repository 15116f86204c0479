#include "wording/techniques/chain_notation.h"

void read_step_chain(const Position *pos, const Step *step, WitnessChain *chain)
{
    int next = 0;
    witness_read_chain(pos, &step->witness, &next, chain);
}

static bool is_set(const WitnessChain *chain, int link)
{
    return link >= 0 && link < chain->length && chain->links[link].constraint == NO_CONSTRAINT;
}

static bool is_in_a_cell(const WitnessChain *chain, int link)
{
    return link < chain->length && !is_set(chain, link) &&
           constraint_is_cell(chain->links[link].constraint);
}

/* The cells that a node is written with: those of its set, if it has one. */
static Cells place_of(const WitnessChain *chain, int node)
{
    if (is_set(chain, node))
        return chain->links[node].set;
    return is_set(chain, node - 1) ? chain->links[node - 1].set : chain->nodes[node].cells;
}

static ShortName digit_of(const WitnessChain *chain, int node)
{
    return digit_name(chain->nodes[node].digit);
}

/* The digits of a set between the one that it is entered by and the one that it is left by. */
static Name inner_digits(const Position *pos, const WitnessChain *chain, int link)
{
    return digits_name(digits_in(pos, chain->links[link].set) &
                       ~digit_bit(chain->nodes[link].digit) &
                       ~digit_bit(chain->nodes[link + 1].digit));
}

/* (5=3)r3c2 - (3)r3c7 = (3-2)r5c7 = (2)r5c1 - (2=467)r456c2 */
static void write_eureka(Text *out, const Position *pos, const WitnessChain *chain)
{
    bool loops = witness_chain_form(chain) == FORM_CONTINUOUS;
    int last = chain->length - loops;
    for (int node = 0; node <= last; node++) {
        SAY(out, "(", digit_of(chain, node).chars);
        if (is_set(chain, node)) {
            SAY(out, "=", inner_digits(pos, chain, node).chars, digit_of(chain, node + 1).chars);
            node++;
        } else {
            for (; node < last && is_in_a_cell(chain, node) && !is_set(chain, node + 1); node++)
                SAY(out, chain->links[node].strong ? "=" : "-", digit_of(chain, node + 1).chars);
        }
        SAY(out, ")", cells_name(place_of(chain, node)).chars,
            node == chain->length       ? ""
            : chain->links[node].strong ? " = "
                                        : " - ");
    }
    text_put(out, loops ? "loop" : "");
}

static void write_place(Text *out, const WitnessChain *chain, int node)
{
    SAY(out, is_set(chain, node) || is_set(chain, node - 1) ? "ALS:" : "",
        cells_name(place_of(chain, node)).chars);
}

/* r1c3 -1- r5c3 =1= r5c7 =4= r2c7. Links within a cell or a set go without saying, but for those at
 * the ends of an open chain. */
static void write_nice_loop(Text *out, const WitnessChain *chain)
{
    int last = chain->length;
    bool open = !last || !witness_nodes_equal(&chain->nodes[0], &chain->nodes[last]);
    if (open && (!last || chain->nodes[0].digit != chain->nodes[1].digit))
        SAY(out, digit_of(chain, 0).chars, "- ");
    write_place(out, chain, 0);
    for (int link = 0; link < last; link++) {
        const char *sign = chain->links[link].strong ? "=" : "-";
        if (chain->nodes[link].digit == chain->nodes[link + 1].digit)
            SAY(out, " ", sign, digit_of(chain, link).chars, sign, " ");
        else if (!cells_equal(place_of(chain, link), place_of(chain, link + 1)))
            text_put(out, " - ");
        else
            continue;
        write_place(out, chain, link + 1);
    }
    if (open && last && chain->nodes[last - 1].digit != chain->nodes[last].digit)
        SAY(out, " -", digit_of(chain, last).chars);
}

/* What a node leaves open within a house: its columns, its rows, or in a box its cells. */
static Name position_within(House house, Cells cells)
{
    if (house_is_box(house))
        return cells_name(cells);
    return houses_name(houses_meeting(cells) & (house < FIRST_COLUMN ? ALL_COLUMNS : ALL_ROWS));
}

static void write_berthier_link(Text *out, const WitnessChain *chain, int link)
{
    const WitnessNode *ends = &chain->nodes[link];
    if (ends[0].digit != ends[1].digit) {
        SAY(out, cells_name(place_of(chain, link)).chars, "{n", digit_of(chain, link).chars, " n",
            digit_of(chain, link + 1).chars, "}");
        return;
    }
    House house = constraint_house(chain->links[link].constraint);
    SAY(out, house_name(house).chars, "n", digit_of(chain, link).chars, "{",
        position_within(house, ends[0].cells).chars, " ",
        position_within(house, ends[1].cells).chars, "}");
}

/* r1n5{c1 c7} - r3c8{n5 n3}. A node that no strong link holds stands alone. */
static void write_berthier(Text *out, const WitnessChain *chain)
{
    bool loops = witness_chain_form(chain) == FORM_CONTINUOUS;
    for (int node = 0; node <= chain->length - loops; node++) {
        bool starts_a_link = node < chain->length && chain->links[node].strong;
        if (!starts_a_link && node > 0 && chain->links[node - 1].strong)
            continue;
        text_put(out, node ? " - " : "");
        if (starts_a_link)
            write_berthier_link(out, chain, node);
        else
            SAY(out, "n", digit_of(chain, node).chars, cells_name(chain->nodes[node].cells).chars);
    }
    text_put(out, loops ? " - loop" : "");
}

/* A weak link that is in fact strong has a sign of its own. */
static const char *yas_sign(const Position *pos, const WitnessChain *chain, int link)
{
    if (chain->links[link].strong)
        return "=";
    const WitnessNode *ends = &chain->nodes[link];
    Candidates others = pos->candidates;
    others.with[ends[0].digit] &= ~ends[0].cells;
    others.with[ends[1].digit] &= ~ends[1].cells;
    others = constraint_candidates(chain->links[link].constraint, &others);
    return candidates_empty(&others) ? "~" : "-";
}

/* (8=9)r4c3~9r4c4=9r5c4-(9=8)r5c7. A trailing sign closes a loop. */
static void write_yas(Text *out, const Position *pos, const WitnessChain *chain)
{
    bool loops =
        chain->length && witness_nodes_equal(&chain->nodes[0], &chain->nodes[chain->length]);
    for (int node = 0; node <= chain->length - loops; node++) {
        if (is_set(chain, node) || (is_in_a_cell(chain, node) && chain->links[node].strong)) {
            SAY(out, "(", digit_of(chain, node).chars, "=", inner_digits(pos, chain, node).chars,
                digit_of(chain, node + 1).chars, ")");
            node++;
        } else {
            text_put(out, digit_of(chain, node).chars);
        }
        SAY(out, cells_name(place_of(chain, node)).chars,
            node < chain->length ? yas_sign(pos, chain, node) : "");
    }
}

void say_node(Text *out, const WitnessNode *node, bool holds)
{
    SAY(out, cells_words(node->cells, holds ? "or" : "and").chars,
        holds                          ? " is "
        : cells_count(node->cells) > 1 ? " are not "
                                       : " is not ",
        digit_name(node->digit).chars);
}

static bool starts_true(const WitnessChain *chain)
{
    return !chain->length || !chain->links[0].strong;
}

static void write_if_then(Text *out, const WitnessChain *chain)
{
    bool holds = starts_true(chain);
    for (int node = 0; node <= chain->length; node++, holds = !holds) {
        text_put(out, node ? ", then " : "if ");
        say_node(out, &chain->nodes[node], holds);
    }
}

void write_chain(Text *out, const Position *pos, const WitnessChain *chain, Notation notation)
{
    if (notation == NOTATION_NICE_LOOP)
        write_nice_loop(out, chain);
    else if (notation == NOTATION_BERTHIER)
        write_berthier(out, chain);
    else if (notation == NOTATION_YAS)
        write_yas(out, pos, chain);
    else if (notation == NOTATION_IF_THEN && witness_chain_alternates(chain))
        write_if_then(out, chain);
    else
        write_eureka(out, pos, chain);
}

static void say_strong_link(Text *out, const Position *pos, const WitnessChain *chain, int link)
{
    const WitnessNode *to = &chain->nodes[link + 1];
    ShortName digit = digit_name(to->digit);
    if (is_in_a_cell(chain, link)) {
        SAY(out, "it is ", digit.chars);
        return;
    }
    if (is_set(chain, link)) {
        Cells set = chain->links[link].set;
        SAY(out, cells_words(set, "and").chars, " must share ",
            digits_words(digits_in(pos, set) ^ digit_bit(chain->nodes[link].digit), "and").chars,
            ", with the ");
    } else {
        SAY(out, house_words(constraint_house(chain->links[link].constraint)).chars, " has its ");
    }
    SAY(out, digit.chars, " in ", cells_words(to->cells, "or").chars);
}

void say_chain(Text *out, const Position *pos, const WitnessChain *chain)
{
    text_put(out, "If ");
    say_node(out, &chain->nodes[0], starts_true(chain));
    for (int link = 0; link < chain->length; link++) {
        bool strong = chain->links[link].strong;
        text_put(out, link == 0 ? ", then " : strong ? ", so " : "; then ");
        if (strong)
            say_strong_link(out, pos, chain, link);
        else if (is_in_a_cell(chain, link) && (link == 0 || is_in_a_cell(chain, link - 1)))
            SAY(out, "it is not ", digit_of(chain, link + 1).chars);
        else
            say_node(out, &chain->nodes[link + 1], false);
    }
}
