/* Patterns that are short chains: Turbot Fish and its kin, Empty Rectangle and W-Wing. The witness
 * is one open chain, as chain_reader.h describes. An Empty Rectangle ends in its box. */
#include "proof/witness/chain_reader.h"

static Fault read_chain(const Position *pos, const Step *step, int strong_links,
                        WitnessChain *chain)
{
    Fault fault =
        witness_read_whole_chain(pos, step, USES_BIVALUE | USES_CONJUGATES | USES_GROUP, 0, chain);
    if (fault)
        return fault;
    if (chain->length != 2 * strong_links - 1 || step->truths.count != strong_links ||
        witness_chain_form(chain) != FORM_OPEN)
        return "is not one open chain of the right length";
    const WitnessNode *first = &chain->nodes[0];
    const WitnessNode *last = &chain->nodes[chain->length];
    if (first->digit != last->digit ||
        !proof_eliminates_within(step, digit_bit(first->digit),
                                 cells_seeing_all(pos, first->cells | last->cells)))
        return "reaches a candidate that does not see both its ends";
    return NULL;
}

/* These take the houses of the two pairs, and the four cells in order. */
static Fault check_skyscraper(const Position *pos, Houses towers, const Cell cells[4])
{
    if ((towers & ~ALL_ROWS) && (towers & ~ALL_COLUMNS))
        return "does not have its pairs on parallel lines";
    Houses ground = houses_of(pos, cells[1]) & houses_of(pos, cells[2]) & ALL_LINES;
    Houses roof = houses_of(pos, cells[0]) & houses_of(pos, cells[3]) & ALL_LINES;
    return ground && !roof ? NULL : "does not have its pairs level at just one end";
}

static Fault check_kite(const Position *pos, Houses strings, const Cell cells[4])
{
    bool tied = houses_of(pos, cells[1]) & houses_of(pos, cells[2]) & ALL_BOXES;
    return (strings & ALL_ROWS) && (strings & ALL_COLUMNS) && tied
               ? NULL
               : "does not tie a row to a column in a box";
}

Fault check_turbot(const Position *pos, const Step *step)
{
    WitnessChain chain;
    Fault fault = read_chain(pos, step, 2, &chain);
    if (fault)
        return fault;
    Cell cells[4];
    Cells all = NO_CELLS;
    for (int i = 0; i < COUNT_OF(cells); i++) {
        cells[i] = cells_first(chain.nodes[i].cells);
        all |= cell_bit(cells[i]);
    }
    if (cells_count(all) != COUNT_OF(cells))
        return "does not have four different cells";

    Houses houses = house_bit(constraint_house(chain.links[0].constraint)) |
                    house_bit(constraint_house(chain.links[2].constraint));
    if (step->technique == TECHNIQUE_SKYSCRAPER)
        return check_skyscraper(pos, houses, cells);
    return step->technique == TECHNIQUE_TWO_STRING_KITE ? check_kite(pos, houses, cells) : NULL;
}

Fault check_empty_rectangle(const Position *pos, const Step *step)
{
    WitnessChain chain;
    Fault fault = read_chain(pos, step, 2, &chain);
    if (fault)
        return fault;
    House line = constraint_house(chain.links[0].constraint);
    House entry = constraint_house(chain.links[1].constraint);
    House box = constraint_house(chain.links[2].constraint);
    if (chain.links[1].constraint == NO_CONSTRAINT || house_is_box(line) ||
        constraint_size(pos, chain.links[0].constraint) != 2 || house_is_box(entry) ||
        !house_is_box(box) || cells_meet(house_cells(pos, line), house_cells(pos, box)))
        return "does not join a pair on a line to a box apart from it";
    Houses parallel = bits_has(ALL_ROWS, line) ? ALL_ROWS : ALL_COLUMNS;
    Cells rest = chain.nodes[3].cells;
    if (cells_meet(rest, house_cells(pos, entry)) ||
        !(houses_holding(pos, rest | candidates_cells(&step->eliminate)) & parallel))
        return "does not have its box's places on one row and one column";
    return NULL;
}

Fault check_w_wing(const Position *pos, const Step *step)
{
    WitnessChain chain;
    Fault fault = read_chain(pos, step, 3, &chain);
    if (fault)
        return fault;
    for (int link = 0; link < chain.length; link++)
        if ((chain.nodes[link].digit != chain.nodes[link + 1].digit) !=
            (link == 0 || link == chain.length - 1))
            return "does not join two cells through a house";
    Cells twins = constraint_cells(pos, chain.links[0].constraint) |
                  constraint_cells(pos, chain.links[chain.length - 1].constraint);
    return cells_meet(twins, constraint_cells(pos, chain.links[2].constraint))
               ? "has one of its cells in its house"
               : NULL;
}
