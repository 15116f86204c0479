/* A puzzle with one solution can spare a clue exactly when it has no solution with another digit in
 * that cell. Seeking one is far less work than counting to two, which finds the known solution
 * again each time. An orbit goes clue by clue, and comes back whole if one of them is needed. */
#include "generate/dig.h"

#include <string.h>

#include "generate/dig_clues.h"
#include "grid/transform.h"
#include "search/kernel.h"

typedef struct {
    ProperPuzzle *puzzle; /* NULL between puzzles */
    Clues clues;
    uint8_t order[CELL_COUNT];            /* of the orbits */
    int turn;                             /* how many of them have been begun */
    const uint8_t *taken, *untried, *end; /* the latest one's cells, in two parts */
} Digger;

typedef struct {
    uint64_t seed, first;
    size_t count, next;
    bool filled; /* the grids are as the search left them, and have no givens yet */
    ProperPuzzle *puzzles;
    Orbits orbits;
    uint8_t members[CELL_COUNT], first_member[CELL_COUNT + 1]; /* the orbits again, as lists */
    Digger diggers[SLOT_COUNT];
} Batch;

/* The three boxes on the diagonal share no line, and however they are filled the rest can be. */
static void fill_diagonal(Random *random, Node *node)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        node->cells[cell] = ALL_DIGITS;
    for (House box = FIRST_BOX; box < HOUSE_COUNT; box += 4) {
        uint8_t digits[DIGIT_COUNT] = {0};
        random_order(random, digits, DIGIT_COUNT);
        for (int i = 0; i < 9; i++)
            node->cells[house_cell(box, i)] = digit_bit(digits[i]);
    }
}

static bool start_filling(void *context, Job *job)
{
    Batch *batch = context;
    if (batch->next == batch->count)
        return false;
    job->tag = batch->next++;
    Random random = random_stream(batch->seed, batch->first + job->tag);
    fill_diagonal(&random, &job->node);
    job->limit = 1;
    job->hasty = job->wants_solution = true;
    return true;
}

static void finish_filling(void *context, const Job *job)
{
    node_to_solution(&job->node, ((Batch *)context)->puzzles[job->tag].solution.digits);
}

/* The search favours low digits in early cells, and shuffling the grid leaves no trace of that. */
static void shuffle_filling(Random *random, Givens *solution)
{
    random_skip(random, 3 * DIGIT_COUNT); /* what the diagonal was drawn from */
    Givens grid = *solution;
    Transform shuffle = transform_random(random);
    transform_givens(&shuffle, grid.digits, solution->digits);
}

static void begin_puzzle(Batch *batch, Digger *digger)
{
    digger->puzzle = &batch->puzzles[batch->next];
    Random random = random_stream(batch->seed, batch->first + batch->next++);
    if (batch->filled)
        shuffle_filling(&random, &digger->puzzle->solution);
    clues_fill(&digger->clues, digger->puzzle->solution.digits);
    random_order(&random, digger->order, batch->orbits.count);
    digger->turn = 0;
    digger->untried = digger->end = NULL;
    for (Cell cell = 0; cell < CELL_COUNT && !batch->filled; cell++)
        if (digger->puzzle->givens.digits[cell] == NO_DIGIT)
            clues_toggle(&digger->clues, cell);
}

static void end_puzzle(Digger *digger)
{
    digger->puzzle->givens = givens_within(&digger->puzzle->solution, digger->clues.cells);
    digger->puzzle = NULL;
}

static void restore_orbit(Digger *digger)
{
    for (const uint8_t *cell = digger->taken; cell < digger->untried; cell++)
        clues_toggle(&digger->clues, *cell);
    digger->untried = digger->end;
}

/* NO_CELL when every orbit has had its turn. */
static Cell next_clue(Digger *digger, const Batch *batch)
{
    while (digger->untried == digger->end) {
        if (digger->turn == batch->orbits.count)
            return NO_CELL;
        int orbit = digger->order[digger->turn++];
        if (!batch->filled && !cells_within(batch->orbits.each[orbit], digger->clues.cells))
            continue;
        digger->taken = digger->untried = batch->members + batch->first_member[orbit];
        digger->end = batch->members + batch->first_member[orbit + 1];
    }
    return *digger->untried++;
}

/* Digs until a clue takes a search to judge, and poses that. False when the puzzle is done. */
static bool pose_removal(Digger *digger, const Batch *batch, Job *job)
{
    for (Cell cell; (cell = next_clue(digger, batch)) != NO_CELL;) {
        ClueWorth worth = clues_take_out(&digger->clues, cell);
        if (worth == CLUE_NEEDED)
            restore_orbit(digger);
        if (worth != CLUE_IN_DOUBT)
            continue;
        job->node = digger->clues.node;
        job->node.cells[cell] ^= digger->clues.solved.cells[cell];
        return true;
    }
    return false;
}

static bool start_removal(void *context, Job *job)
{
    Batch *batch = context;
    Digger *digger = &batch->diggers[job->slot];
    for (;; end_puzzle(digger)) {
        if (!digger->puzzle && batch->next == batch->count)
            return false;
        if (!digger->puzzle)
            begin_puzzle(batch, digger);
        if (pose_removal(digger, batch, job))
            break;
    }
    job->limit = 1;
    job->hasty = job->shared = true;
    return true;
}

static void finish_removal(void *context, const Job *job)
{
    if (job->found)
        restore_orbit(&((Batch *)context)->diggers[job->slot]);
}

static void list_members(Batch *batch)
{
    uint8_t count = 0;
    for (int orbit = 0; orbit < batch->orbits.count; orbit++) {
        batch->first_member[orbit] = count;
        FOR_EACH_CELL (cell, batch->orbits.each[orbit])
            batch->members[count++] = (uint8_t)cell;
    }
    batch->first_member[batch->orbits.count] = count;
}

static void dig(uint64_t seed, uint64_t first, size_t count, Symmetry symmetry,
                ProperPuzzle *puzzles, bool fills)
{
    Batch batch; /* too large to clear for nothing */
    batch.seed = seed;
    batch.first = first;
    batch.count = count;
    batch.puzzles = puzzles;
    batch.filled = fills;
    symmetry_orbits(symmetry, &batch.orbits);
    list_members(&batch);
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        batch.diggers[slot].puzzle = NULL;

    /* A filling is the first solution, which only the crew finds alike on every processor. */
    const Kernel *kernel = search_kernel();
    batch.next = 0;
    if (fills)
        kernel->run(&(Client){.start = start_filling, .finish = finish_filling, .context = &batch});
    batch.next = 0;
    (count >= MANY_JOBS ? search_run_many : kernel->run)(
        &(Client){.start = start_removal, .finish = finish_removal, .context = &batch});
}

void generate_minimal_many(uint64_t seed, uint64_t first, size_t count, Symmetry symmetry,
                           ProperPuzzle *puzzles)
{
    dig(seed, first, count, symmetry, puzzles, true);
}

void generate_minimise_many(uint64_t seed, uint64_t first, size_t count, Symmetry symmetry,
                            ProperPuzzle *puzzles)
{
    dig(seed, first, count, symmetry, puzzles, false);
}

void generate_minimal(uint64_t seed, uint64_t index, int8_t givens[CELL_COUNT])
{
    ProperPuzzle puzzle;
    generate_minimal_many(seed, index, 1, SYMMETRY_NONE, &puzzle);
    memcpy(givens, puzzle.givens.digits, CELL_COUNT);
}
