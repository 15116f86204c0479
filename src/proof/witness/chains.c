/* Chains and loops. The witness is one chain (chain_reader.h); a loop repeats its first node last.
 * ALS-XZ, ALS-XY-Wing and ALS-XY-Chain are chains with a strong link for each set. */
#include "proof/witness/chain_reader.h"

enum {
    OPEN = 1 << FORM_OPEN | 1 << FORM_RETURNING,
    CONTINUOUS = 1 << FORM_CONTINUOUS,
    DISCONTINUOUS = 1 << FORM_RETURNING | 1 << FORM_WEAK_ENDS,
    ANY_FORM = OPEN | CONTINUOUS | DISCONTINUOUS,
    USES_ONLY_SETS = USES_BIVALUE | USES_SET
};

typedef struct {
    unsigned forms;
    unsigned may_use, must_use;
    int fewest_links, most_links; /* strong ones; 0 for no limit */
} Definition;

static const Definition definitions[TECHNIQUE_COUNT] = {
    [TECHNIQUE_X_CHAIN] = {OPEN, .may_use = USES_CONJUGATES},
    [TECHNIQUE_X_CYCLE] = {CONTINUOUS | DISCONTINUOUS, .may_use = USES_CONJUGATES},
    [TECHNIQUE_XY_CHAIN] = {OPEN | CONTINUOUS, .may_use = USES_BIVALUE},
    [TECHNIQUE_AIC] = {OPEN, .may_use = USES_ANY_PAIR},
    [TECHNIQUE_CONTINUOUS_LOOP] = {CONTINUOUS, .may_use = USES_ANY_PAIR},
    [TECHNIQUE_DISCONTINUOUS_LOOP] = {DISCONTINUOUS, .may_use = USES_ANY_PAIR},
    [TECHNIQUE_GROUPED_AIC] = {ANY_FORM, .may_use = USES_ANY_PAIR | USES_GROUP,
                               .must_use = USES_GROUP},
    [TECHNIQUE_ALS_AIC] = {ANY_FORM, .may_use = USES_ANY_PAIR | USES_GROUP | USES_SET,
                           .must_use = USES_SET},
    [TECHNIQUE_ALS_XZ] = {OPEN | CONTINUOUS, .may_use = USES_ONLY_SETS, .fewest_links = 2,
                          .most_links = 2},
    [TECHNIQUE_ALS_XY_WING] = {OPEN, .may_use = USES_ONLY_SETS, .fewest_links = 3, .most_links = 3},
    [TECHNIQUE_ALS_XY_CHAIN] = {OPEN | CONTINUOUS, .may_use = USES_ONLY_SETS, .fewest_links = 4},
};

static void add_common_rivals(const Position *pos, Candidates *set, const WitnessNode *a,
                              const WitnessNode *b)
{
    Candidates rivals = witness_node_rivals(pos, a);
    Candidates others = witness_node_rivals(pos, b);
    candidates_keep(&rivals, &others);
    candidates_add_all(set, &rivals);
}

/* Each weak link has a true end, and each set holds every digit but one of its two linking ones. */
static Candidates excluded_by_loop(const Position *pos, const WitnessChain *chain)
{
    Candidates excluded = {0};
    for (int i = 0; i < chain->length; i++) {
        const WitnessNode *ends = &chain->nodes[i];
        if (!chain->links[i].strong)
            add_common_rivals(pos, &excluded, &ends[0], &ends[1]);
        Cells set = chain->links[i].set;
        FOR_EACH_DIGIT (digit, digits_in(pos, set) & ~digit_bit(ends[0].digit) &
                                   ~digit_bit(ends[1].digit)) {
            WitnessNode held = {set & cells_with(pos, digit), digit};
            add_common_rivals(pos, &excluded, &held, &held);
        }
    }
    return excluded;
}

static Fault check_deductions(const Position *pos, const Step *step, const WitnessChain *chain)
{
    ChainForm form = witness_chain_form(chain);
    Candidates first = witness_node_candidates(&chain->nodes[0]);
    Candidates excluded = {0};
    if (form == FORM_CONTINUOUS)
        excluded = excluded_by_loop(pos, chain);
    else if (form == FORM_WEAK_ENDS)
        excluded = first;
    else
        add_common_rivals(pos, &excluded, &chain->nodes[0], &chain->nodes[chain->length]);
    if (!candidates_empty(&step->place) &&
        (form != FORM_RETURNING || !candidates_equal(&step->place, &first)))
        return "places a digit that its chain does not return to";
    return candidates_within(&step->eliminate, &excluded)
               ? NULL
               : "eliminates a candidate that its chain does not reach";
}

