#include "search/variant/model.h"

#include <string.h>

#include "grid/cells.h"

enum {
    MAX_DERIVED_SUMS = 200,
    MAX_OVERLAPS = 1000,
    FEWEST_SEEN_BY_A_COMMON_PEER = 3, /* with fewer it costs more than it prunes */
    FIRST_RESTART = 4000
};

void *model_alloc(Model *model, int count, size_t size)
{
    size_t bytes = (size_t)count * size;
    void *block = model->failed ? NULL : arena_alloc(&model->arena, bytes + 1);
    model->failed = !block;
    return block ? memset(block, 0, bytes) : NULL;
}

void model_free(Model *model)
{
    arena_free(&model->arena);
}

static CellSet set_of(CellList cells)
{
    CellSet set = {0};
    for (int i = 0; i < cells.count; i++)
        cell_set_add(&set, cells.each[i]);
    return set;
}

static CellList list_of(Model *model, const CellSet *set)
{
    int count = 0;
    for (int word = 0; word < model->cell_words; word++)
        count += __builtin_popcountll(set->words[word]);
    uint16_t *cells = model_alloc(model, count, sizeof *cells);
    if (!cells)
        return (CellList){0};
    for (int word = 0, i = 0; word < model->cell_words; word++)
        for (uint64_t bits = set->words[word]; bits; bits &= bits - 1)
            cells[i++] = (uint16_t)(word * 64 + __builtin_ctzll(bits));
    return (CellList){cells, count};
}

/* ---- Which cells must differ ---- */

typedef enum {
    TABLE_ALLOWS_EQUALS,
    TABLE_FORBIDS_EQUALS,
    TABLE_FORBIDS_ONLY_EQUALS
} TableKind;

static TableKind kind_of(const PairTable *table, int size)
{
    bool forbids_more = false;
    for (int digit = 0; digit < size; digit++) {
        if (bits_has(table->partners[0][digit], digit))
            return TABLE_ALLOWS_EQUALS;
        forbids_more |= bits_count(table->partners[0][digit]) < size - 1;
    }
    return forbids_more ? TABLE_FORBIDS_EQUALS : TABLE_FORBIDS_ONLY_EQUALS;
}

static void find_peers(Model *model)
{
    const Shapes *shapes = &model->rules->shapes;
    for (int i = 0; i < shapes->distinct_count; i++) {
        CellList cells = {shapes->distincts[i].cells, shapes->distincts[i].cell_count};
        CellSet set = set_of(cells);
        for (int at = 0; at < cells.count; at++)
            for (int word = 0; word < model->cell_words; word++)
                model->sees[cells.each[at]].words[word] |= set.words[word];
    }
    for (int i = 0; i < shapes->pair_count; i++) {
        const Pair *pair = &shapes->pairs[i];
        if (kind_of(pair->table, model->rules->size) != TABLE_ALLOWS_EQUALS) {
            cell_set_add(&model->sees[pair->cells[0]], pair->cells[1]);
            cell_set_add(&model->sees[pair->cells[1]], pair->cells[0]);
        }
    }
    for (int cell = 0; cell < model->cell_count; cell++)
        model->sees[cell].words[cell / 64] &= ~((uint64_t)1 << cell % 64);
}

/* A sweep's groups see to their own cells. */
static void list_peers(Model *model)
{
    CellSet *peers = model_alloc(model, model->cell_count, sizeof *peers);
    if (!peers)
        return;
    memcpy(peers, model->sees, (size_t)model->cell_count * sizeof *peers);
    for (int i = 0; model->is_for_swarm && i < model->group_count; i++) {
        CellList cells = model->groups[i].cells;
        CellSet set = set_of(cells);
        for (int at = 0; at < cells.count; at++)
            for (int word = 0; word < model->cell_words; word++)
                peers[cells.each[at]].words[word] &= ~set.words[word];
    }
    for (int cell = 0; cell < model->cell_count; cell++)
        model->peers[cell] = list_of(model, &peers[cell]);
}

/* ---- Groups ---- */

static void add_group(Model *model, CellList cells, const DigitSet *sets, int set_count)
{
    Group group = {cells, NO_VARIABLE, 0, NULL, NULL};
    if (sets) {
        DigitSet *kept = model_alloc(model, set_count, sizeof *kept);
        Values *sets_with = model_alloc(model, model->rules->size, sizeof *sets_with);
        if (model->failed)
            return;
        for (int value = 0; value < set_count; value++) {
            kept[value] = sets[value];
            FOR_EACH_BIT (digit, sets[value])
                sets_with[digit] |= 1U << value;
        }
        group = (Group){cells, model->variable_count++, set_count, kept, sets_with};
        model->start[group.choice] = (Values)(((uint64_t)1 << set_count) - 1);
    }
    model->groups[model->group_count++] = group;
}

