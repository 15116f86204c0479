#include "wording/techniques/chain_notation.h"

WitnessChain step_chain(const Position *pos, const Step *step)
{
    WitnessChain chain;
    int next = 0;
    witness_read_chain(pos, &step->witness, &next, &chain);
    return chain;
}

static bool is_set(const WitnessChain *chain, int link)
{
    return link >= 0 && link < chain->length && link_is_set(&chain->links[link]);
}

static bool is_in_a_cell(const WitnessChain *chain, int link)
{
    return link < chain->length && chain->links[link].constraint != NO_CONSTRAINT &&
           constraint_is_cell(chain->links[link].constraint);
}

/* The cells that a node is written with: those of its set, if it has one. */
static Cells place_of(const WitnessChain *chain, int node)
{
    if (is_set(chain, node))
        return chain->links[node].set;
    return is_set(chain, node - 1) ? chain->links[node - 1].set : chain->nodes[node].cells;
}

static Digit digit_of(const WitnessChain *chain, int node)
{
    return chain->nodes[node].digit;
}

/* The digits of a set between the one that it is entered by and the one that it is left by. */
static Digits inner_digits(const Position *pos, const WitnessChain *chain, int link)
{
    return digits_in(pos, chain->links[link].set) & ~digit_bit(digit_of(chain, link)) &
           ~digit_bit(digit_of(chain, link + 1));
}

static const char *before_last(const Position *pos, const WitnessChain *chain, int link)
{
    return LARGE_BUILD && inner_digits(pos, chain, link) ? "," : "";
}

/* (5=3)r3c2 - (3)r3c7 = (3-2)r5c7 = (2)r5c1 - (2=467)r456c2 */
static void write_eureka(Text *out, const Position *pos, const WitnessChain *chain)
{
    bool loops = witness_chain_form(chain) == FORM_CONTINUOUS;
    int last = chain->length - loops;
    for (int node = 0; node <= last; node++) {
        notate(out, "({digit}", digit_of(chain, node));
        if (is_set(chain, node)) {
            notate(out, "={digits}{}{digit}", inner_digits(pos, chain, node),
                   before_last(pos, chain, node), digit_of(chain, node + 1));
            node++;
        } else {
            for (; node < last && is_in_a_cell(chain, node) && !is_set(chain, node + 1); node++)
                notate(out, "{}{digit}", chain->links[node].strong ? "=" : "-",
                       digit_of(chain, node + 1));
        }
        notate(out, "){}{}", cells_name(place_of(chain, node)).chars,
               node == chain->length       ? ""
               : chain->links[node].strong ? " = "
                                           : " - ");
    }
    text_put(out, loops ? "loop" : "");
}

static void write_place(Text *out, const WitnessChain *chain, int node)
{
    notate(out, "{}{}", is_set(chain, node) || is_set(chain, node - 1) ? "ALS:" : "",
           cells_name(place_of(chain, node)).chars);
}

/* r1c3 -1- r5c3 =1= r5c7 =4= r2c7. Links within a cell or a set go without saying, but for those at
 * the ends of an open chain. */
static void write_nice_loop(Text *out, const WitnessChain *chain)
{
    int last = chain->length;
    bool open = !last || !witness_nodes_equal(&chain->nodes[0], &chain->nodes[last]);
    if (open && (!last || chain->nodes[0].digit != chain->nodes[1].digit))
        notate(out, "{digit}- ", digit_of(chain, 0));
    write_place(out, chain, 0);
    for (int link = 0; link < last; link++) {
        const char *sign = chain->links[link].strong ? "=" : "-";
        if (chain->nodes[link].digit == chain->nodes[link + 1].digit)
            notate(out, " {}{digit}{} ", sign, digit_of(chain, link), sign);
        else if (!cells_equal(place_of(chain, link), place_of(chain, link + 1)))
            text_put(out, " - ");
        else
            continue;
        write_place(out, chain, link + 1);
    }
    if (open && last && chain->nodes[last - 1].digit != chain->nodes[last].digit)
        notate(out, " -{digit}", digit_of(chain, last));
}

/* What a node leaves open within a house: its columns, its rows, or in a box its cells. */
static Name position_within(const Position *pos, House house, Cells cells)
{
    if (house_is_box(house))
        return cells_name(cells);
    return houses_name(houses_meeting(pos, cells) &
                       (house < FIRST_COLUMN ? ALL_COLUMNS : ALL_ROWS));
}

