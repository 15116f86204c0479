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
    uint8_t order[CELL_COUNT]; /* of the orbits */
    int turn;                  /* how many of them have been begun */
    Cells taken, untried;      /* the two parts of the latest */
} Digger;

typedef struct {
    uint64_t seed, first;
    size_t count, next;
    bool filled; /* the grids are as the search left them, and have no givens yet */
    ProperPuzzle *puzzles;
    Orbits orbits;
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
    Node drawn_already;
    fill_diagonal(random, &drawn_already);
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
    digger->untried = NO_CELLS;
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
    FOR_EACH_CELL (cell, digger->taken)
        clues_toggle(&digger->clues, cell);
    digger->untried = NO_CELLS;
}

/* NO_CELL when every orbit has had its turn. */
static Cell take_next_clue(Digger *digger, const Orbits *orbits)
{
    while (cells_empty(digger->untried)) {
        if (digger->turn == orbits->count)
            return NO_CELL;
        Cells orbit = orbits->each[digger->order[digger->turn++]];
        digger->taken = NO_CELLS;
        if (cells_within(orbit, digger->clues.cells))
            digger->untried = orbit;
    }
    Cell cell = cells_first(digger->untried);
    digger->untried ^= cell_bit(cell);
    digger->taken |= cell_bit(cell);
    clues_toggle(&digger->clues, cell);
    return cell;
}

/* Digs until a clue takes a search to judge, and poses that. False when the puzzle is done. */
static bool pose_removal(Digger *digger, const Orbits *orbits, Job *job)
{
    for (Cell cell; (cell = take_next_clue(digger, orbits)) != NO_CELL;) {
        if (clues_force(&digger->clues, cell))
            continue;
        if (clues_allow_swap(&digger->clues, cell)) {
            restore_orbit(digger);
            continue;
        }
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
        if (pose_removal(digger, &batch->orbits, job))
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