typedef struct {
    DigitSet each[MAX_VALUES];
    int count; /* past MAX_VALUES if there are too many */
} Combinations;

/* The ways to add `count` different digits, none above `highest`, to those taken. */
static void combine(Combinations *found, DigitSet taken, int count, int total, int highest)
{
    int least = count * (count + 1) / 2;
    if (total < least || total > least + count * (highest - count) || found->count > MAX_VALUES)
        return;
    if (!count && found->count++ < MAX_VALUES)
        found->each[found->count - 1] = taken;
    for (int digit = highest; count && digit >= count; digit--)
        combine(found, taken | digit_set_of(digit), count - 1, total - digit, digit - 1);
}

/* ---- Sums ---- */

static bool sees_all(const Model *model, int cell, const uint16_t *cells, int count)
{
    for (int i = 0; i < count; i++)
        if (!cell_set_has(&model->sees[cell], cells[i]))
            return false;
    return true;
}

/* The longest run that starts with the term at `seed` and takes each later one that fits. */
static int grow_run(const Model *model, const Sum *sum, const bool *taken, int seed, uint16_t *run)
{
    int count = 0;
    for (int i = seed; i < sum->term_count; i++)
        if (!taken[i] && sum->terms[i].weight == sum->terms[seed].weight &&
            count < model->rules->size && sees_all(model, sum->terms[i].cell, run, count))
            run[count++] = sum->terms[i].cell;
    return count;
}

static RunSum split_into_runs(Model *model, const Sum *sum)
{
    Run *runs = model_alloc(model, sum->term_count, sizeof *runs);
    uint16_t *cells = model_alloc(model, sum->term_count, sizeof *cells);
    RunSum split = {runs, 0, sum->total};
    bool taken[MAX_CLUE_CELLS] = {0};
    for (int left = model->failed ? 0 : sum->term_count; left > 0;) {
        int best = 0, longest = 0;
        for (int seed = 0; seed < sum->term_count && longest < left; seed++) {
            int length = taken[seed] ? 0 : grow_run(model, sum, taken, seed, cells);
            best = length > longest ? seed : best;
            longest = length > longest ? length : longest;
        }
        grow_run(model, sum, taken, best, cells);
        for (int i = best, at = 0; at < longest; i++)
            if (sum->terms[i].cell == cells[at])
                taken[i] = ++at;
        runs[split.run_count++] = (Run){{cells, longest}, sum->terms[best].weight};
        cells += longest;
        left -= longest;
    }
    return split;
}

/* Cells that all differ and have few enough combinations become a group, which prunes more. Bounds
 * are then worth keeping only for two cells, where they are exact. */
static void add_sum(Model *model, const Sum *sum)
{
    RunSum split = split_into_runs(model, sum);
    if (model->failed)
        return;
    const Run *run = split.runs;
    if (split.run_count == 1 && run->cells.count > 1 && sum->total % run->weight == 0) {
        Combinations found = {0};
        combine(&found, 0, run->cells.count, sum->total / run->weight, model->rules->size);
        if (found.count <= MAX_VALUES) {
            add_group(model, run->cells, found.each, found.count);
            if (run->cells.count > 2)
                return;
        }
    }
    model->sums[model->sum_count++] = split;
}

/* ---- Overlaps ---- */

static CellList cells_outside(Model *model, CellList cells, const CellSet *set)
{
    uint16_t *outside = model_alloc(model, cells.count, sizeof *outside);
    int count = 0;
    for (int i = 0; outside && i < cells.count; i++) {
        outside[count] = cells.each[i];
        count += !cell_set_has(set, cells.each[i]);
    }
    return (CellList){outside, count};
}

static void add_overlap(Model *model, const CellSet *sets, int index, int other)
{
    const Group *groups = model->groups;
    if (groups[index].sets && groups[other].sets)
        return; /* between two cages it costs more than it prunes */
    int shared = 0;
    for (int word = 0; word < model->cell_words; word++)
        shared += __builtin_popcountll(sets[index].words[word] & sets[other].words[word]);
    if (shared >= 2 && model->overlap_count < MAX_OVERLAPS)
        model->overlaps[model->overlap_count++] =
            (Overlap){index, other, cells_outside(model, groups[index].cells, &sets[other]),
                      cells_outside(model, groups[other].cells, &sets[index])};
}

static unsigned places_in(CellList cells, const CellSet *set)
{
    unsigned places = 0;
    for (int i = 0; i < cells.count; i++)
        places |= (unsigned)cell_set_has(set, cells.each[i]) << i;
    return places;
}

