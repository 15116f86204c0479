#include "techniques/general/fillings.h"

#include <string.h>

enum {
    MOST_STATES = 4096,
    TRANSITIONS_A_CASE = 32,
    MOST_CELLS_TO_CHECK = 9 /* beyond that, the checker may not retrace what an automaton shows */
};

static const Automaton *automaton_of(const Rules *rules, int clue)
{
    for (int i = 0; i < rules->shapes.automaton_count; i++) {
        const Automaton *automaton = &rules->shapes.automata[i];
        if (automaton->clue == clue && automaton->state_count <= MOST_STATES &&
            (automaton->cell_count <= MOST_CELLS_TO_CHECK || rules->size <= MOST_CELLS_TO_CHECK))
            return automaton;
    }
    return NULL;
}

void fillings_start(Fillings *fillings, const Position *pos, int clue, int most_cases)
{
    const Rules *rules = rules_of_grid(pos);
    fillings->pos = pos;
    fillings->clue = &rules->clues[clue];
    fillings->automaton = automaton_of(rules, clue);
    fillings->count = 0;
    fillings->cases_left = most_cases;
    memset(fillings->digits, 0, (size_t)rules->cell_count);
    memset(fillings->index_at, 0, (size_t)rules->cell_count);
    FOR_EACH_CELL (cell, clue_cells(pos, clue)) {
        fillings->options[fillings->count] = options_at(pos, cell);
        fillings->used[fillings->count] = 0;
        fillings->cells[fillings->count++] = cell;
        fillings->index_at[index_of_cell(rules, cell)] = (uint8_t)fillings->count;
    }
}

/* It marks the states that the options reach, and then those from which they reach the end. */
static bool narrow_by_automaton(Fillings *fillings, Digits *options)
{
    const Automaton *automaton = fillings->automaton;
    const Transition *all = automaton->transitions;
    bool is_reached[MOST_STATES], leads_on[MOST_STATES];
    memset(is_reached, false, (size_t)automaton->state_count);
    memset(leads_on, false, (size_t)automaton->state_count);
    is_reached[0] = leads_on[automaton->state_count - 1] = true;
    fillings->cases_left -= automaton->first[automaton->cell_count] / TRANSITIONS_A_CASE;
    for (int i = 0; i < automaton->cell_count; i++) {
        DigitSet own = options[fillings->index_at[automaton->cells[i]] - 1];
        for (int at = automaton->first[i]; at < automaton->first[i + 1]; at++)
            is_reached[all[at].to] |= is_reached[all[at].from] & ((all[at].digits & own) != 0);
    }
    for (int i = automaton->cell_count - 1; i >= 0; i--) {
        Digits *own = &options[fillings->index_at[automaton->cells[i]] - 1];
        DigitSet kept = 0;
        for (int at = automaton->first[i]; at < automaton->first[i + 1]; at++)
            if (leads_on[all[at].to] & is_reached[all[at].from] && all[at].digits & *own) {
                leads_on[all[at].from] = true;
                kept |= all[at].digits;
            }
        if (!(*own &= (Digits)kept))
            return false;
    }
    return true;
}

/* Returns whether the other cell of a bond lost anything. */
static bool keep_partners(const Fillings *fillings, int index, const Bond *bond, Digits *options)
{
    const Position *pos = fillings->pos;
    int other = fillings->index_at[index_of_cell(rules_of_grid(pos), bond->other)] - 1;
    if (other < 0)
        return false;
    bool differ = houses_of(pos, fillings->cells[index]) & houses_of(pos, bond->other);
    DigitSet partners = 0;
    FOR_EACH_DIGIT (digit, options[index])
        partners |= bond->partners[digit] & ~(differ ? 1U << digit : 0);
    bool loses = options[other] & ~partners;
    options[other] &= (Digits)partners;
    return loses;
}

bool fillings_narrow(Fillings *fillings, Digits *options)
{
    if (fillings->automaton)
        return narrow_by_automaton(fillings, options);
    int clue = (int)(fillings->clue - rules_of_grid(fillings->pos)->clues);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = 0; i < fillings->count; i++) {
            if (!options[i])
                return false;
            FOR_EACH_BOND (bond, fillings->pos, fillings->cells[i])
                has_changed |= bond->clue == clue && keep_partners(fillings, i, bond, options);
        }
    }
    return true;
}

static uint8_t *digit_of(Fillings *fillings, int index)
{
    return &fillings->digits[index_of_cell(rules_of_grid(fillings->pos), fillings->cells[index])];
}

static bool try_digits(Fillings *fillings, const Digits *options, int index, Digits digits)
{
    const Position *pos = fillings->pos;
    Houses houses = houses_of(pos, fillings->cells[index]);
    uint8_t *own = digit_of(fillings, index);
    bool found = false;
    for (unsigned rest = digits; rest && !found;) {
        Digit digit = bits_pop(&rest);
        *own = (uint8_t)(digit + 1);
        found = --fillings->cases_left < 0;
        if (found || !clue_allows(rules_of_grid(pos), fillings->clue, fillings->digits))
            continue;
        Digits left[MAX_CLUE_CELLS];
        for (int i = 0; i < fillings->count; i++)
            left[i] = houses & houses_of(pos, fillings->cells[i])
                          ? options[i] & (Digits)~digit_bit(digit)
                          : options[i];
        left[index] = digit_bit(digit);
        found = (!fillings->automaton || !bits_several(options[index]) ||
                 fillings_narrow(fillings, left)) &&
                fillings_exist(fillings, left);
    }
    if (found)
        fillings->used[index] |= digit_bit(*own - 1);
    *own = 0;
    return found;
}

/* Digits that no filling has used yet go first, so that few fillings show all that is possible. */
bool fillings_exist(Fillings *fillings, const Digits *options)
{
    int next = -1;
    for (int i = 0; i < fillings->count; i++)
        if (!*digit_of(fillings, i) &&
            (next < 0 || bits_count(options[i]) < bits_count(options[next])))
            next = i;
    if (next < 0)
        return true;
    Digits used = fillings->used[next];
    return try_digits(fillings, options, next, options[next] & (Digits)~used) ||
           try_digits(fillings, options, next, options[next] & used);
}

bool fillings_find_unused(Fillings *fillings, Candidates *unused)
{
    Digits options[MAX_CLUE_CELLS];
    memcpy(options, fillings->options, (size_t)fillings->count * sizeof *options);
    *unused = (Candidates){0};
    if (!fillings_narrow(fillings, options) || !fillings_exist(fillings, options))
        return false;
    for (int i = 0; i < fillings->count; i++) {
        Digits kept = options[i];
        FOR_EACH_DIGIT (digit, fillings->cases_left > 0 ? kept : 0) {
            options[i] = digit_bit(digit);
            if (!bits_has(fillings->used[i], digit) && !fillings_exist(fillings, options))
                kept ^= digit_bit(digit);
        }
        options[i] = kept;
        FOR_EACH_DIGIT (digit, fillings->options[i] & (Digits)~kept)
            candidates_add(unused, candidate_at(fillings->cells[i], digit));
    }
    return true;
}
