#include "proof/general/digit_sets.h"

static bool seat(Cell cell, const Candidates *live, Digits *untried, Cell holder[DIGIT_COUNT])
{
    FOR_EACH_DIGIT (digit, *untried) {
        if (!bits_has(*untried, digit) || !cells_has(live->with[digit], cell))
            continue;
        *untried ^= digit_bit(digit);
        if (holder[digit] == NO_CELL || seat(holder[digit], live, untried, holder)) {
            holder[digit] = cell;
            return true;
        }
    }
    return false;
}

bool cells_can_share(Cells cells, Digits digits, const Candidates *live)
{
    Cell holder[DIGIT_COUNT];
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        holder[digit] = NO_CELL;
    FOR_EACH_CELL (cell, cells)
        if (!seat(cell, live, &(Digits){digits}, holder))
            return false;
    return true;
}

typedef struct {
    const Position *pos;
    const Account *account;
    const Clue *clue; /* a cage or a renban line, which its plain test judges; or NULL */
    uint8_t digits[MAX_GRID_CELLS];
    DigitSets *sets;
} Listing;

/* The order of the digits matters to none of these. */
static bool obeys(Listing *listing, Digits set)
{
    const Rules *rules = rules_of_grid(listing->pos);
    if (!listing->clue)
        return listing->account->kind == ACCOUNT_CELL ||
               digits_total(set) == listing->account->equation.total;
    unsigned rest = set;
    FOR_EACH_CELL (cell, listing->account->cells)
        listing->digits[index_of_cell(rules, cell)] = (uint8_t)face_value(bits_pop(&rest));
    return clue_allows(rules, listing->clue, listing->digits);
}

static bool list_from(Listing *listing, Digits set, unsigned rest, int wanted)
{
    DigitSets *sets = listing->sets;
    if (!wanted) {
        if (!obeys(listing, set) || !cells_can_share(sets->cells, set, &listing->pos->candidates))
            return true;
        if (sets->count == MOST_COMBINATIONS)
            return false;
        sets->each[sets->count++] = set;
    }
    while (wanted && bits_count(rest) >= wanted) {
        Digits digit = digit_bit(bits_pop(&rest));
        if (!list_from(listing, set | digit, rest, wanted - 1))
            return false;
    }
    return true;
}

bool digit_sets_list(const Position *pos, const Step *step, const Account *account, DigitSets *sets)
{
    Cells cells = account->cells;
    if (!equation_is_plain(&account->equation) || !has_few_digit_sets(pos, cells) ||
        !proved_to_differ(pos, step, cells))
        return false;
    Listing listing = {.pos = pos, .account = account, .sets = sets};
    if (account->kind == ACCOUNT_RUN || account->kind == ACCOUNT_CLUE) {
        Rule rule = account->kind == ACCOUNT_RUN ? RULE_RENBAN : RULE_KILLER_CAGE;
        int clue = clue_cited_at(pos, step, rule, part_cells(&step->witness, account->sets[0]));
        const Clue *own = clue == NO_CLUE ? NULL : &rules_of_grid(pos)->clues[clue];
        int total = part_item(&step->witness, account->sets[0], ITEM_NUMBER, 0);
        listing.clue = own && (rule == RULE_RENBAN || (total && own->value == total)) ? own : NULL;
        position_digits(pos, listing.digits);
    }
    *sets = (DigitSets){.cells = cells};
    return list_from(&listing, 0, digits_in(pos, cells), cells_count(cells)) && sets->count;
}

bool digit_sets_fit(const DigitSets *sets, const Candidates *live)
{
    for (int i = 0; i < sets->count; i++)
        if (cells_can_share(sets->cells, sets->each[i], live))
            return true;
    return false;
}

Candidates live_with(const Position *pos, Candidate candidate)
{
    Candidates live = pos->candidates;
    constraint_remove_from(pos, cell_constraint(candidate_cell(candidate)), &live);
    candidates_add(&live, candidate);
    return live;
}