/* A cell may see more of a bent cage than any one house holds. Those that see the same places of it
 * make one overlap, unless the cage's overlap with a house already says as much. */
static void add_common_peers(Model *model, const CellSet *sets, int index)
{
    const Group *groups = model->groups;
    CellList cells = groups[index].cells;
    uint16_t seen[MAX_GRID_CELLS] = {0};
    for (int cell = 0; cell < model->cell_count; cell++)
        seen[cell] = cell_set_has(&sets[index], cell) ? 0 : places_in(cells, &model->sees[cell]);
    for (int house = 0; house < model->group_count && !groups[house].sets; house++) {
        unsigned shared = places_in(cells, &sets[house]);
        for (int i = 0; bits_several(shared) && i < groups[house].cells.count; i++)
            if (seen[groups[house].cells.each[i]] == shared)
                seen[groups[house].cells.each[i]] = 0;
    }
    for (int first = 0; first < model->cell_count && model->overlap_count < MAX_OVERLAPS; first++) {
        unsigned places = seen[first];
        if (bits_count(places) < FEWEST_SEEN_BY_A_COMMON_PEER)
            continue;
        CellSet targets = {0};
        for (int cell = first; cell < model->cell_count; cell++)
            if (seen[cell] == places) {
                seen[cell] = 0;
                cell_set_add(&targets, cell);
            }
        model->overlaps[model->overlap_count++] =
            (Overlap){index, index, cells_outside(model, cells, &model->sees[first]),
                      list_of(model, &targets)};
    }
}

static void find_overlaps(Model *model)
{
    int count = model->group_count;
    CellSet *sets = model_alloc(model, count, sizeof *sets);
    model->overlaps = model_alloc(model, MAX_OVERLAPS, sizeof *model->overlaps);
    if (model->failed)
        return;
    for (int i = 0; i < count; i++)
        sets[i] = set_of(model->groups[i].cells);
    for (int i = 0, classic = model->classic_houses; i < count; i++) {
        const Group *group = &model->groups[i];
        for (int other = i < classic ? classic : 0; other < count; other++)
            if (other != i)
                add_overlap(model, sets, i, other);
        if (model->is_for_swarm && group->sets &&
            group->cells.count >= FEWEST_SEEN_BY_A_COMMON_PEER)
            add_common_peers(model, sets, i);
    }
}

/* ---- Who hears of a change ---- */

/* Arcs are listed twice: first to count them, and then to put each in its place. */
static void add_arcs(Model *model, int a, int b, const Values *forward, const Values *backward)
{
    Values same = b < model->cell_count && cell_set_has(&model->sees[a], b) ? ~0U : 0;
    if (!model->arcs) {
        model->first_arc[a]++;
        model->first_arc[b]++;
        return;
    }
    model->arcs[--model->first_arc[a]] = (Arc){forward, backward, (uint16_t)a, (uint16_t)b, same};
    model->arcs[--model->first_arc[b]] = (Arc){backward, forward, (uint16_t)b, (uint16_t)a, same};
}

static void list_arcs(Model *model)
{
    const Shapes *shapes = &model->rules->shapes;
    for (const Pair *pair = shapes->pairs; pair != shapes->pairs + shapes->pair_count; pair++)
        if (kind_of(pair->table, model->rules->size) != TABLE_FORBIDS_ONLY_EQUALS)
            add_arcs(model, pair->cells[0], pair->cells[1], pair->table->partners[0],
                     pair->table->partners[1]);
    for (const Group *group = model->groups; group < model->groups + model->group_count; group++)
        for (int i = 0; group->sets && !model->is_for_swarm && i < group->cells.count; i++)
            add_arcs(model, group->cells.each[i], group->choice, group->sets_with, group->sets);
}

static void lay_out_arcs(Model *model)
{
    model->first_arc = model_alloc(model, model->variable_count + 1, sizeof *model->first_arc);
    if (model->failed)
        return;
    list_arcs(model);
    for (int variable = 0; variable < model->variable_count; variable++)
        model->first_arc[variable + 1] += model->first_arc[variable];
    model->arcs = model_alloc(model, model->first_arc[model->variable_count], sizeof(Arc));
    if (!model->failed)
        list_arcs(model);
}

static void fill_lookup(ArcLookup *lookup, const Arc *arc, int size)
{
    Values partners[9] = {0};
    for (int digit = 0; digit < size; digit++) {
        partners[digit] = arc->forward[digit] & ~(arc->same & 1U << digit);
        lookup->with_nine |= bits_has(partners[digit], 8) << digit;
    }
    lookup->of_nine = (uint16_t)partners[8];
    for (int set = 1; set < 16; set++) {
        int first = bits_first(set), rest = set & (set - 1);
        lookup->of_low_four[set] = (uint8_t)(lookup->of_low_four[rest] | partners[first]);
        lookup->of_next_four[set] = (uint8_t)(lookup->of_next_four[rest] | partners[4 + first]);
    }
}

