/* A cage holds one of its combinations. That is not one which lacks a digit that some house can put
 * only in the cage, nor one which would leave a neighbour with nothing. What none of the others has
 * is false, and so is a candidate elsewhere that sees a digit which they all have. */
#include "step/general/sum_kinds.h"
#include "techniques/general/cages.h"

enum {
    MOST_HEARD = 48,
    COST_AN_OBJECTION = 16
};

/* What speaks against some combinations: a house's truth, or else a cage or a lone cell. */
typedef struct {
    Chosen struck;
    Constraint truth;
    const Cage *neighbour;
} Objection;

typedef struct {
    const Position *pos;
    const Cage *cage;
    Objection each[MOST_HEARD]; /* the plainest first */
    int count;
    Chosen struck;
} Hearing;

/* An objection that adds nothing to plainer ones is not needed. */
static void object(Hearing *hearing, Objection objection)
{
    if (!(objection.struck & ~hearing->struck) || hearing->count == MOST_HEARD)
        return;
    hearing->each[hearing->count++] = objection;
    hearing->struck |= objection.struck;
}

static void hear_houses(Hearing *hearing)
{
    const Position *pos = hearing->pos;
    const Combinations *list = &hearing->cage->list;
    FOR_EACH_HOUSE (house, houses_meeting(pos, list->cells)) {
        Cells cells = house_cells(pos, house);
        Digits locked =
            digits_in(pos, cells & list->cells) & (Digits)~digits_in(pos, cells & ~list->cells);
        FOR_EACH_DIGIT (digit, locked)
            object(hearing, (Objection){combinations_lacking(list, digit),
                                        house_constraint(house, digit), NULL});
    }
}

static void hear_neighbours(Hearing *hearing, const Cages *neighbours)
{
    const Combinations *list = &hearing->cage->list;
    Cells near = cells_seeing_any(hearing->pos, list->cells) & ~list->cells;
    for (const Cage *other = neighbours->each; other < neighbours->each + neighbours->count;
         other++)
        if (cells_meet(other->list.cells, near))
            object(hearing, (Objection){combinations_starving(hearing->pos, list, &other->list),
                                        NO_CONSTRAINT, other});
}

/* Among the cage's cells, or else outside it. */
static Candidates losses_after(const Hearing *hearing, Chosen struck, bool is_outside)
{
    const Combinations *list = &hearing->cage->list;
    Chosen left = all_combinations(list) & ~struck;
    return is_outside
               ? candidates_seeing_digits(hearing->pos, list->cells, digits_in_every(list, left))
               : combinations_unused(hearing->pos, list, left);
}

static Candidates gain_of(const Hearing *hearing, uint64_t heard, const Candidates *known,
                          bool is_outside)
{
    Chosen struck = 0;
    FOR_EACH_CHOSEN (i, hearing, heard)
        struck |= hearing->each[i].struck;
    Candidates losses = losses_after(hearing, struck, is_outside);
    return candidates_except(&losses, known);
}

static bool suits(const Hearing *hearing, uint64_t heard, Technique technique)
{
    bool has_neighbour = false, has_hidden = cage_is_hidden(hearing->cage);
    FOR_EACH_CHOSEN (i, hearing, heard) {
        const Cage *neighbour = hearing->each[i].neighbour;
        has_neighbour |= neighbour != NULL;
        has_hidden |= neighbour && cage_is_hidden(neighbour);
    }
    if (technique == TECHNIQUE_HIDDEN_CAGE_CONFLICT)
        return has_hidden;
    return technique != TECHNIQUE_CONFLICTING_COMBINATIONS || has_neighbour;
}

static Search offer(const Hearing *hearing, StepSink *sink, uint64_t heard,
                    const Candidates *losses)
{
    int cost = hearing->cage->cost + hearing->cage->list.count, index = 0;
    FOR_EACH_CHOSEN (i, hearing, heard) {
        const Cage *neighbour = hearing->each[i].neighbour;
        cost += COST_AN_OBJECTION + (neighbour ? neighbour->cost : 0);
    }
    bool is_told = __builtin_popcountll(heard) <= MOST_OBJECTIONS && !candidates_empty(losses) &&
                   suits(hearing, heard, sink->technique);
    Step *step = is_told ? step_begin_at_cost(sink, cost) : NULL;
    if (!step)
        return SEARCH_CONTINUE;
    step_write_cage(hearing->pos, step, index++, hearing->cage);
    FOR_EACH_CHOSEN (i, hearing, heard)
        if (hearing->each[i].neighbour)
            step_write_cage(hearing->pos, step, index++, hearing->each[i].neighbour);
    FOR_EACH_CHOSEN (i, hearing, heard)
        if (!hearing->each[i].neighbour) {
            step_add_truth(step, hearing->each[i].truth);
            step_write_constraint(step, ROLE_REASON, hearing->each[i].truth);
        }
    return step_submit_losses(hearing->pos, sink, step, losses);
}