Fault check_chain(const Position *pos, const Step *step)
{
    Definition definition = definitions[step->technique];
    WitnessChain chain;
    Fault fault =
        witness_read_whole_chain(pos, step, definition.may_use, definition.must_use, &chain);
    if (fault)
        return fault;
    if (!bits_has(definition.forms, (int)witness_chain_form(&chain)))
        return "does not alternate and end as its technique must";
    int links = (chain.length + 1) / 2;
    if (links < definition.fewest_links || (definition.most_links && links > definition.most_links))
        return "has the wrong number of sets";
    if (definition.may_use == USES_ONLY_SETS &&
        chain.nodes[0].digit != chain.nodes[chain.length].digit)
        return "has different digits at its ends";
    return check_deductions(pos, step, &chain);
}

/* The chain is given for one of the two digits; it holds for the other as well. */
Fault check_remote_pair(const Position *pos, const Step *step)
{
    WitnessChain chain;
    Fault fault = witness_read_whole_chain(pos, step, USES_BIVALUE, USES_BIVALUE, &chain);
    if (fault)
        return fault;
    int cells = (chain.length + 1) / 2;
    if (witness_chain_form(&chain) != FORM_OPEN || cells != step->truths.count || cells < 4 ||
        cells % 2)
        return "is not a path through an even number of cells, four or more";
    Cell first = cells_first(chain.nodes[0].cells);
    for (int i = 0; i < cells; i++)
        if (pos->digits[constraint_cell(step->truths.each[i])] != pos->digits[first])
            return "has cells with different pairs";
    if (!proof_eliminates_within(
            step, pos->digits[first],
            common_peers(pos, first, cells_first(chain.nodes[chain.length].cells))))
        return "reaches a cell that does not see both its ends";
    return NULL;
}

/* Over all markings of a cycle: the nodes that are ever true or false, and the links that ever have
 * no true end. */
typedef struct {
    unsigned ever_true, ever_false, ever_empty;
} Markings;

static void note_marking(const WitnessChain *cycle, unsigned marked, Markings *markings)
{
    unsigned all = (1U << cycle->length) - 1;
    unsigned next_marked = marked >> 1 | (marked & 1) << (cycle->length - 1);
    unsigned empty = all & ~marked & ~next_marked;
    if (marked & next_marked)
        return;
    FOR_EACH_BIT (link, empty)
        if (cycle->links[link].strong)
            return;
    markings->ever_true |= marked;
    markings->ever_false |= all & ~marked;
    markings->ever_empty |= empty;
}

Fault check_fishy_cycle(const Position *pos, const Step *step)
{
    enum {
        MOST_CELLS = 16
    };
    WitnessChain cycle;
    Fault fault = witness_read_whole_chain(pos, step, USES_CONJUGATES, USES_CONJUGATES, &cycle);
    if (fault)
        return fault;
    Cells cells = NO_CELLS;
    for (int i = 0; i < cycle.length; i++) {
        if (cells_count(cycle.nodes[i].cells) != 1)
            return "has a group for a node";
        cells |= cycle.nodes[i].cells;
    }
    if (cycle.length < 3 || cycle.length > MOST_CELLS || cells_count(cells) != cycle.length ||
        !witness_nodes_equal(&cycle.nodes[0], &cycle.nodes[cycle.length]))
        return "is not a cycle of 3 to 16 different candidates";

    Markings markings = {0};
    for (unsigned marked = 0; marked < 1U << cycle.length; marked++)
        note_marking(&cycle, marked, &markings);
    Candidates placed = {0};
    Candidates excluded = {0};
    for (int i = 0; i < cycle.length; i++) {
        const WitnessNode *node = &cycle.nodes[i];
        placed.with[node->digit] |= bits_has(markings.ever_false, i) ? NO_CELLS : node->cells;
        excluded.with[node->digit] |= bits_has(markings.ever_true, i) ? NO_CELLS : node->cells;
        if (!bits_has(markings.ever_empty, i))
            add_common_rivals(pos, &excluded, node, node + 1);
    }
    if (!candidates_within(&step->place, &placed) ||
        !candidates_within(&step->eliminate, &excluded))
        return "deduces something that a marking of its cycle escapes";
    return NULL;
}
