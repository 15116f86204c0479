#include "techniques/general/ties.h"

#include <stdlib.h>
#include <string.h>

#include "step/general/sum_kinds.h"

enum {
    MOST_DERIVED = 60,
    MOST_CELLS = 9,      /* of a tie whose answers are kept */
    MOST_FILLINGS = 800, /* a sum with more seldom rules out what its limits do not */
    CASES_A_TIE = 4000,
    CASES_A_UNIT = 32,
    QUESTIONS_A_UNIT = 4,
    MEMORY_BITS = 16
};

/* Trials ask the same few questions again and again. */
typedef struct Recollection {
    uint64_t signature;
    Digits asked[MOST_CELLS], kept[MOST_CELLS], needed;
} Recollection;

static uint64_t hash_with(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

static void sign(Tie *tie, int64_t value)
{
    tie->signature = hash_with(tie->signature, (uint64_t)value);
}

static Tie *add_tie(Ties *ties, const Position *pos, TieKind kind, Cells cells)
{
    Tie *tie = &ties->each[ties->count++];
    tie->cells = cells & pos->open;
    tie->kind = kind;
    tie->sum = NULL;
    tie->count = 0;
    FOR_EACH_CELL (cell, cells)
        tie->each[tie->count++] = cell;
    tie->signature = hash_with(0, (uint64_t)tie->count + 1);
    return tie;
}

static void add_sum(Ties *ties, const Position *pos, const Known *sum)
{
    Tie *tie = add_tie(ties, pos, TIE_COMBINATIONS, equation_cells(&sum->equation));
    tie->sum = sum;
    sign(tie, sum->equation.total);
    if (!combinations_of_sum(pos, &sum->equation, &tie->list) || !tie->list.count) {
        tie->kind = TIE_ADDENDS;
        tie->addends = addends_of(pos, &sum->equation);
        for (int i = 0; i < tie->count; i++) {
            sign(tie, tie->addends.weights[i]);
            sign(tie, (int64_t)tie->addends.peers[i]);
        }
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
        if (cells_count(equation_cells(&sum->equation)) > MOST_ADDENDS)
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

static void sign_clue(Tie *tie, const Position *pos, const Clue *clue)
{
    const int traits[] = {grid_size(pos),  clue->rule,      clue->value,     clue->head_count,
                          clue->digits[0], clue->digits[1], clue->digits[2], clue->digits[3]};
    for (int i = 0; i < COUNT_OF(traits); i++)
        sign(tie, traits[i]);
    for (int i = 0; i < clue->cell_count; i++) {
        Cell cell = cell_of_index(rules_of_grid(pos), clue->cells[i]);
        sign(tie, cell * (DIGIT_COUNT + 1) + face_value(pos->value[cell]));
        for (int before = 0; before < i; before++)
            sign(tie,
                 (houses_of(pos, cell) &
                  houses_of(pos, cell_of_index(rules_of_grid(pos), clue->cells[before]))) != 0);
        sign(tie, rules_of_grid(pos)->region[clue->cells[i]]);
    }
}

static void add_clue(Ties *ties, const Position *pos, int clue)
{
    Cells cells = clue_cells(pos, clue), open = cells & pos->open;
    bool is_run =
        rules_of_grid(pos)->clues[clue].rule == RULE_RENBAN && cells_count(cells) <= MOST_CELLS;
    Tie *tie = add_tie(ties, pos, is_run ? TIE_COMBINATIONS : TIE_SHAPES, is_run ? open : cells);
    tie->clue = clue;
    sign_clue(tie, pos, &rules_of_grid(pos)->clues[clue]);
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
    if (ties->count && !work->tie_memory)
        work->tie_memory = calloc((size_t)1 << MEMORY_BITS, sizeof(Recollection));
    if (!ties->count || work->tie_memory)
        return ties;
    work_out_of_memory(work);
    return NULL;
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

/* A broken tie leaves some cell nothing. Returns the cases that it tried. */
static int narrow(Tie *tie, Digits *options, Digits *needed)
{
    *needed = tie->kind == TIE_COMBINATIONS ? narrow_by_combinations(&tie->list, options) : 0;
    if (tie->kind == TIE_COMBINATIONS)
        return 0;
    if (tie->kind == TIE_ADDENDS)
        return addends_narrow(&tie->addends, options, MOST_FILLINGS);
    tie->fillings.cases_left = CASES_A_TIE;
    if (!(tie->kind == TIE_SHAPES ? fillings_narrow : narrow_by_fillings)(&tie->fillings, options))
        options[0] = 0;
    return CASES_A_TIE - tie->fillings.cases_left;
}

/* It counts as the same work whether it is remembered or not, so that no step depends on that. */
static const Recollection *recall(Ties *ties, Tie *tie, const Digits asked[MOST_CELLS])
{
    uint64_t hash = 0;
    for (int i = 0; i < tie->count; i++)
        hash = hash * 0x10FFF + asked[i];
    Recollection *entry =
        &ties->work->tie_memory[hash_with(tie->signature, hash) >> (64 - MEMORY_BITS)];
    ties->work->spent += ++ties->questions % QUESTIONS_A_UNIT == 0;
    if (entry->signature != tie->signature ||
        memcmp(entry->asked, asked, sizeof entry->asked) != 0) {
        entry->signature = tie->signature;
        memcpy(entry->asked, asked, sizeof entry->asked);
        memcpy(entry->kept, asked, sizeof entry->kept);
        narrow(tie, entry->kept, &entry->needed);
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
        if (!needed && memcmp(kept, options, sizeof entry->kept) == 0)
            return false;
    } else {
        trial->ties->work->spent += 1 + (uint64_t)narrow(tie, options, &needed) / CASES_A_UNIT;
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
