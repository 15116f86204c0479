/* The witnesses of the techniques that strike out combinations. Each starts with the account
 * (step/general/account.h) of a cage, at index 0. Then come the accounts of its neighbours, at 1, 2
 * and so on, and a "reason" for each truth that lies wholly in the cage. A Killer Pair has two
 * accounts, and no reason. */
#include "proof/general/digit_sets.h"
#include "proof/layout.h"

static const PartLayout layout[] = {
    {ROLE_PATTERN, PART_MIXED, INDEX_COUNTS, .cells = MANY},
    {ROLE_BASE, PART_MIXED, INDEX_OWN, .houses = MANY},
    {ROLE_SET, PART_MIXED, INDEX_OWN, .cells = MANY, .numbers = MANY},
    {ROLE_EQUIVALENT, PART_MIXED, INDEX_OWN, .cells = MANY, .numbers = MANY},
    {ROLE_REASON, PART_REPEATED, .constraints = 1},
    {0}};

typedef struct {
    int count, reasons;
    bool has_hidden;
    DigitSets each[1 + MOST_OBJECTIONS];
} Parties;

static Fault read_parties(const Position *pos, const Step *step, Parties *parties)
{
    const Witness *witness = &step->witness;
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    if (!witness->part_count)
        return "has no cage, or too much against it";
    ConstraintList truths = {0};
    const Part *part = witness->parts, *end = part + witness->part_count;
    *parties = (Parties){0};
    for (Account account; part < end && part->role == ROLE_PATTERN; part = account.end) {
        fault = account_check(pos, step, part, &account);
        if (fault)
            return fault;
        if (parties->count > MOST_OBJECTIONS || (!parties->count && account.kind == ACCOUNT_CELL) ||
            !digit_sets_list(pos, step, &account, &parties->each[parties->count++]))
            return "has cells with no list of combinations";
        parties->has_hidden |= account.kind == ACCOUNT_DERIVED;
        constraint_list_add_cells(&truths, account.cells);
    }
    for (; part < end; part++, parties->reasons++) {
        Constraint truth = part_item(witness, part, ITEM_CONSTRAINT, 0);
        if (truth == NO_ITEM || constraint_is_cell(truth))
            return "has a part that is neither a sum nor a house's truth";
        constraint_list_add(&truths, truth);
    }
    if (!parties->count || parties->count + parties->reasons > 1 + MOST_OBJECTIONS)
        return "has no cage, or too much against it";
    return proof_truths_are(step, &truths) ? NULL : "names truths other than those of its parts";
}

/* The other candidates of a digit that see each of its places among these cells. */
static Cells cells_denied(const Position *pos, const Step *step, Cells cells, Digit digit,
                          Cells among)
{
    Cells places = cells & cells_with(pos, digit), denied = NO_CELLS;
    FOR_EACH_CELL (cell, among & cells_with(pos, digit) & ~cells)
        if (proved_to_see(pos, step, cell_bit(cell), places, digit_bit(digit)))
            denied |= cell_bit(cell);
    return denied;
}

static Fault check_outside(const Position *pos, const Step *step, Cells cells, Digits needed)
{
    Candidates denied = {0};
    FOR_EACH_DIGIT (digit, needed)
        denied.with[digit] = cells_denied(pos, step, cells, digit, step->eliminate.with[digit]);
    return proof_eliminates_among(step, &denied)
               ? NULL
               : "eliminates a candidate that does not see a digit which must be there";
}

/* Each of these keeps the sets that stand, and returns whether any fell. */
static bool strike_lacking(DigitSets *sets, Digit digit)
{
    int before = sets->count;
    sets->count = 0;
    for (int i = 0; i < before; i++)
        if (bits_has(sets->each[i], digit))
            sets->each[sets->count++] = sets->each[i];
    return sets->count < before;
}

