#include "generate/draft.h"

#include "search/query.h"
#include "search/search.h"

enum {
    /* Minimal puzzles with more clues than this are scarce. */
    USUAL_CLUES = 26,
    CHANGE_ATTEMPTS = 3
};

static void set_clues(Draft *draft, Cells clues)
{
    draft->givens = givens_within(&draft->solution, clues);
}

/* The set must not be empty. */
static Cell random_cell(Random *random, Cells cells)
{
    CellWalk walk = walk_cells(cells);
    for (int skip = random_below(random, cells_count(cells)); skip > 0; skip--)
        walk_next_cell(&walk);
    return walk_next_cell(&walk);
}

static Cells random_orbit(const Request *request, Random *random, Cells cells)
{
    return cells_empty(cells) ? NO_CELLS
                              : symmetry_orbit(request->symmetry, random_cell(random, cells));
}

/* Brings a draft with too few clues up to a random number in the range, or in an open range to the
 * fewest allowed. */
static void pad(const Request *request, Random *random, Draft *draft)
{
    Range range = request->clues;
    if (request->minimal || range.least <= FEWEST_CLUES)
        return;
    Cells clues = given_cells(&draft->givens);
    if ((uint32_t)cells_count(clues) >= range.least)
        return;
    int wanted = (int)range.least;
    if (range.most < CELL_COUNT)
        wanted += random_below(random, (int)(range.most - range.least) + 1);
    for (Cells untried = ALL_CELLS & ~clues;
         cells_count(clues) < wanted && !cells_empty(untried);) {
        Cells orbit = random_orbit(request, random, untried);
        untried &= ~orbit;
        if ((uint32_t)cells_count(clues | orbit) <= range.most)
            clues |= orbit;
    }
    set_clues(draft, clues);
}

void drafts_fresh(const Request *request, uint64_t seed, uint64_t first, size_t count,
                  Draft *drafts)
{
    generate_minimal_many(seed, first, count, request->symmetry, drafts);
    for (size_t i = 0; i < count; i++) {
        Random random = random_stream(~seed, first + i);
        if (cells_empty(request->pattern))
            pad(request, &random, &drafts[i]);
        else
            set_clues(&drafts[i], request->pattern);
    }
}

/* Moves to a solution of the givens that has another digit in this blank, if it finds one. The
 * search's first solution is the same on every machine. */
static bool change_solution(Draft *draft, Cell blank, Random *random)
{
    unsigned others = ALL_DIGITS & ~digit_bit(draft->solution.digits[blank]);
    FOR_EACH_CELL (peer, peers_of(blank))
        if (draft->givens.digits[peer] != NO_DIGIT)
            others &= ~digit_bit(draft->givens.digits[peer]);
    if (!others)
        return false;
    for (int skip = random_below(random, bits_count(others)); skip > 0; skip--)
        bits_pop(&others);

    Node root;
    node_from_givens(&root, draft->givens.digits);
    root.cells[blank] = digit_bit(bits_first(others));
    Reply reply;
    search_query(&root, &(Query){.limit = 1}, &reply);
    if (reply.found)
        node_to_solution(&reply.solution, draft->solution.digits);
    return reply.found;
}

/* Clears more and more of the pattern until one of its digits can change, and fills it again. */
static void vary_digits(const Request *request, Random *random, Draft *draft)
{
    Cells kept = request->pattern;
    for (bool changed = false; !changed && !cells_empty(kept);) {
        Cell cell = random_cell(random, kept);
        kept &= ~cell_bit(cell);
        draft->givens.digits[cell] = NO_DIGIT;
        changed = change_solution(draft, cell, random);
    }
    set_clues(draft, request->pattern);
}

/* Adds orbits until one solution is left. Each holds a cell in which the solutions differ. */
static void make_unique(const Request *request, Random *random, Draft *draft, Cells clues)
{
    set_clues(draft, clues);
    Cells unsure = ALL_CELLS & ~clues;
    while (search_solve_givens(draft->givens.digits, NULL) != NONET_UNIQUE) {
        Cell cell;
        Node rest;
        do {
            cell = random_cell(random, unsure);
            unsure &= ~cell_bit(cell);
            node_from_givens(&rest, draft->givens.digits);
            rest.cells[cell] &= ~digit_bit(draft->solution.digits[cell]);
        } while (!search_any(rest.cells, NULL));
        clues |= symmetry_orbit(request->symmetry, cell);
        set_clues(draft, clues);
    }
}

/* Takes out an orbit or two, and puts in others, from another solution where it can. */
static void vary_clues(const Request *request, Random *random, Draft *draft)
{
    Cells clues = given_cells(&draft->givens);
    for (int removals = 1 + random_below(random, 2); removals > 0; removals--)
        clues &= ~random_orbit(request, random, clues);
    set_clues(draft, clues);
    for (int attempt = 0; attempt < CHANGE_ATTEMPTS; attempt++) {
        Cell cell = random_cell(random, ALL_CELLS & ~clues);
        if (change_solution(draft, cell, random)) {
            clues |= symmetry_orbit(request->symmetry, cell);
            break;
        }
    }
    make_unique(request, random, draft, clues);
}

void drafts_near(const Request *request, const Draft *parent, Random *random, size_t count,
                 Draft *drafts)
{
    for (size_t i = 0; i < count; i++)
        drafts[i] = *parent;
    if (!cells_empty(request->pattern)) {
        for (size_t i = 0; i < count; i++)
            vary_digits(request, random, &drafts[i]);
        return;
    }

    /* Where spare clues are allowed, the last few only gain one, which may remove an obstacle. */
    Cells clues = given_cells(&parent->givens);
    bool may_grow = !request->minimal && (uint32_t)cells_count(clues) < request->clues.most;
    size_t varied = may_grow ? count - count / 4 : count;
    for (size_t i = varied; i < count; i++)
        set_clues(&drafts[i], clues | random_orbit(request, random, ALL_CELLS & ~clues));

    for (size_t i = 0; i < varied; i++)
        vary_clues(request, random, &drafts[i]);
    bool padded = !request->minimal && request->clues.least > USUAL_CLUES &&
                  (uint32_t)cells_count(clues) <= request->clues.most;
    if (!padded)
        generate_minimise_many(random_next(random), 0, varied, request->symmetry, drafts);
    for (size_t i = 0; i < varied; i++)
        pad(request, random, &drafts[i]);
}
