/* Damage to the step. */
#include "tests/mutation/mutations.h"

/* Where this turn's entry stands, or -1. */
static int entry_at(const Draft *draft, const Turn *turn, int (*site_of)(const Turn *, int))
{
    int site = site_of(turn, draft_count(draft, turn->field));
    return site < 0 ? -1 : draft_find(draft, turn->field, site);
}

static bool drop_entry(Draft *draft, const Turn *turn)
{
    int at = entry_at(draft, turn, new_site);
    if (at >= 0)
        draft_remove(draft, at, 1);
    return at >= 0;
}

static bool drop_all(Draft *draft, const Turn *turn)
{
    for (int at = draft->count - 1; at >= 0; at--)
        if (turn->field == FIELD_PARTS ? draft->entries[at].field >= FIELD_ROLE
                                       : draft->entries[at].field == turn->field)
            draft_remove(draft, at, 1);
    return turn->number == 0;
}

static bool repeat_entry(Draft *draft, const Turn *turn)
{
    int at = entry_at(draft, turn, new_site);
    if (at >= 0)
        draft_insert(draft, at, draft->entries[at]);
    return at >= 0;
}

static bool replace_entry(Draft *draft, const Turn *turn)
{
    int at = entry_at(draft, turn, any_site);
    if (at >= 0)
        draft->entries[at].value = other_value(draft, draft->entries[at], turn->random);
    return at >= 0;
}

static bool nudge_number(Draft *draft, const Turn *turn)
{
    int at = entry_at(draft, turn, new_site);
    if (at >= 0)
        draft->entries[at].value ^= 1;
    return at >= 0;
}

/* With the next of its field, which may be in another part. */
static bool swap_entries(Draft *draft, const Turn *turn)
{
    int site = new_site(turn, draft_count(draft, turn->field) - 1);
    if (site < 0)
        return false;
    DraftEntry *first = &draft->entries[draft_find(draft, turn->field, site)];
    DraftEntry *second = &draft->entries[draft_find(draft, turn->field, site + 1)];
    DraftEntry held = *first;
    *first = *second;
    *second = held;
    return true;
}

static int part_start(const Draft *draft, int nth)
{
    return draft_find(draft, FIELD_ROLE, nth);
}

static void insert_part(Draft *draft, int at, int role, int index)
{
    draft_insert(draft, at, (DraftEntry){FIELD_INDEX, index});
    draft_insert(draft, at, (DraftEntry){FIELD_ROLE, role});
}

static bool add_part(Draft *draft, const Turn *turn)
{
    int at = part_start(draft, any_site(turn, draft_count(draft, FIELD_ROLE) + 1));
    insert_part(draft, at, tempting_value(draft, FIELD_ROLE, turn->random),
                turn->field == FIELD_INDEX);
    return true;
}

/* The step's own lists are sets, so what one has already is not added again. */
static bool add_entry(Draft *draft, const Turn *turn)
{
    int at = 0;
    if (field_is_in_a_part(turn->field)) {
        if (!draft_count(draft, FIELD_ROLE))
            add_part(draft, turn);
        at = part_start(draft, any_site(turn, draft_count(draft, FIELD_ROLE)));
        at = draft_next_part(draft, at);
    }
    DraftEntry entry = {turn->field, tempting_value(draft, turn->field, turn->random)};
    for (int i = 0; i < draft->count && at == 0; i++)
        if (draft->entries[i].field == entry.field && draft->entries[i].value == entry.value)
            return true;
    draft_insert(draft, at, entry);
    return true;
}

static bool add_whole_cell(Draft *draft, const Turn *turn)
{
    Cell cell = candidate_cell(random_member(&draft->board.candidates, turn->random));
    FOR_EACH_DIGIT (digit, candidates_digits(&draft->board.candidates, cell_bit(cell)))
        draft_insert(draft, 0, (DraftEntry){turn->field, candidate_at(cell, digit)});
    return turn->number == 0;
}

static bool add_filled_cell(Draft *draft, const Turn *turn)
{
    Cell cell = cells_first(draft->board.givens);
    draft_insert(draft, 0, (DraftEntry){turn->field, cell_constraint(cell)});
    return turn->number == 0;
}

static bool drop_part(Draft *draft, const Turn *turn)
{
    int site = new_site(turn, draft_count(draft, FIELD_ROLE));
    if (site >= 0)
        draft_remove(draft, part_start(draft, site),
                     part_start(draft, site + 1) - part_start(draft, site));
    return site >= 0;
}