static void lay_out_lookups(Model *model)
{
    int count = model->failed ? 0 : model->first_arc[model->cell_count];
    model->lookups = model_alloc(model, count, sizeof *model->lookups);
    for (int i = 0; i < count && !model->failed; i++)
        fill_lookup(&model->lookups[i], &model->arcs[i], model->rules->size);
}

static void wake_by(Model *model, int constraint, CellList cells, int choice)
{
    uint64_t *column = model->wakes + constraint / 64, bit = (uint64_t)1 << constraint % 64;
    for (int i = 0; i < cells.count; i++)
        column[cells.each[i] * model->constraint_words] |= bit;
    if (choice != NO_VARIABLE)
        column[choice * model->constraint_words] |= bit;
}

static void lay_out_wakes(Model *model)
{
    int count =
        model->group_count + model->sum_count + model->overlap_count + model->automaton_count;
    model->constraint_words = (count + 63) / 64;
    model->wakes =
        model_alloc(model, model->variable_count * model->constraint_words, sizeof *model->wakes);
    if (model->failed)
        return;
    int constraint = 0;
    for (int i = 0; i < model->group_count; i++)
        wake_by(model, constraint++, model->groups[i].cells, model->groups[i].choice);
    for (int i = 0; i < model->sum_count; i++, constraint++)
        for (int run = 0; run < model->sums[i].run_count; run++)
            wake_by(model, constraint, model->sums[i].runs[run].cells, NO_VARIABLE);
    for (int i = 0; i < model->overlap_count; i++)
        wake_by(model, constraint++, model->overlaps[i].outside,
                model->groups[model->overlaps[i].group].choice);
    for (int i = 0; i < model->automaton_count; i++) {
        const Automaton *automaton = &model->rules->shapes.automata[i];
        wake_by(model, constraint++, (CellList){automaton->cells, automaton->cell_count},
                NO_VARIABLE);
    }
}

bool model_build(Model *model, const Rules *rules, bool is_for_swarm)
{
    const Shapes *shapes = &rules->shapes;
    *model = (Model){.rules = rules,
                     .is_for_swarm = is_for_swarm,
                     .first_restart = FIRST_RESTART,
                     .cell_count = rules->cell_count,
                     .variable_count = rules->cell_count,
                     .cell_words = (rules->cell_count + 63) / 64,
                     .automaton_count = shapes->automaton_count};
    if (is_for_swarm && rules->size == 9 && rules_have_usual_boxes(rules))
        model->classic_houses = HOUSE_COUNT;
    int sum_room = shapes->sum_count ? shapes->sum_count + MAX_DERIVED_SUMS : 0;
    int group_room = shapes->distinct_count + sum_room;
    model->start = model_alloc(model, model->cell_count + group_room, sizeof *model->start);
    model->sees = model_alloc(model, model->cell_count, sizeof *model->sees);
    model->peers = model_alloc(model, model->cell_count, sizeof *model->peers);
    model->groups = model_alloc(model, group_room, sizeof *model->groups);
    model->sums = model_alloc(model, sum_room, sizeof *model->sums);
    Sum *sums = model_alloc(model, sum_room, sizeof *sums);
    if (model->failed)
        return false;

    for (int cell = 0; cell < model->cell_count; cell++)
        model->start[cell] = digits_up_to(rules->size);
    for (int i = 0; i < shapes->restriction_count; i++)
        model->start[shapes->restrictions[i].cell] &= shapes->restrictions[i].digits;
    find_peers(model);
    for (int i = 0; i < shapes->distinct_count; i++) {
        const Distinct *each = &shapes->distincts[i];
        if (each->choices || each->cell_count == rules->size)
            add_group(model, (CellList){each->cells, each->cell_count}, each->choices,
                      each->choice_count);
    }
    for (int i = 0, count = sum_room ? derive_sums(model, sums, sum_room) : 0; i < count; i++)
        add_sum(model, &sums[i]);
    find_overlaps(model);
    lay_out_arcs(model);
    list_peers(model);
    if (is_for_swarm)
        lay_out_lookups(model);
    else
        lay_out_wakes(model);
    for (int i = 0; i < shapes->automaton_count; i++)
        if (shapes->automata[i].state_count > model->most_states)
            model->most_states = shapes->automata[i].state_count;
    return !model->failed;
}
