/* A puzzle with one solution can spare a clue exactly when it has no solution with another digit in
 * that cell. Seeking one is far less work than counting to two, which finds the known solution
 * again each time. An orbit goes clue by clue, and comes back whole if one of them is needed. */
#include "generate/dig.h"

#include <string.h>

#include "generate/dig_clues.h"
#include "grid/transform.h"
#include "search/kernel.h"

/* A clue's place in the order of digging. */
typedef struct {
    uint8_t cell;
    uint8_t orbit_start, orbit_end; /* as turns */
} Turn;

typedef struct {
    ProperPuzzle *puzzle; /* NULL between puzzles */
    int turn, turn_count;
    Turn turns[CELL_COUNT];
    Clues clues;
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

static void plan_turns(const Batch *batch, Random *random, Digger *digger)
{
    uint8_t order[CELL_COUNT], count = 0;
    random_order(random, order, batch->orbits.count);
    for (int i = 0; i < batch->orbits.count; i++) {
        if (!batch->filled && !cells_within(batch->orbits.each[order[i]], digger->clues.cells))
            continue;
        int member = batch->first_member[order[i]];
        uint8_t start = count, end = (uint8_t)(count + batch->first_member[order[i] + 1] - member);
        while (count < end)
            digger->turns[count++] = (Turn){batch->members[member++], start, end};
    }
    digger->turn = 0;
    digger->turn_count = count;
}

static void begin_puzzle(Batch *batch, Digger *digger)
{
    digger->puzzle = &batch->puzzles[batch->next];
    Random random = random_stream(batch->seed, batch->first + batch->next++);
    if (batch->filled)
        shuffle_filling(&random, &digger->puzzle->solution);
    clues_fill(&digger->clues, digger->puzzle->solution.digits);
    for (Cell cell = 0; cell < CELL_COUNT && !batch->filled; cell++)
        if (digger->puzzle->givens.digits[cell] == NO_DIGIT)
            clues_toggle(&digger->clues, cell);
    plan_turns(batch, &random, digger);
}

static void end_puzzle(Digger *digger)
{
    digger->puzzle->givens = givens_within(&digger->puzzle->solution, digger->clues.cells);
    digger->puzzle = NULL;
}

/* The clue of this turn is needed. Puts back those of its orbit that went before it, and returns
 * the turn after the orbit. */
static int keep_orbit(Digger *digger, int turn)
{
    for (int earlier = digger->turns[turn].orbit_start; earlier < turn; earlier++)
        clues_toggle(&digger->clues, digger->turns[earlier].cell);
    return digger->turns[turn].orbit_end;
}

/* Digs until a clue takes a search to judge, and poses that. False when the puzzle is done. */
static bool pose_removal(Digger *digger, Job *job)
{
    for (int turn = digger->turn; turn < digger->turn_count;) {
        Cell cell = digger->turns[turn].cell;
        ClueWorth worth = clues_take_out_if_spare(&digger->clues, cell);
        if (worth == CLUE_IN_DOUBT) {
            digger->turn = turn;
            job->node = digger->clues.node;
            job->node.cells[cell] = ALL_DIGITS ^ digger->clues.solved.cells[cell];
            return true;
        }
        turn = worth == CLUE_SPARE ? turn + 1 : keep_orbit(digger, turn);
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
        if (pose_removal(digger, job))
            break;
    }
    job->limit = 1;
    job->hasty = job->shared = true;
    return true;
}

static void finish_removal(void *context, const Job *job)
{
    Digger *digger = &((Batch *)context)->diggers[job->slot];
    if (job->found)
        digger->turn = keep_orbit(digger, digger->turn);
    else
        clues_toggle(&digger->clues, digger->turns[digger->turn++].cell);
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
