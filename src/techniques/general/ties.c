#include "techniques/general/ties.h"

#include <string.h>

#include "step/general/sum_kinds.h"

enum {
    MOST_DERIVED = 60,
    MOST_CELLS = 9, /* of a sum, and of any tie whose answers are kept */
    CASES_A_TIE = 4000,
    CASES_A_UNIT = 16,
    MEMORY_BITS = 14
};

/* Trials ask the same few questions again and again. */
typedef struct Recollection {
    uint16_t tie; /* from 1 */
    Digits asked[MOST_CELLS], kept[MOST_CELLS], needed;
} Recollection;

static Tie *add_tie(Ties *ties, const Position *pos, TieKind kind, Cells cells)
{
    Tie *tie = &ties->each[ties->count++];
    tie->cells = cells & pos->open;
    tie->kind = kind;
    tie->sum = NULL;
    tie->count = 0;
    FOR_EACH_CELL (cell, cells)
        tie->each[tie->count++] = cell;
    return tie;
}

static void add_sum(Ties *ties, const Position *pos, const Known *sum)
{
    Tie *tie = add_tie(ties, pos, TIE_COMBINATIONS, equation_cells(&sum->equation));
    tie->sum = sum;
    if (!combinations_of_sum(pos, &sum->equation, &tie->list) || !tie->list.count) {
        tie->kind = TIE_ADDENDS;
        tie->addends = addends_of(pos, &sum->equation);
    }
}

/* Returns the clues that those ties cover in full. */
static ClueSet add_stated_sums(Ties *ties, const Position *pos, const Ledger *ledger)
{
    ClueSet covered = {0};
    for (int i = 0; i < ledger->count && ledger->count < MOST_STATED; i++)
        if (ledger->each[i].stated[0]->shape)
            clue_set_add(&covered, ledger->each[i].stated[0]->clue);
    for (const Known *sum = ledger->each; sum < ledger->each + ledger->count; sum++) {
        const Stated *stated = sum->stated[0];
        if (cells_count(equation_cells(&sum->equation)) > MOST_CELLS)
            clue_set_remove(&covered, stated->clue);
        else if (rules_of_grid(pos)->clues[stated->clue].rule != RULE_XV)
            add_sum(ties, pos, sum);
    }
    return covered;
}

static ClueSet clues_with_pairs(const Rules *rules)
{
    ClueSet clues = {0};
    for (int i = 0; i < rules->shapes.pair_count; i++)
        clue_set_add(&clues, rules->shapes.pairs[i].clue);
    return clues;
}

static void add_clue(Ties *ties, const Position *pos, int clue)
{
    Cells cells = clue_cells(pos, clue), open = cells & pos->open;
    bool is_run =
        rules_of_grid(pos)->clues[clue].rule == RULE_RENBAN && cells_count(cells) <= MOST_CELLS;
    Tie *tie = add_tie(ties, pos, is_run ? TIE_COMBINATIONS : TIE_SHAPES, is_run ? open : cells);
    tie->clue = clue;
    if (is_run) {
        combinations_of_run(pos, cells, &tie->list);
        return;
    }
    fillings_start(&tie->fillings, pos, clue, 0);
    if (pos->geometry->clues[clue].is_wide && !tie->fillings.automaton)
        tie->kind = TIE_FILLINGS;
}

/* Those that are quickest to read, which also have the fewest cells. */
static void add_derived_sums(Ties *ties, const Position *pos, const Ledger *ledger)
{
    int end = ties->count + (ledger->count < MOST_DERIVED ? ledger->count : MOST_DERIVED);
    for (int cost = 0; ties->count < end; cost++)
        for (int i = 0; i < ledger->count && ties->count < end; i++)
            if (ledger->each[i].cost == cost)
                add_sum(ties, pos, &ledger->each[i]);
}

static const void *build_ties(const Position *pos, Workspace *work, int kind)
{
    const Rules *rules = rules_of_grid(pos);
    const Ledger *stated = ledger_of_clues(pos, work);
    const Ledger *derived = ledger_of_leftovers(pos, work, MOST_LEFTOVER_CELLS);
    if (!stated || !derived)
        return NULL;
    size_t most = (size_t)stated->count + (size_t)rules->clue_count + MOST_DERIVED;
    Ties *ties = work_alloc_shared(work, sizeof *ties);
    Tie *each = work_alloc_shared(work, most * sizeof *each);
    if (!ties || !each)
        return NULL;
    *ties = (Ties){.each = each, .work = work};
    ClueSet covered = add_stated_sums(ties, pos, stated), paired = clues_with_pairs(rules);
    for (int clue = 0; clue < rules->clue_count; clue++) {
        int open = cells_count(clue_cells(pos, clue) & pos->open);
        if (pos->geometry->clues[clue].is_wide ? open && !clue_set_has(&covered, clue)
                                               : open > 1 && clue_set_has(&paired, clue))
            add_clue(ties, pos, clue);
    }
    add_derived_sums(ties, pos, derived);
    if (!ties->count)
        return ties;
    ties->memory = work_alloc_shared(work, sizeof(Recollection) << MEMORY_BITS);
    if (!ties->memory)
        return NULL;
    memset(ties->memory, 0, sizeof(Recollection) << MEMORY_BITS);
    return ties;
}

