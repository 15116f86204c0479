/* Crust Placement. */
#include "techniques/general/crusts.h"

#include "wording/clues.h"
#include "wording/general/accounts.h"
#include "wording/techniques/technique.h"

enum {
    MOST_PAIRS_TO_LIST = 4
};

static int sandwich_of(const Position *pos, const Step *step)
{
    return clue_cited_at(pos, step, RULE_SANDWICH, witness_cells(&step->witness, ROLE_PATTERN));
}

/* So many of the inner digits can make anything from their lowest sum to their highest. */
static Numbers lengths_of(const Speech *speech, int size, int total)
{
    Numbers lengths = list_for(speech, ITEM_NUMBER);
    for (int length = 0; length <= size - 2; length++)
        if (length * (length + 3) / 2 <= total && total <= length * (2 * size - 1 - length) / 2)
            list_add(&lengths, length);
    return lengths;
}

/* Where the two can stand only one way round, the cell of the lowest digit comes first. */
static void say_crust_pair(Phrases *out, const Position *pos, const Clue *clue, int first, int last)
{
    Cell a = cell_of_index(rules_of_grid(pos), clue->cells[first]);
    Cell b = cell_of_index(rules_of_grid(pos), clue->cells[last]);
    Cells low = cells_allowing(pos, 0), high = cells_allowing(pos, grid_size(pos) - 1);
    bool may_rise = cells_has(low, a) && cells_has(high, b);
    if (may_rise && cells_has(low, b) && cells_has(high, a))
        say_cells(out, cell_bit(a) | cell_bit(b));
    else
        say_in_that_order(out, may_rise ? a : b, may_rise ? b : a);
}

static void tell_crust_placement(Speech *out, const Position *pos, const Step *step)
{
    int index = sandwich_of(pos, step), size = grid_size(pos);
    const Clue *clue = &rules_of_grid(pos)->clues[index];
    House line = bits_first(houses_holding(pos, clue_cells(pos, index)));
    Numbers lengths = lengths_of(out, size, clue->value);
    if (clue->value)
        say_sandwich_takes(out, line, size - 1, clue->value, lengths,
                           lengths.last ? lengths.last->item : 0);
    else
        say_crusts_touch(out, line, size - 1);
    Phrases pairs = phrases_for(out);
    for (int first = 0; first < size; first++)
        for (int last = first + 1; last < size; last++)
            if (cells_can_be_crusts(pos, clue, first, last) &&
                sandwich_can_span(pos, clue, first, last))
                say_crust_pair(&pairs, pos, clue, first, last);
    if (pairs.count <= MOST_PAIRS_TO_LIST)
        say_crusts_fit(out, size - 1, pairs, narrowing_of(out, pos, step));
    else
        say_crusts_lack_room(out, size - 1, narrowing_of(out, pos, step));
}

static void write_crust_placement(Text *out, const Position *pos, const Step *step,
                                  Notation notation)
{
    int clue = sandwich_of(pos, step);
    notate(out, "sandwich ({number}) {}", rules_of_grid(pos)->clues[clue].value,
           cells_name(clue_cells(pos, clue)).chars);
}

const Wording crust_placement_wording = {tell_crust_placement, write_crust_placement};