static bool cut_parts_short(Draft *draft, const Turn *turn)
{
    int site = new_site(turn, draft_count(draft, FIELD_ROLE));
    if (site >= 0)
        draft->count = part_start(draft, site);
    return site >= 0;
}

/* The copy goes after the original, at the start of this later part. */
static void copy_part(Draft *draft, int nth, int before)
{
    int start = part_start(draft, nth), end = part_start(draft, nth + 1);
    int to = part_start(draft, before);
    while (end > start)
        draft_insert(draft, to, draft->entries[--end]);
}

static bool repeat_part(Draft *draft, const Turn *turn)
{
    int count = draft_count(draft, FIELD_ROLE);
    int site = new_site(turn, 2 * count);
    if (site >= 0)
        copy_part(draft, site / 2, site % 2 ? count : site / 2 + 1);
    return site >= 0;
}

static bool swap_parts(Draft *draft, const Turn *turn)
{
    int site = new_site(turn, draft_count(draft, FIELD_ROLE) - 1);
    if (site < 0)
        return false;
    copy_part(draft, site, site + 2);
    draft_remove(draft, part_start(draft, site),
                 part_start(draft, site + 1) - part_start(draft, site));
    return true;
}

static bool set_technique(Draft *draft, Technique technique)
{
    draft->technique = technique;
    drop_all(draft, &(Turn){.field = FIELD_ASSUMES});
    if (technique_info(technique)->assumes != ASSUME_NOTHING)
        draft_insert(draft, 0, (DraftEntry){FIELD_ASSUMES, technique_info(technique)->assumes});
    return true;
}

/* The step then assumes what its new technique does. */
static bool relabel(Draft *draft, const Turn *turn)
{
    int site = new_site(turn, TECHNIQUE_COUNT);
    return site >= 0 && set_technique(draft, site);
}

/* Rows near each other in the registry are alike, and the hardest to tell apart. */
static bool relabel_as_neighbour(Draft *draft, const Turn *turn)
{
    int site = new_site(turn, 2);
    Technique next = (draft->technique + (site ? 1 : TECHNIQUE_COUNT - 1)) % TECHNIQUE_COUNT;
    return site >= 0 && set_technique(draft, next);
}

static bool relabel_as_guess(Draft *draft, const Turn *turn)
{
    return turn->number == 0 && set_technique(draft, TECHNIQUE_GUESSING);
}

static bool own_up_to_a_guess(Draft *draft, const Turn *turn)
{
    draft_insert(draft, 0, (DraftEntry){FIELD_ASSUMES, ASSUME_GUESS});
    return turn->number == 0;
}

/* Each of the combined mutations keeps the step consistent with itself. */

static bool turn_deduction_round(Draft *draft, const Turn *turn)
{
    int places = draft_count(draft, FIELD_PLACE);
    int site = new_site(turn, places + draft_count(draft, FIELD_ELIMINATE));
    if (site >= places)
        draft->entries[draft_find(draft, FIELD_ELIMINATE, site - places)].field = FIELD_PLACE;
    else if (site >= 0)
        draft->entries[draft_find(draft, FIELD_PLACE, site)].field = FIELD_ELIMINATE;
    return site >= 0;
}

static bool same_thing(DraftEntry a, DraftEntry b)
{
    return field_kind(a.field) == field_kind(b.field) && a.value == b.value &&
           field_kind(a.field) != ITEM_NUMBER;
}

static void rename_all(Draft *draft, DraftEntry old, int value)
{
    for (DraftEntry *entry = draft->entries; entry < draft->entries + draft->count; entry++)
        if (same_thing(*entry, old))
            entry->value = value;
}

static bool rename_everywhere(Draft *draft, const Turn *turn)
{
    DraftEntry old = draft->entries[any_site(turn, draft->count)];
    rename_all(draft, old, other_value(draft, old, turn->random));
    return true;
}

static bool rename_deduction_everywhere(Draft *draft, const Turn *turn)
{
    DraftEntry old = draft->entries[0];
    rename_all(draft, old, other_value(draft, old, turn->random));
    return true;
}

static bool drop_everywhere(Draft *draft, const Turn *turn)
{
    int site = new_site(turn, draft->count);
    if (site < 0)
        return false;
    DraftEntry old = draft->entries[site];
    for (int at = draft->count - 1; at >= 0; at--) {
        DraftEntry entry = draft->entries[at];
        bool is_its_cell = field_kind(old.field) == ITEM_CONSTRAINT &&
                           field_kind(entry.field) == ITEM_CELL && entry.value == old.value;
        if (same_thing(entry, old) || is_its_cell)
            draft_remove(draft, at, 1);
    }
    return true;
}