Ties *ties_at(const Position *pos, Workspace *work)
{
    return (Ties *)work_shared(work, pos, build_ties, 0);
}

static Digits narrow_by_combinations(const Combinations *list, Digits *options)
{
    Slots slots = list->slots;
    Digits any = 0, needed = ALL_DIGITS;
    for (int slot = 0; slot < slots.count; slot++) {
        any |= slots.options[slot] = options[slot];
        options[slot] = 0;
    }
    for (int i = 0; i < list->count; i++)
        if (!(list->each[i] & ~any) && slots_can_take(&slots, list->each[i])) {
            slots_note_used(&slots, list->each[i], options);
            needed &= list->each[i];
        }
    return needed;
}

static bool narrow_by_fillings(Fillings *fillings, Digits *options)
{
    Candidates unused;
    memcpy(fillings->options, options, (size_t)fillings->count * sizeof *options);
    memset(fillings->used, 0, sizeof fillings->used);
    bool exists = fillings_find_unused(fillings, &unused);
    for (int i = 0; i < fillings->count; i++)
        options[i] &= (Digits)~candidates_digits(&unused, cell_bit(fillings->cells[i]));
    return exists;
}

/* A broken tie leaves its first cell nothing. Returns the digits that it is known to need. */
static Digits narrow(Tie *tie, Digits *options, Workspace *work)
{
    int cases = 0;
    work->spent++;
    if (tie->kind == TIE_COMBINATIONS)
        return narrow_by_combinations(&tie->list, options);
    if (tie->kind == TIE_ADDENDS) {
        cases = addends_narrow(&tie->addends, options, CASES_A_TIE);
    } else {
        tie->fillings.cases_left = CASES_A_TIE;
        if (!(tie->kind == TIE_SHAPES ? fillings_narrow : narrow_by_fillings)(&tie->fillings,
                                                                              options))
            options[0] = 0;
        cases = CASES_A_TIE - tie->fillings.cases_left;
    }
    work->spent += (uint64_t)cases / CASES_A_UNIT;
    return 0;
}

static const Recollection *recall(Ties *ties, Tie *tie, const Digits asked[MOST_CELLS])
{
    uint16_t number = (uint16_t)(tie - ties->each + 1);
    uint64_t hash = number;
    for (int i = 0; i < tie->count; i++)
        hash = (hash * 0x10001 + asked[i]) * UINT64_C(0x9E3779B97F4A7C15);
    Recollection *entry = &ties->memory[hash >> (64 - MEMORY_BITS)];
    if (entry->tie != number || memcmp(entry->asked, asked, sizeof entry->asked) != 0) {
        entry->tie = number;
        memcpy(entry->asked, asked, sizeof entry->asked);
        memcpy(entry->kept, asked, sizeof entry->kept);
        entry->needed = narrow(tie, entry->kept, ties->work);
    }
    return entry;
}

static bool add_victim(TieEffect *effect, bool has_any, Cell cell, Digit digit)
{
    if (!has_any)
        effect->victims = (Candidates){0};
    candidates_add(&effect->victims, candidate_at(cell, digit));
    return true;
}

bool tie_has_effect(Tie *tie, const Trial *trial, TieEffect *effect)
{
    const Position *pos = trial->pos;
    Digits options[MAX_CLUE_CELLS], needed = 0;
    const Digits *kept = options;
    memset(options, 0, MOST_CELLS * sizeof *options);
    for (int i = 0; i < tie->count; i++)
        options[i] = (Digits)trial_options(trial, tie->each[i]);
    if (tie->count <= MOST_CELLS) {
        const Recollection *entry = recall(trial->ties, tie, options);
        kept = entry->kept;
        needed = entry->needed;
    } else {
        narrow(tie, options, trial->ties->work);
    }

    bool has_any = false;
    for (int i = 0; i < tie->count; i++) {
        effect->is_broken = !kept[i];
        if (effect->is_broken)
            return true;
        needed &= (Digits) ~(trial_filled(trial, tie->each[i]) ? kept[i] : 0);
        FOR_EACH_DIGIT (digit, trial_options(trial, tie->each[i]) & ~(unsigned)kept[i])
            has_any = add_victim(effect, has_any, tie->each[i], digit);
    }
    FOR_EACH_DIGIT (digit, needed) {
        Cells seeing = cells_with(pos, digit) & ~tie->cells;
        for (int i = 0; i < tie->count; i++)
            if (bits_has(kept[i], digit))
                seeing &= peers_of(pos, tie->each[i]);
        FOR_EACH_CELL (cell, seeing)
            if (trial_undecided(trial, candidate_at(cell, digit)))
                has_any = add_victim(effect, has_any, cell, digit);
    }
    return has_any;
}
