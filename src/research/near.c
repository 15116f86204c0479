/* Added givens make a proper puzzle only if just one solution of the reduced puzzle has them all.
 * So each solution that turns up is a witness against all the additions that it shares with an
 * earlier one, and only the few that stay unrefuted are ever searched.
 *
 * A stem is the seed after the removals, and after all but the last one or two additions. Each lane
 * of the kernel works through a stem of its own, so every search knows what the ones before it
 * found. */
#include "research/near.h"

#include "grid/candidates.h"
#include "research/hash_set.h"
#include "search/kernel.h"
#include "search/search.h"
#include "support/arena.h"

enum {
    ANY_FIRST = CANDIDATE_COUNT, /* stands for the first addition where there is only one */
    STEMS_AT_ONCE = 16 * LANE_COUNT,
    MOST_WITNESSES = 1 << 13,

    /* With so many givens, most additions make some other given spare. */
    CROWDED = 28
};

typedef struct {
    Givens givens;
    Cells free; /* the cells that additions may take */
} Stem;

typedef struct {
    Candidates once, twice;
} Tally;

typedef struct {
    const Stem *stem;
    Node settled, with_first;
    Candidates firsts, lasts; /* the additions that are still to be tried */
    Candidate first, last;
    Tally *tallies; /* by the first addition: the last ones in one witness with it, and in two */
    uint32_t witnesses[2 * MOST_WITNESSES]; /* their hashes, as none may count twice */
    int witness_count;
} Grower;

typedef struct {
    Move move;
    int stem_additions; /* how many a stem lacks: 1 or 2 */
    const Monitor *monitor;
    const Kernel *kernel;
    nonet_status status;
    uint64_t stems_done;
    Stem stems[STEMS_AT_ONCE];
    int stem_count, next_stem;
    Grower growers[LANE_COUNT];
    HashSet reached;
    GivensList *found;
} Nearing;

static Cells cells_after(Cell cell)
{
    return cell < 64 ? (Cells){~(uint64_t)1 << cell, ~(uint64_t)0}
                     : (Cells){0, ~(uint64_t)1 << (cell - 64)};
}

static Candidate take_first(Candidates *set)
{
    Candidate first = candidates_first(set);
    if (first != NO_CANDIDATE)
        candidates_remove(set, first);
    return first;
}

static bool adds_two(const Nearing *near)
{
    return near->stem_additions == 2;
}

static Tally *tally_of(Grower *grower, Candidate first)
{
    return &grower->tallies[first == ANY_FIRST ? 0 : first];
}

/* An addition that singles would make is spare, so it is in no minimal puzzle. */
static Candidates additions(const Nearing *near, const Node *node, Cells cells)
{
    Candidates open = {0};
    FOR_EACH_CELL (cell, cells)
        if (!near->move.minimal || bits_several(node->cells[cell]))
            FOR_EACH_DIGIT (digit, node->cells[cell])
                open.with[digit] |= cell_bit(cell);
    return open;
}

static void begin_stem(Nearing *near, Grower *grower)
{
    grower->stem = &near->stems[near->next_stem++];
    grower->firsts = grower->lasts = (Candidates){0};
    grower->first = ANY_FIRST;
    node_from_givens(&grower->settled, grower->stem->givens.digits);
    if (near->kernel->settle(&grower->settled) == OUTLOOK_DEAD)
        return;
    grower->with_first = grower->settled;
    *(adds_two(near) ? &grower->firsts : &grower->lasts) =
        additions(near, &grower->settled, grower->stem->free);
    *tally_of(grower, ANY_FIRST) = (Tally){0};
    FOR_EACH_CANDIDATE (first, &grower->firsts)
        *tally_of(grower, first) = (Tally){0};
    memset(grower->witnesses, 0, sizeof grower->witnesses / (adds_two(near) ? 1 : 16));
    grower->witness_count = 0;
}