static bool trade_digits(Draft *draft, const Turn *turn)
{
    Digit one = tempting_value(draft, FIELD_PART_DIGITS, turn->random);
    Digit other = (one + 1 + any_site(turn, DIGIT_COUNT - 1)) % DIGIT_COUNT;
    for (DraftEntry *entry = draft->entries; entry < draft->entries + draft->count; entry++) {
        ItemKind kind = field_kind(entry->field);
        if (kind != ITEM_DIGIT && kind != ITEM_CANDIDATE &&
            (kind != ITEM_CONSTRAINT || constraint_is_cell(entry->value)))
            continue;
        Digit digit = entry->value % DIGIT_COUNT; /* all three kinds count digits fastest */
        entry->value += digit == one ? other - one : digit == other ? one - other : 0;
    }
    return true;
}

static bool add_deduction_without_links(Draft *draft, const Turn *turn)
{
    drop_all(draft, &(Turn){.field = FIELD_LINKS});
    return add_entry(draft, &(Turn){FIELD_ELIMINATE, .random = turn->random});
}

static bool damage_twice(Draft *draft, const Turn *turn)
{
    static Mutator *const mutators[] = {drop_entry, add_entry, replace_entry};
    for (int done = 0; done < 2;) {
        Turn inner = {FIELD_PLACE + random_below(turn->random, FIELD_PARTS - FIELD_PLACE), 0,
                      random_below(turn->random, MOST_ENTRIES), turn->random};
        bool heads_a_part = inner.field == FIELD_ROLE || inner.field == FIELD_INDEX;
        Mutator *mutator = mutators[random_below(turn->random, COUNT_OF(mutators))];
        done += (heads_a_part ? replace_entry : mutator)(draft, &inner);
    }
    return true;
}

enum {
    PART_LISTS = FIELD(PARTS) - FIELD(PART_CANDIDATES),
    PART_HEADS = FIELD(ROLE) | FIELD(INDEX),
    ORDERED_LISTS = FIELD(TRUTHS) | FIELD(LINKS) | PART_LISTS,
    LISTS = FIELD(PLACE) | FIELD(ELIMINATE) | FIELD(CELLS) | FIELD(ASSUMES) | ORDERED_LISTS
};

const Mutation step_mutations[] = {
    {"drop", drop_entry, LISTS},
    {"drop all", drop_all, LISTS | FIELD(PARTS)},
    {"add", add_entry, LISTS},
    {"add a whole cell", add_whole_cell, FIELD(PLACE) | FIELD(ELIMINATE)},
    {"add a filled cell", add_filled_cell, FIELD(TRUTHS) | FIELD(LINKS)},
    {"repeat", repeat_entry, PART_LISTS},
    {"replace", replace_entry, LISTS | PART_HEADS},
    {"nudge", nudge_number, FIELD(INDEX) | FIELD(PART_NUMBERS)},
    {"swap", swap_entries, ORDERED_LISTS | PART_HEADS},
    {"add a part", add_part, PART_HEADS | FIELD(PARTS)},
    {"drop a part", drop_part, FIELD(PARTS)},
    {"cut short", cut_parts_short, FIELD(PARTS)},
    {"repeat a part", repeat_part, FIELD(PARTS)},
    {"swap parts", swap_parts, FIELD(PARTS)},
    {"relabel", relabel, FIELD(TECHNIQUE)},
    {"relabel as a neighbour", relabel_as_neighbour, FIELD(TECHNIQUE)},
    {"relabel as a guess", relabel_as_guess, FIELD(TECHNIQUE)},
    {"own up to a guess", own_up_to_a_guess, FIELD(ASSUMES)},
    {"turn a deduction round", turn_deduction_round, FIELD(COMBINED)},
    {"rename everywhere", rename_everywhere, FIELD(COMBINED)},
    {"rename a deduction everywhere", rename_deduction_everywhere, FIELD(COMBINED)},
    {"drop everywhere", drop_everywhere, FIELD(COMBINED)},
    {"trade two digits", trade_digits, FIELD(COMBINED)},
    {"add a deduction and drop the links", add_deduction_without_links, FIELD(COMBINED)},
    {"damage twice", damage_twice, FIELD(COMBINED)},
    {NULL, NULL, 0}};