static void write_berthier_link(const Position *pos, Text *out, const WitnessChain *chain, int link)
{
    const WitnessNode *ends = &chain->nodes[link];
    if (ends[0].digit != ends[1].digit) {
        notate(out, "{}{n{digit} n{digit}}", cells_name(place_of(chain, link)).chars,
               digit_of(chain, link), digit_of(chain, link + 1));
        return;
    }
    House house = constraint_house(chain->links[link].constraint);
    notate(out, "{house}n{digit}{{} {}}", house, digit_of(chain, link),
           position_within(pos, house, ends[0].cells).chars,
           position_within(pos, house, ends[1].cells).chars);
}

/* r1n5{c1 c7} - r3c8{n5 n3}. A node that no strong link holds stands alone. */
static void write_berthier(const Position *pos, Text *out, const WitnessChain *chain)
{
    bool loops = witness_chain_form(chain) == FORM_CONTINUOUS;
    for (int node = 0; node <= chain->length - loops; node++) {
        bool starts_a_link = node < chain->length && chain->links[node].strong;
        if (!starts_a_link && node > 0 && chain->links[node - 1].strong)
            continue;
        text_put(out, node ? " - " : "");
        if (starts_a_link)
            write_berthier_link(pos, out, chain, node);
        else
            notate(out, "n{digit}{}", digit_of(chain, node),
                   cells_name(chain->nodes[node].cells).chars);
    }
    text_put(out, loops ? " - loop" : "");
}

/* A weak link that is in fact strong has a sign of its own. */
static const char *yas_sign(const Position *pos, const WitnessChain *chain, int link)
{
    if (chain->links[link].strong)
        return "=";
    if (chain->links[link].constraint == NO_CONSTRAINT)
        return "-";
    const WitnessNode *ends = &chain->nodes[link];
    Candidates others = pos->candidates;
    others.with[ends[0].digit] &= ~ends[0].cells;
    others.with[ends[1].digit] &= ~ends[1].cells;
    others = constraint_candidates(pos, chain->links[link].constraint, &others);
    return candidates_empty(&others) ? "~" : "-";
}

/* (8=9)r4c3~9r4c4=9r5c4-(9=8)r5c7. A trailing sign closes a loop. */
static void write_yas(Text *out, const Position *pos, const WitnessChain *chain)
{
    bool loops =
        chain->length && witness_nodes_equal(&chain->nodes[0], &chain->nodes[chain->length]);
    for (int node = 0; node <= chain->length - loops; node++) {
        if (is_set(chain, node) || (is_in_a_cell(chain, node) && chain->links[node].strong)) {
            notate(out, "({digit}={digits}{}{digit})", digit_of(chain, node),
                   inner_digits(pos, chain, node), before_last(pos, chain, node),
                   digit_of(chain, node + 1));
            node++;
        } else {
            notate(out, "{digit}", digit_of(chain, node));
        }
        notate(out, "{}{}", cells_name(place_of(chain, node)).chars,
               node < chain->length ? yas_sign(pos, chain, node) : "");
    }
}

static void write_if_then(Text *out, const Position *pos, const WitnessChain *chain)
{
    Speech words = SPEECH_AT(pos);
    bool holds = chain_starts_true(chain);
    for (int node = 0; node <= chain->length; node++, holds = !holds)
        write_clause(
            out, node ? ", then " : "if ",
            say_claim(CLAUSE(&words), chain->nodes[node].cells, digit_of(chain, node), holds));
    speech_free(&words);
}

void write_chain(Text *out, const Position *pos, const WitnessChain *chain, Notation notation)
{
    if (notation == NOTATION_NICE_LOOP)
        write_nice_loop(out, chain);
    else if (notation == NOTATION_BERTHIER)
        write_berthier(pos, out, chain);
    else if (notation == NOTATION_YAS)
        write_yas(out, pos, chain);
    else if (notation == NOTATION_IF_THEN && witness_chain_alternates(chain))
        write_if_then(out, pos, chain);
    else
        write_eureka(out, pos, chain);
}

void write_chain_step(Text *out, const Position *pos, const Step *step, Notation notation)
{
    WitnessChain chain = step_chain(pos, step);
    write_chain(out, pos, &chain, notation);
    if (notation != NOTATION_YAS || witness_chain_form(&chain) != FORM_OPEN)
        return;
    const WitnessNode *first = &chain.nodes[0], *last = &chain.nodes[chain.length];
    FOR_EACH_CANDIDATE (target, &step->eliminate)
        notate(out, ",{digit}{}-{candidate}-{digit}{}", first->digit,
               cells_name(first->cells).chars, target, last->digit, cells_name(last->cells).chars);
}