static bool strike_starving(const Position *pos, const Step *step, DigitSets *sets,
                            const DigitSets *neighbour)
{
    int before = sets->count;
    sets->count = 0;
    for (int i = 0; i < before; i++) {
        Candidates live = pos->candidates;
        FOR_EACH_DIGIT (digit, sets->each[i])
            live.with[digit] &= ~cells_denied(pos, step, sets->cells, digit, neighbour->cells);
        if (digit_sets_fit(neighbour, &live))
            sets->each[sets->count++] = sets->each[i];
    }
    return sets->count < before;
}

static Fault strike(const Position *pos, const Step *step, Parties *parties)
{
    DigitSets *sets = &parties->each[0];
    FOR_EACH_PART (part, &step->witness, ROLE_REASON) {
        Constraint truth = part_item(&step->witness, part, ITEM_CONSTRAINT, 0);
        Digit digit = constraint_digit(truth);
        Cells places = places_in(pos, constraint_house(truth), digit);
        if (cells_empty(places) || !cells_within(places, sets->cells) ||
            !strike_lacking(sets, digit))
            return "has a reason that strikes out no combination";
    }
    for (int i = 1; i < parties->count; i++)
        if (!strike_starving(pos, step, sets, &parties->each[i]))
            return "has a neighbour that no combination starves";
    return sets->count ? NULL : "strikes out every combination";
}

static bool suits_technique(const Parties *parties, Technique technique)
{
    if (parties->has_hidden != (technique == TECHNIQUE_HIDDEN_CAGE_CONFLICT))
        return false;
    switch (technique) {
    case TECHNIQUE_COMMON_DIGIT:
        return parties->count == 1 && !parties->reasons;
    case TECHNIQUE_LOCKED_COMBINATION:
        return parties->count == 1 && parties->reasons;
    case TECHNIQUE_CONFLICTING_COMBINATIONS:
        return parties->count > 1;
    case TECHNIQUE_KILLER_PAIR:
        return parties->count == 2 && !parties->reasons;
    default:
        return true;
    }
}

static const char unsuited[] = "has parts that do not suit its technique";

Fault check_combination_conflict(const Position *pos, const Step *step)
{
    Parties parties;
    Fault fault = read_parties(pos, step, &parties);
    if (fault || !suits_technique(&parties, step->technique))
        return fault ? fault : unsuited;
    fault = strike(pos, step, &parties);
    if (fault)
        return fault;
    const DigitSets *sets = &parties.each[0];
    Cells changed = candidates_cells(&step->place) | candidates_cells(&step->eliminate);
    if (!cells_within(changed, sets->cells) || parties.count + parties.reasons == 1) {
        Digits needed = all_digits(pos);
        for (int i = 0; i < sets->count; i++)
            needed &= sets->each[i];
        return check_outside(pos, step, sets->cells, needed);
    }
    Candidates losses = step_losses(pos, step);
    if (candidates_empty(&losses) ||
        candidates_count(&step->place) != cells_count(candidates_cells(&step->place)))
        return "rules out nothing, or what it places";
    FOR_EACH_CANDIDATE (target, &losses) {
        Candidates live = live_with(pos, target);
        if (digit_sets_fit(sets, &live))
            return "rules out a candidate that a combination has";
    }
    return NULL;
}

Fault check_killer_pair(const Position *pos, const Step *step)
{
    Parties parties;
    Fault fault = read_parties(pos, step, &parties);
    if (fault || !suits_technique(&parties, step->technique))
        return fault ? fault : unsuited;
    const DigitSets *a = &parties.each[0], *b = &parties.each[1];
    if (cells_meet(a->cells, b->cells) ||
        !proved_to_see(pos, step, a->cells, b->cells, all_digits(pos)))
        return "has two parts that do not see each other";
    Digits needed = all_digits(pos);
    int pairings = 0;
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++)
            if (!(a->each[i] & b->each[j])) {
                needed &= a->each[i] | b->each[j];
                pairings++;
            }
    return check_outside(pos, step, a->cells | b->cells, pairings ? needed : 0);
}
