/* The witness of Crust Placement: a "pattern" with all the cells of the one sandwich that it cites.
 */
#include "proof/general/digit_sets.h"
#include "proof/layout.h"

/* Whether `wanted` more of the `rest` complete a set with the total that the cells can share. */
static bool can_fill(Cells cells, const Candidates *live, Digits set, unsigned rest, int wanted,
                     int total)
{
    if (!wanted)
        return digits_total(set) == total && cells_can_share(cells, set, live);
    while (bits_count(rest) >= wanted && digits_total(set) < total) {
        Digits digit = digit_bit(bits_pop(&rest));
        if (can_fill(cells, live, set | digit, rest, wanted - 1, total))
            return true;
    }
    return false;
}

static bool may_hold_sum(const Position *pos, const Clue *clue, int low, int high)
{
    Cells inside = clue_stretch(pos, clue, (low < high ? low : high) + 1, low < high ? high : low);
    Cells open = inside & pos->open;
    Digits digits = digits_in(pos, open) & (Digits)~crust_digits(pos);
    if (candidates_digits(&pos->placed, inside) & crust_digits(pos) ||
        bits_count(digits) < cells_count(open))
        return false;
    return !has_few_digit_sets(pos, open) ||
           can_fill(open, &pos->candidates, 0, digits, cells_count(open),
                    clue->value - placed_total(pos, inside));
}

Fault check_crust_placement(const Position *pos, const Step *step)
{
    static const PartLayout layout[] = {{ROLE_PATTERN, PART_ONCE, .cells = MANY}, {0}};
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    const Rules *rules = rules_of_grid(pos);
    Cells cells = witness_cells(&step->witness, ROLE_PATTERN);
    int cited = clue_cited_at(pos, step, RULE_SANDWICH, cells);
    if (cited == NO_CLUE || !proof_truths_are_cells(step, cells & pos->open))
        return "has cells that are not those of a sandwich that it cites";
    if (!proof_eliminates_within(step, ALL_DIGITS, cells))
        return "reaches outside its clue";
    const Clue *clue = &rules->clues[cited];
    for (int low = 0; low < rules->size; low++)
        for (int high = 0; high < rules->size; high++) {
            Cell a = cell_of_index(rules, clue->cells[low]),
                 b = cell_of_index(rules, clue->cells[high]);
            if (a == b || !bits_has(options_at(pos, a), 0) ||
                !bits_has(options_at(pos, b), rules->size - 1) ||
                !may_hold_sum(pos, clue, low, high))
                continue;
            Candidates possible = candidates_of(all_digits(pos) ^ crust_digits(pos),
                                                cells & ~(cell_bit(a) | cell_bit(b)));
            candidates_add(&possible, candidate_at(a, 0));
            candidates_add(&possible, candidate_at(b, rules->size - 1));
            if (candidates_meet(&possible, &step->eliminate))
                return "rules out what a place for the crusts allows";
        }
    return NULL;
}
