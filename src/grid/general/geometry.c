#include <stdlib.h>

#include "grid/candidates.h"
#include "grid/general/houses.h"

#define ALL_BUT(digit) (~((DigitSet)1 << (digit)))
#define FIVE(from)                                                                                 \
    ALL_BUT(from), ALL_BUT((from) + 1), ALL_BUT((from) + 2), ALL_BUT((from) + 3),                  \
        ALL_BUT((from) + 4)
static const DigitSet other_digits[MAX_SIZE] = {FIVE(0), FIVE(5), FIVE(10), FIVE(15), FIVE(20)};

/* The bonds are gone through twice: to count each cell's, and then to file them backwards. */
static void add_bond(Geometry *geometry, int from, int to, Bond bond)
{
    int *first = &geometry->first_bond[cell_of_index(geometry->rules, from)];
    bond.other = (uint16_t)cell_of_index(geometry->rules, to);
    if (geometry->bonds)
        geometry->bonds[--*first] = bond;
    else
        ++*first;
}

static void bind(Geometry *geometry, const Pair *pair, bool is_direct)
{
    for (int side = 0; side < 2; side++)
        add_bond(geometry, pair->cells[side], pair->cells[!side],
                 (Bond){pair->table->partners[side], 0, (uint16_t)pair->clue, is_direct});
}

static void bind_distinct(Geometry *geometry, const Distinct *distinct)
{
    if (distinct->clue == NO_CLUE ||
        geometry_has_house(geometry, distinct_cells(geometry->rules, distinct)))
        return;
    for (int a = 0; a < distinct->cell_count; a++)
        for (int b = 0; b < distinct->cell_count; b++)
            if (a != b)
                add_bond(geometry, distinct->cells[a], distinct->cells[b],
                         (Bond){other_digits, 0, (uint16_t)distinct->clue, true});
}

/* A sum of two cells is a table too, so that chains can go through it. */
static void bind_sum(Geometry *geometry, const Sum *sum, PairTable *table)
{
    /* A cell that a line passes twice may cancel out, and the plain test would still need it. */
    if (cells_count(geometry->clues[sum->clue].cells) <
        geometry->rules->clues[sum->clue].cell_count)
        return;
    const Term *terms = sum->terms;
    for (int a = 1; a <= geometry->size; a++)
        for (int b = 1; b <= geometry->size; b++)
            if (a * terms[0].weight + b * terms[1].weight == sum->total) {
                table->partners[0][a - 1] |= digit_set_of(b);
                table->partners[1][b - 1] |= digit_set_of(a);
            }
    bind(geometry, &(Pair){sum->clue, {terms[0].cell, terms[1].cell}, table}, false);
}

static void add_bonds(Geometry *geometry)
{
    const Shapes *shapes = &geometry->rules->shapes;
    PairTable *table = geometry->sum_tables;
    for (int i = shapes->sum_count - 1; i >= 0; i--)
        if (shapes->sums[i].term_count == 2)
            bind_sum(geometry, &shapes->sums[i], table++);
    for (int i = shapes->pair_count - 1; i >= 0; i--)
        bind(geometry, &shapes->pairs[i], true);
    for (int i = 0; i < shapes->distinct_count; i++)
        bind_distinct(geometry, &shapes->distincts[i]);
}

static void add_peers_by_bonds(Geometry *geometry, Cell cell)
{
    for (int i = geometry->first_bond[cell]; i < geometry->first_bond[cell + 1]; i++) {
        const Bond *bond = &geometry->bonds[i];
        bool differ = bond->is_direct;
        for (Digit digit = 0; digit < geometry->size; digit++)
            differ &= !bits_has(bond->partners[digit], digit);
        if (differ)
            geometry->peers[cell] |= cell_bit(bond->other);
    }
}

