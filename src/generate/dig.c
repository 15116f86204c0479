/* A puzzle with one solution can spare a clue exactly when it has no solution with another digit in
 * that cell. Seeking one is far less work than counting to two, which finds the known solution
 * again each time. An orbit goes clue by clue, and comes back whole if one of them is needed. */
#include "generate/dig.h"

#include <string.h>

#include "generate/dig_clues.h"
#include "grid/transform.h"
#include "search/kernel.h"

typedef enum {
    STAGE_IDLE,
    STAGE_FILLING,
    STAGE_DIGGING
} Stage;

typedef struct {
    Stage stage;
    ProperPuzzle *puzzle;
    Random random;
    Clues clues;
    uint8_t order[CELL_COUNT]; /* of the orbits */
    int turn;                  /* how many of them have been begun */
    Cells taken, untried;      /* the two parts of the latest */
} Digger;

typedef struct {
    uint64_t seed, first;
    size_t count, next;
    bool fills; /* whether the grids are still to be made */
    ProperPuzzle *puzzles;
    Orbits orbits;
    Digger diggers[LANE_COUNT];
} Batch;

static void begin_digging(Digger *digger, const Orbits *orbits)
{
    clues_fill(&digger->clues, digger->puzzle->solution);
    random_order(&digger->random, digger->order, orbits->count);
    digger->turn = 0;
    digger->untried = NO_CELLS;
    digger->stage = STAGE_DIGGING;
}

static void begin_puzzle(Batch *batch, Digger *digger)
{
    digger->puzzle = &batch->puzzles[batch->next];
    digger->random = random_stream(batch->seed, batch->first + batch->next++);
    digger->stage = STAGE_FILLING;
    if (batch->fills)
        return;
    begin_digging(digger, &batch->orbits);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (digger->puzzle->givens[cell] == NO_DIGIT)
            clues_toggle(&digger->clues, cell);
}

static void end_puzzle(Digger *digger)
{
    memset(digger->puzzle->givens, NO_DIGIT, CELL_COUNT);
    FOR_EACH_CELL (cell, digger->clues.cells)
        digger->puzzle->givens[cell] = digger->puzzle->solution[cell];
    digger->stage = STAGE_IDLE;
}

/* The three boxes on the diagonal share no line, and however they are filled the rest can be. */
static void pose_filling(Digger *digger, Job *job)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        job->node.cells[cell] = ALL_DIGITS;
    for (House box = FIRST_BOX; box < HOUSE_COUNT; box += 4) {
        uint8_t digits[DIGIT_COUNT] = {0};
        random_order(&digger->random, digits, DIGIT_COUNT);
        for (int i = 0; i < 9; i++)
            job->node.cells[house_cell(box, i)] = digit_bit(digits[i]);
    }
}

/* The search favours low digits in early cells, and shuffling the grid leaves no trace of that. */
static void take_filling(Digger *digger, const Node *solved)
{
    int8_t grid[CELL_COUNT];
    node_to_solution(solved, grid);
    Transform shuffle = transform_random(&digger->random);
    transform_givens(&shuffle, grid, digger->puzzle->solution);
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

static bool start(void *context, Job *job)
{
    Batch *batch = context;
    Digger *digger = &batch->diggers[job->slot];
    for (;;) {
        if (digger->stage == STAGE_IDLE) {
            if (batch->next == batch->count)
                return false;
            begin_puzzle(batch, digger);
        }
        if (digger->stage == STAGE_FILLING) {
            pose_filling(digger, job);
            break;
        }
        if (pose_removal(digger, &batch->orbits, job))
            break;
        end_puzzle(digger);
    }
    job->limit = 1;
    job->hasty = true;
    job->wants_solution = digger->stage == STAGE_FILLING;
    job->shared = digger->stage == STAGE_DIGGING;
    return true;
}

static void finish(void *context, const Job *job)
{
    Batch *batch = context;
    Digger *digger = &batch->diggers[job->slot];
    if (!job->found)
        return;
    if (digger->stage == STAGE_FILLING) {
        take_filling(digger, &job->node);
        begin_digging(digger, &batch->orbits);
    } else {
        restore_orbit(digger);
    }
}

static void dig(Batch *batch, Symmetry symmetry)
{
    symmetry_orbits(symmetry, &batch->orbits);
    search_kernel()->run(&(Client){.start = start, .finish = finish, .context = batch});
}

void generate_minimal_many(uint64_t seed, uint64_t first, size_t count, Symmetry symmetry,
                           ProperPuzzle *puzzles)
{
    dig(&(Batch){seed, first, count, .fills = true, .puzzles = puzzles}, symmetry);
}

void generate_minimise_many(uint64_t seed, uint64_t first, size_t count, Symmetry symmetry,
                            ProperPuzzle *puzzles)
{
    dig(&(Batch){seed, first, count, .puzzles = puzzles}, symmetry);
}

void generate_minimal(uint64_t seed, uint64_t index, int8_t givens[CELL_COUNT])
{
    ProperPuzzle puzzle;
    generate_minimal_many(seed, index, 1, SYMMETRY_NONE, &puzzle);
    memcpy(givens, puzzle.givens, CELL_COUNT);
}
