#include "rules/shaper.h"

#include <assert.h>
#include <string.h>

#include "support/array.h"

enum {
    MAX_SHAPE_BYTES = 8 << 20
};

static bool may_spend(Shaper *shaper, size_t bytes)
{
    shaper->bytes += bytes;
    if (shaper->status == NONET_OK && shaper->bytes > MAX_SHAPE_BYTES)
        shaper->status = NONET_ERROR_LIMIT;
    return shaper->status == NONET_OK;
}

void *shaper_keep(Shaper *shaper, const void *source, size_t bytes)
{
    if (!may_spend(shaper, bytes))
        return NULL;
    void *kept = arena_alloc(&shaper->rules->arena, bytes + 1);
    if (!kept)
        shaper->status = NONET_ERROR_MEMORY;
    else if (source)
        memcpy(kept, source, bytes);
    return kept;
}

/* Returns the array, which is as it was on failure. */
static void *append(Shaper *shaper, void *array, int *count, int *capacity, const void *shape,
                    size_t bytes)
{
    if (!may_spend(shaper, bytes))
        return array;
    char *grown = array_with_room(array, *count, capacity, bytes);
    if (!grown) {
        shaper->status = NONET_ERROR_MEMORY;
        return array;
    }
    memcpy(grown + (size_t)(*count)++ * bytes, shape, bytes);
    return grown;
}

void shape_restriction(Shaper *shaper, int cell, DigitSet digits)
{
    Shapes *shapes = &shaper->rules->shapes;
    Restriction restriction = {shaper->clue, cell, digits & digits_up_to(shaper->rules->size)};
    shapes->restrictions = append(shaper, shapes->restrictions, &shapes->restriction_count,
                                  &shaper->restriction_capacity, &restriction, sizeof restriction);
}

void shape_choices(Shaper *shaper, const uint16_t *cells, int count, const DigitSet *choices,
                   int choice_count)
{
    if (count > shaper->rules->size) {
        shape_restriction(shaper, cells[0], 0); /* there are not enough digits to go round */
        return;
    }
    Shapes *shapes = &shaper->rules->shapes;
    Distinct distinct = {
        shaper->clue, count, shaper_keep(shaper, cells, (size_t)count * sizeof *cells),
        choice_count,
        choices ? shaper_keep(shaper, choices, (size_t)choice_count * sizeof *choices) : NULL};
    shapes->distincts = append(shaper, shapes->distincts, &shapes->distinct_count,
                               &shaper->distinct_capacity, &distinct, sizeof distinct);
}

void shape_distinct(Shaper *shaper, const uint16_t *cells, int count)
{
    if (count > 1)
        shape_choices(shaper, cells, count, NULL, 0);
}

static const PairTable *table_for(Shaper *shaper, PairTest test, int parameter)
{
    for (KnownTable *known = shaper->tables; known; known = known->next)
        if (known->test == test && known->parameter == parameter)
            return &known->table;
    KnownTable *known = shaper_keep(shaper, NULL, sizeof *known);
    if (!known)
        return NULL;
    *known = (KnownTable){.test = test, .parameter = parameter, .next = shaper->tables};
    shaper->tables = known;
    for (int a = 1; a <= shaper->rules->size; a++)
        for (int b = 1; b <= shaper->rules->size; b++)
            if (test(a, b, parameter)) {
                known->table.partners[0][a - 1] |= digit_set_of(b);
                known->table.partners[1][b - 1] |= digit_set_of(a);
            }
    return &known->table;
}

void shape_pair(Shaper *shaper, int a, int b, PairTest test, int parameter)
{
    if (a == b) { /* as where a line crosses itself */
        DigitSet digits = 0;
        for (int digit = 1; digit <= shaper->rules->size; digit++)
            digits |= test(digit, digit, parameter) ? digit_set_of(digit) : 0;
        shape_restriction(shaper, a, digits);
        return;
    }
    Shapes *shapes = &shaper->rules->shapes;
    Pair pair = {shaper->clue, {(uint16_t)a, (uint16_t)b}, table_for(shaper, test, parameter)};
    shapes->pairs = append(shaper, shapes->pairs, &shapes->pair_count, &shaper->pair_capacity,
                           &pair, sizeof pair);
}

void shape_terms(Shaper *shaper, const uint16_t *cells, int count, int weight)
{
    for (int i = 0; i < count; i++) {
        int at = 0;
        while (at < shaper->term_count && shaper->terms[at].cell != cells[i])
            at++;
        assert(at < MAX_CLUE_CELLS);
        if (at == shaper->term_count)
            shaper->terms[shaper->term_count++] = (Term){cells[i], 0};
        shaper->terms[at].weight = (int16_t)(shaper->terms[at].weight + weight);
    }
}

void shape_sum(Shaper *shaper, int total)
{
    int count = 0;
    for (int i = 0; i < shaper->term_count; i++)
        if (shaper->terms[i].weight)
            shaper->terms[count++] = shaper->terms[i];
    shaper->term_count = 0;
    assert(count || !total);
    if (!count)
        return;
    Shapes *shapes = &shaper->rules->shapes;
    Sum sum = {shaper->clue, count,
               shaper_keep(shaper, shaper->terms, (size_t)count * sizeof(Term)), total};
    shapes->sums =
        append(shaper, shapes->sums, &shapes->sum_count, &shaper->sum_capacity, &sum, sizeof sum);
}

void shaper_add_automaton(Shaper *shaper, const Automaton *automaton)
{
    Shapes *shapes = &shaper->rules->shapes;
    shapes->automata = append(shaper, shapes->automata, &shapes->automaton_count,
                              &shaper->automaton_capacity, automaton, sizeof *automaton);
}

static void shape_lines(Shaper *shaper, int across, int along)
{
    int size = shaper->rules->size;
    for (int line = 0; line < size; line++) {
        uint16_t cells[MAX_SIZE] = {0};
        for (int i = 0; i < size; i++)
            cells[i] = (uint16_t)(line * across + i * along);
        shape_distinct(shaper, cells, size);
    }
}

/* Loops add a count to these pointers, which C forbids for NULL even when the count is 0. */
static bool start_arrays(Shapes *shapes)
{
    *shapes = (Shapes){.pairs = malloc(sizeof(Pair)),
                       .sums = malloc(sizeof(Sum)),
                       .automata = malloc(sizeof(Automaton)),
                       .restrictions = malloc(sizeof(Restriction))};
    return shapes->pairs && shapes->sums && shapes->automata && shapes->restrictions;
}

nonet_status shapes_make(Rules *rules)
{
    if (!start_arrays(&rules->shapes))
        return NONET_ERROR_MEMORY;
    Shaper shaper = {.rules = rules, .clue = NO_CLUE};
    shape_lines(&shaper, rules->size, 1);
    shape_lines(&shaper, 1, rules->size);
    for (int region = 0; region < rules->size; region++) {
        uint16_t cells[MAX_SIZE];
        shape_distinct(&shaper, cells, rules_region_cells(rules, region, cells));
    }
    for (shaper.clue = 0; shaper.clue < rules->clue_count && !shaper.status; shaper.clue++) {
        const Clue *clue = &rules->clues[shaper.clue];
        rule_info(clue->rule)->shape(&shaper, rules, clue);
    }
    return shaper.status;
}

void shapes_free(Shapes *shapes)
{
    free(shapes->distincts);
    free(shapes->pairs);
    free(shapes->sums);
    free(shapes->automata);
    free(shapes->restrictions);
}
