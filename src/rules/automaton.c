/* Unrolls a rule's next-state function over a clue's cells, and makes the result as small as it can
 * be.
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
    uint16_t kept[MAX_STATES];    /* what each becomes once minimised, or 0 */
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
                grown[work->count++] =
                    (Transition){(uint16_t)from, (uint16_t)to, digit_set_of(digit)};
            }
        work->first[index + 1] = work->count;
    }
    return NONET_OK;
}

/* Rewrites a state's transitions so that one leads to each kept state. Returns
 * where they start, packed against the later ones that begin at `later`. */
static int gather_transitions(Unrolling *work, int start, int end, int later)
{
    Transition gathered[MAX_SIZE];
    int count = 0;
    for (int i = start; i < end; i++) {
        Transition each = work->transitions[i];
        each.to = work->kept[each.to];
        int at = 0;
        while (at < count && gathered[at].to != each.to)
            at++;
        if (at < count)
            gathered[at].digits |= each.digits;
        else if (each.to)
            gathered[count++] = each;
    }
    memcpy(work->transitions + later - count, gathered, (size_t)count * sizeof *gathered);
    return later - count;
}

/* A state among those from `later` to `end` with the same transitions as the new one before them.
 */
static int twin_state(const Transition *all, int start, int later, int end)
{
    for (int first = later, next; first < end; first = next) {
        bool same = true;
        for (next = first; next < end && all[next].from == all[first].from; next++)
            same = same && start + next - first < later &&
                   all[next].to == all[start + next - first].to &&
                   all[next].digits == all[start + next - first].digits;
        if (same && next - first == later - start)
            return all[first].from;
    }
    return 0;
}

/* Works back from the end, dropping the states that cannot reach it and merging those with the same
 * future. The kept states are numbered from 1 at the end, and their transitions packed at the back.
 */
static void minimise(Unrolling *work, int cell_count)
{
    Transition *all = work->transitions;
    memset(work->kept, 0, (size_t)work->state_count * sizeof *work->kept);
    int states = work->kept[work->state_count - 1] = 1, later = work->count;
    for (int index = cell_count - 1, end = work->count; index >= 0; index--) {
        int layer_end = later;
        for (int start = end; end > work->first[index]; end = start) {
            int state = all[end - 1].from;
            while (start > work->first[index] && all[start - 1].from == state)
                start--;
            int packed = gather_transitions(work, start, end, later);
            if (packed == later)
                continue;
            work->kept[state] = (uint16_t)twin_state(all, packed, later, layer_end);
            if (work->kept[state])
                continue;
            work->kept[state] = (uint16_t)++states;
            while (later > packed)
                all[--later].from = (uint16_t)states;
        }
        work->first[index] = later;
    }
    work->state_count = states;
    work->count -= later;
    for (int index = 0; index <= cell_count; index++)
        work->first[index] -= later;
    for (int i = 0; i < work->count; i++)
        all[i] = (Transition){(uint16_t)(states - all[later + i].from),
                              (uint16_t)(states - all[later + i].to), all[later + i].digits};
}

static void keep(Shaper *shaper, Unrolling *work, const Clue *clue)
{
    int count = clue->cell_count;
    if (work->first[count] == work->first[count - 1]) {
        shape_restriction(shaper, clue->cells[0], 0); /* no digits at all keep the clue */
        return;
    }
    minimise(work, count);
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