static void begin_first(Nearing *near, Grower *grower)
{
    Candidate first = grower->first = take_first(&grower->firsts);
    grower->with_first = grower->settled;
    grower->with_first.cells[candidate_cell(first)] = digit_bit(candidate_digit(first));
    if (near->kernel->settle(&grower->with_first) != OUTLOOK_DEAD)
        grower->lasts = additions(near, &grower->with_first,
                                  grower->stem->free & cells_after(candidate_cell(first)));
}

static bool start_job(void *context, Job *job)
{
    Nearing *near = context;
    Grower *grower = &near->growers[job->slot];
    for (;;) {
        if (grower->stem)
            candidates_remove_all(&grower->lasts, &tally_of(grower, grower->first)->twice);
        grower->last = take_first(&grower->lasts);
        if (grower->last != NO_CANDIDATE)
            break;
        if (!candidates_empty(&grower->firsts))
            begin_first(near, grower);
        else if (near->next_stem < near->stem_count && near->status == NONET_OK)
            begin_stem(near, grower);
        else
            return false;
    }
    job->node = grower->with_first;
    job->node.cells[candidate_cell(grower->last)] = digit_bit(candidate_digit(grower->last));
    job->limit = 2;
    job->shared = true;
    job->hasty = true;
    return true;
}

/* Two solutions with one hash only lose a witness. */
static bool is_new_witness(Nearing *near, Grower *grower, const Candidates *solution)
{
    unsigned most = MOST_WITNESSES / (adds_two(near) ? 1 : 16);
    if (grower->witness_count == (int)most)
        return false;
    uint64_t mixed = 0;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        mixed = (mixed ^ mixed >> 29 ^ solution->with[digit][0]) * 0x9E3779B97F4A7C15U;
    uint32_t hash = (uint32_t)(mixed >> 32) | 1, at = hash >> 1;
    while (grower->witnesses[at &= 2 * most - 1] && grower->witnesses[at] != hash)
        at++;
    if (grower->witnesses[at])
        return false;
    grower->witnesses[at] = hash;
    grower->witness_count++;
    return true;
}

static void count_in(Tally *tally, const Candidates *solution)
{
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        tally->twice.with[digit] |= tally->once.with[digit] & solution->with[digit];
        tally->once.with[digit] |= solution->with[digit];
    }
}

static bool hear_witness(void *context, const Job *job, const Node *solved)
{
    Nearing *near = context;
    Grower *grower = &near->growers[job->slot];
    Candidates solution = {0};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        solution.with[bits_first(solved->cells[cell])] |= cell_bit(cell);
    if (!is_new_witness(near, grower, &solution))
        return true;
    count_in(tally_of(grower, grower->first), &solution);
    for (Digit digit = 0; adds_two(near) && digit < DIGIT_COUNT; digit++)
        FOR_EACH_CELL (cell, solution.with[digit] & grower->firsts.with[digit])
            count_in(tally_of(grower, candidate_at(cell, digit)), &solution);
    return true;
}

static void keep_if_new(Nearing *near, const Givens *givens)
{
    Givens form = minlex_of(givens);
    if (hash_set_add(&near->reached, givens_hash(&form)))
        givens_list_add(near->found, near->move.keeps_pattern ? givens : &form);
    near->found->failed |= near->reached.failed;
    near->status = list_status(near->found->failed, near->found->count, near->status);
}

static void finish_job(void *context, const Job *job)
{
    Nearing *near = context;
    const Grower *grower = &near->growers[job->slot];
    if (job->found != 1)
        return;
    Givens givens = grower->stem->givens;
    givens.digits[candidate_cell(grower->last)] = (int8_t)candidate_digit(grower->last);
    if (grower->first != ANY_FIRST)
        givens.digits[candidate_cell(grower->first)] = (int8_t)candidate_digit(grower->first);
    keep_if_new(near, &givens);
}

static void grow_stems(Nearing *near)
{
    Client client = {start_job, finish_job, hear_witness, near, near->monitor, 0};
    nonet_status status = near->kernel->run(&client);
    near->stems_done += (uint64_t)near->stem_count;
    near->stem_count = near->next_stem = 0;
    if (status != NONET_OK || !monitor_continue(near->monitor, near->stems_done))
        near->status = NONET_CANCELLED;
}