/* Each thing that all the objections show is told with as few of them as it needs. */
static Search judge(const Hearing *hearing, StepSink *sink, bool is_outside)
{
    uint64_t all = ((uint64_t)1 << hearing->count) - 1;
    Candidates known = losses_after(hearing, 0, is_outside);
    Candidates untold = gain_of(hearing, all, &known, is_outside);
    while (!candidates_empty(&untold)) {
        Candidate target = candidates_first(&untold);
        uint64_t heard = all;
        for (int i = hearing->count - 1; i >= 0; i--) {
            Candidates gain = gain_of(hearing, heard ^ (uint64_t)1 << i, &known, is_outside);
            heard ^= (uint64_t)candidates_has(&gain, target) << i;
        }
        Candidates losses = gain_of(hearing, heard, &known, is_outside);
        if (offer(hearing, sink, heard, &losses) == SEARCH_STOP)
            return SEARCH_STOP;
        candidates_remove_all(&untold, &losses);
    }
    return SEARCH_CONTINUE;
}

static Search try_common_digits(const Hearing *hearing, StepSink *sink)
{
    Candidates losses = losses_after(hearing, 0, true);
    return offer(hearing, sink, 0, &losses);
}

Search find_common_digit(const Position *pos, Workspace *work, StepSink *sink)
{
    const Cages *cages = cages_at(pos, work, false);
    for (int i = 0; cages && i < cages->count; i++)
        if (try_common_digits(&(Hearing){.pos = pos, .cage = &cages->each[i]}, sink) == SEARCH_STOP)
            return SEARCH_STOP;
    return SEARCH_CONTINUE;
}

/* Only a cell with few candidates can lose them all to a cage. */
static bool list_lone_cells(const Position *pos, Workspace *work, Cages *cells)
{
    Cells few = candidates_cells_sized(&pos->candidates, 2, 3);
    *cells = (Cages){0, work_alloc(work, (size_t)(cells_count(few) + 1) * sizeof(Cage))};
    FOR_EACH_CELL (cell, cells->each ? few : NO_CELLS)
        cage_of_cell(pos, cell, &cells->each[cells->count++]);
    return cells->each;
}

Search find_combination_conflict(const Position *pos, Workspace *work, StepSink *sink)
{
    bool with_hidden = sink->technique == TECHNIQUE_HIDDEN_CAGE_CONFLICT;
    const Cages *cages = cages_at(pos, work, with_hidden);
    Cages cells;
    if (!cages || !cages->count || !list_lone_cells(pos, work, &cells))
        return SEARCH_STOP;
    for (int i = 0; i < cages->count; i++) {
        Hearing hearing = {.pos = pos, .cage = &cages->each[i]};
        if (sink_has_as_cheap(sink, hearing.cage->cost))
            continue;
        if (!work_spend(work, (uint64_t)cages->count * (uint64_t)hearing.cage->list.count) ||
            (with_hidden && try_common_digits(&hearing, sink) == SEARCH_STOP))
            return SEARCH_STOP;
        if (hearing.cage->list.count == 1)
            continue;
        hear_houses(&hearing);
        if (sink->technique != TECHNIQUE_LOCKED_COMBINATION) {
            hear_neighbours(&hearing, &cells);
            hear_neighbours(&hearing, cages);
        }
        if (hearing.count && (judge(&hearing, sink, false) == SEARCH_STOP ||
                              judge(&hearing, sink, true) == SEARCH_STOP))
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

/* Two that see each other take combinations with no digit in common. */
static Digits digits_in_every_pairing(const Combinations *a, const Combinations *b)
{
    Digits digits = ALL_DIGITS;
    bool can_pair = false;
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++)
            if (!(a->each[i] & b->each[j])) {
                digits &= a->each[i] | b->each[j];
                can_pair = true;
            }
    return can_pair ? digits : 0;
}

static Search try_pairings(const Position *pos, StepSink *sink, const Cage *cage,
                           const Cage *others, int count)
{
    const Combinations *own = &cage->list;
    Cells seeing = cells_seeing_all(pos, own->cells);
    for (const Cage *other = others; other < others + count; other++) {
        const Combinations *list = &other->list;
        if (!cells_within(list->cells, seeing))
            continue;
        Digits alone = digits_in_every(own, UINT64_MAX) | digits_in_every(list, UINT64_MAX);
        Candidates losses = candidates_seeing_digits(
            pos, own->cells | list->cells, digits_in_every_pairing(own, list) & (Digits)~alone);
        int cost = cage->cost + other->cost + own->count * list->count;
        Step *step = candidates_empty(&losses) ? NULL : step_begin_at_cost(sink, cost);
        if (!step)
            continue;
        step_write_cage(pos, step, 0, cage);
        step_write_cage(pos, step, 1, other);
        if (step_submit_losses(pos, sink, step, &losses) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

Search find_killer_pair(const Position *pos, Workspace *work, StepSink *sink)
{
    const Cages *cages = cages_at(pos, work, false);
    Cages cells;
    if (!cages || !cages->count || !list_lone_cells(pos, work, &cells))
        return SEARCH_STOP;
    for (int i = 0; i < cages->count; i++) {
        const Cage *cage = &cages->each[i];
        if (try_pairings(pos, sink, cage, cells.each, cells.count) == SEARCH_STOP ||
            try_pairings(pos, sink, cage, cage + 1, cages->count - i - 1) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}