static bool make_bonds(Geometry *geometry)
{
    const Shapes *shapes = &geometry->rules->shapes;
    size_t tables = 0;
    for (int i = 0; i < shapes->sum_count; i++)
        tables += shapes->sums[i].term_count == 2;
    geometry->sum_tables = calloc(tables + 1, sizeof(PairTable));
    if (!geometry->sum_tables)
        return false;
    add_bonds(geometry);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        geometry->first_bond[cell + 1] += geometry->first_bond[cell];
    geometry->bonds = calloc((size_t)geometry->first_bond[CELL_COUNT] + 1, sizeof(Bond));
    if (!geometry->bonds)
        return false;
    add_bonds(geometry);
    FOR_EACH_CELL (cell, geometry->cells)
        add_peers_by_bonds(geometry, cell);
    return true;
}

static void measure_clues(Geometry *geometry)
{
    const Rules *rules = geometry->rules;
    for (int clue = 0; clue < rules->clue_count; clue++)
        for (int i = 0; i < rules->clues[clue].cell_count; i++)
            geometry->clues[clue].cells |=
                cell_bit(cell_of_index(rules, rules->clues[clue].cells[i]));
    for (int i = 0; i < rules->shapes.sum_count; i++)
        geometry->clues[rules->shapes.sums[i].clue].is_wide = true;
    for (int i = 0; i < rules->shapes.automaton_count; i++)
        geometry->clues[rules->shapes.automata[i].clue].is_wide = true;
}

static void bind_cell(Geometry *geometry, int index)
{
    geometry->bound |= cell_bit(cell_of_index(geometry->rules, index));
}

static void find_bound_cells(Geometry *geometry)
{
    const Shapes *shapes = &geometry->rules->shapes;
    for (int i = 0; i < geometry->first_bond[CELL_COUNT]; i++)
        geometry->bound |= cell_bit(geometry->bonds[i].other);
    for (int i = 0; i < shapes->restriction_count; i++)
        bind_cell(geometry, shapes->restrictions[i].cell);
    for (int i = 0; i < shapes->sum_count; i++)
        for (int at = 0; at < shapes->sums[i].term_count; at++)
            bind_cell(geometry, shapes->sums[i].terms[at].cell);
    for (int i = 0; i < shapes->automaton_count; i++)
        for (int at = 0; at < shapes->automata[i].cell_count; at++)
            bind_cell(geometry, shapes->automata[i].cells[at]);
    for (int i = 0; i < shapes->distinct_count; i++)
        if (shapes->distincts[i].choice_count)
            geometry->bound |= distinct_cells(geometry->rules, &shapes->distincts[i]);
}

Geometry *geometry_new(const Rules *rules)
{
    Geometry *geometry =
        calloc(1, sizeof *geometry + (size_t)rules->clue_count * sizeof(ClueReach));
    if (!geometry)
        return NULL;
    geometry->rules = rules_retain(rules);
    geometry->size = rules->size;
    geometry->digits = (Digits)digits_up_to(rules->size);
    geometry->is_classic = rules_are_classic(rules);
    for (int index = 0; index < rules->cell_count; index++)
        geometry->cells |= cell_bit(cell_of_index(rules, index));
    geometry_add_houses(geometry);
    measure_clues(geometry);
    if (!make_bonds(geometry)) {
        geometry_free(geometry);
        return NULL;
    }
    find_bound_cells(geometry);
    return geometry;
}

void geometry_free(Geometry *geometry)
{
    if (!geometry)
        return;
    rules_release(geometry->rules);
    free(geometry->bonds);
    free(geometry->sum_tables);
    free(geometry);
}

bool bonds_part(const Position *pos, Candidate a, Candidate b)
{
    FOR_EACH_BOND (bond, pos, candidate_cell(a))
        if (bond->other == candidate_cell(b) &&
            !bits_has(bond->partners[candidate_digit(a)], candidate_digit(b)))
            return true;
    return false;
}

void add_bond_rivals(const Position *pos, Candidate candidate, Candidates *set)
{
    FOR_EACH_BOND (bond, pos, candidate_cell(candidate))
        FOR_EACH_DIGIT (digit, bond_rivals(pos, bond, candidate_digit(candidate)))
            candidates_add(set, candidate_at(bond->other, digit));
}