/* The additions go in rising order of cells, so that each set of them comes once. */
static void add_givens(Nearing *near, Givens *givens, Cells free, int count)
{
    if (!count) {
        if (search_solve_givens(givens->digits, NULL) == NONET_UNIQUE)
            keep_if_new(near, givens);
        if (++near->stems_done % STEMS_AT_ONCE == 0 &&
            !monitor_continue(near->monitor, near->stems_done))
            near->status = NONET_CANCELLED;
        return;
    }
    if (near->move.minimal && count < near->move.added && !givens_are_minimal(givens))
        return;
    if (count <= near->stem_additions) {
        near->stems[near->stem_count++] = (Stem){*givens, free};
        if (near->stem_count == STEMS_AT_ONCE)
            grow_stems(near);
        return;
    }
    Node node;
    node_from_givens(&node, givens->digits);
    if (near->kernel->settle(&node) == OUTLOOK_DEAD)
        return;
    FOR_EACH_CELL (cell, free) {
        FOR_EACH_DIGIT (digit, near->status == NONET_OK ? node.cells[cell] : 0) {
            givens->digits[cell] = (int8_t)digit;
            add_givens(near, givens, free & cells_after(cell), count - 1);
        }
        givens->digits[cell] = NO_DIGIT;
    }
}

static void remove_givens(Nearing *near, Givens *givens, Cells removable, Cells free, int count)
{
    if (!count) {
        add_givens(near, givens, free, near->move.added);
        return;
    }
    FOR_EACH_CELL (cell, removable) {
        if (near->status != NONET_OK)
            return;
        Givens fewer = *givens;
        fewer.digits[cell] = NO_DIGIT;
        remove_givens(near, &fewer, removable & cells_after(cell), free | cell_bit(cell),
                      count - 1);
    }
}

static nonet_status keep_minimal(GivensList *found, const Monitor *monitor)
{
    int kept = 0;
    for (int i = 0; i < found->count; i++) {
        if (i % STEMS_AT_ONCE == 0 && !monitor_continue(monitor, (uint64_t)i))
            return NONET_CANCELLED;
        if (givens_are_minimal(&found->each[i]))
            found->each[kept++] = found->each[i];
    }
    found->count = kept;
    return NONET_OK;
}

nonet_status near_puzzles(const Givens *seed, Move move, const Monitor *monitor, GivensList *found)
{
    Cells given = given_cells(seed);
    bool one_by_one = move.added < 2 || (move.minimal && cells_count(given) >= CROWDED);
    size_t tally_count = one_by_one ? 1 : CANDIDATE_COUNT;
    Arena arena = {0};
    Nearing *near = arena_alloc(&arena, sizeof *near + LANE_COUNT * tally_count * sizeof(Tally));
    if (!near)
        return NONET_ERROR_MEMORY;
    near->move = move;
    near->stem_additions = one_by_one ? 1 : 2;
    near->monitor = monitor;
    near->kernel = search_kernel();
    near->status = NONET_OK;
    near->stems_done = near->stem_count = near->next_stem = 0;
    near->reached = (HashSet){0};
    near->found = found;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        Grower *grower = &near->growers[lane];
        grower->stem = NULL;
        grower->firsts = grower->lasts = (Candidates){0};
        grower->tallies = (Tally *)(near + 1) + lane * tally_count;
    }

    Givens givens = *seed;
    remove_givens(near, &givens, given, move.keeps_pattern ? NO_CELLS : ALL_CELLS & ~given,
                  move.removed);
    if (near->status == NONET_OK)
        grow_stems(near);
    nonet_status status = near->status;
    hash_set_free(&near->reached);
    arena_free(&arena);
    if (move.minimal && status == NONET_OK)
        status = keep_minimal(found, monitor);
    givens_list_sort(found);
    return status;
}
