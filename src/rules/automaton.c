/* Unrolls a rule's next-state function over a clue's cells, and drops the ways that lead nowhere.
 */
#include <assert.h>
#include <string.h>

#include "rules/shaper.h"
#include "support/array.h"

enum {
    MAX_STATES = UINT16_MAX
};

typedef struct {
    Transition *transitions;
    int count, capacity;
    int first[MAX_CLUE_CELLS + 1];
    int state_count;
    uint16_t meaning[MAX_STATES]; /* the rule's own number for each state */
    uint16_t latest[STATE_LIMIT]; /* the other way round: the last state with each number */
} Unrolling;

/* The states after one cell are those from `first_state` on. */
static int state_meaning(Unrolling *work, int first_state, int meaning)
{
    assert(meaning >= 0 && meaning < STATE_LIMIT);
    int state = work->latest[meaning];
    if (state >= first_state)
        return state;
    work->meaning[work->state_count] = (uint16_t)meaning;
    work->latest[meaning] = (uint16_t)work->state_count;
    return work->state_count++;
}

static nonet_status unroll(Unrolling *work, const Rules *rules, const Clue *clue, NextState next)
{
    for (int index = 0, from = 0; index < clue->cell_count; index++) {
        int first_new = work->state_count;
        bool is_last = index == clue->cell_count - 1;
        for (; from < first_new; from++)
            for (int digit = 1; digit <= rules->size; digit++) {
                int meaning = next(rules, clue, work->meaning[from], index, digit);
                if (meaning == DEAD_END)
                    continue;
                if (work->state_count == MAX_STATES)
                    return NONET_ERROR_LIMIT;
                Transition *grown =
                    array_with_room(work->transitions, work->count, &work->capacity, sizeof *grown);
                if (!grown)
                    return NONET_ERROR_MEMORY;
                work->transitions = grown;
                int to = state_meaning(work, first_new, is_last ? 0 : meaning);
                grown[work->count++] = (Transition){(uint16_t)from, (uint16_t)to, (uint8_t)digit};
            }
        work->first[index + 1] = work->count;
    }
    return NONET_OK;
}

/* Transitions run from lower states to higher, so one pass backwards finds all that reach the end.
 */
static void drop_dead_ends(Unrolling *work, int cell_count)
{
    uint16_t *alive = work->meaning, *renumbered = work->meaning;
    memset(alive, 0, (size_t)work->state_count * sizeof *alive);
    alive[work->state_count - 1] = 1;
    for (int i = work->count - 1; i >= 0; i--)
        alive[work->transitions[i].from] |= alive[work->transitions[i].to];

    int kept = 0;
    for (int index = 0, i = 0; index < cell_count; index++) {
        for (; i < work->first[index + 1]; i++)
            if (alive[work->transitions[i].to])
                work->transitions[kept++] = work->transitions[i];
        work->first[index + 1] = kept;
    }
    work->count = kept;

    int states = 0;
    for (int state = 0; state < work->state_count; state++)
        if (alive[state])
            renumbered[state] = (uint16_t)states++;
    work->state_count = states;
    for (Transition *each = work->transitions; each < work->transitions + kept; each++)
        *each = (Transition){renumbered[each->from], renumbered[each->to], each->digit};
}

static void keep(Shaper *shaper, Unrolling *work, const Clue *clue)
{
    int count = clue->cell_count;
    if (work->first[count] == work->first[count - 1]) {
        shape_restriction(shaper, clue->cells[0], 0); /* no digits at all keep the clue */
        return;
    }
    drop_dead_ends(work, count);
    Automaton automaton = {
        shaper->clue,
        count,
        work->state_count,
        shaper_keep(shaper, clue->cells, (size_t)count * sizeof *clue->cells),
        shaper_keep(shaper, work->first, (size_t)(count + 1) * sizeof *work->first),
        shaper_keep(shaper, work->transitions, (size_t)work->count * sizeof(Transition))};
    shaper_add_automaton(shaper, &automaton);
}

void shape_automaton(Shaper *shaper, const Clue *clue, NextState next)
{
    if (shaper->status != NONET_OK)
        return;
    Unrolling *work = malloc(sizeof *work);
    if (!work) {
        shaper->status = NONET_ERROR_MEMORY;
        return;
    }
    work->transitions = NULL;
    work->count = work->capacity = work->first[0] = work->meaning[0] = 0;
    work->state_count = 1;
    memset(work->latest, 0, sizeof work->latest);
    shaper->status = unroll(work, shaper->rules, clue, next);
    if (shaper->status == NONET_OK)
        keep(shaper, work, clue);
    free(work->transitions);
    free(work);
}
