#include "api/options.h"
#include "generate/dig.h"
#include "generate/minimise.h"
#include "grid/puzzle.h"
#include "search/query.h"

const char *nonet_symmetry_name(size_t index)
{
    return index < SYMMETRY_COUNT ? symmetry_name((Symmetry)index) : NULL;
}

static void minimize_givens(const Puzzle *puzzle, const Node *solved, Symmetry symmetry,
                            uint64_t seed, uint64_t index, char *line)
{
    ProperPuzzle proper;
    node_to_solution(solved, proper.solution);
    puzzle_givens(puzzle, proper.givens);
    generate_minimise_many(seed, index, 1, symmetry, &proper);
    line_of_givens(proper.givens, line);
}

static nonet_status minimize_marks(Node *node, Random random, const Monitor *monitor, char *line)
{
    if (!generate_minimise_marks(node->cells, &random, monitor))
        return NONET_CANCELLED;
    line_of_marks(node->cells, line);
    return NONET_OK;
}

/* Whether more than its filled cells define the puzzle. */
static bool has_eliminations(const Puzzle *puzzle)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (puzzle->allowed[cell] != ALL_DIGITS && bits_count(puzzle->allowed[cell]) != 1)
            return true;
    return false;
}

nonet_status nonet_minimize(const nonet_puzzle *puzzle, const char *symmetry, uint64_t seed,
                            uint64_t index, const nonet_options *options, nonet_verdict *verdict,
                            char minimal[730])
{
    *verdict = NONET_GAVE_UP;
    minimal[0] = '\0';
    Symmetry kept = SYMMETRY_NONE;
    if (symmetry && !symmetry_named(symmetry, &kept))
        return NONET_ERROR_ARGUMENT;
    bool by_marks = puzzle->basis == NONET_BASIS_PENCIL_MARKS || has_eliminations(puzzle);
    if (by_marks ? kept != SYMMETRY_NONE : !symmetry_holds(kept, puzzle->position.givens))
        return NONET_ERROR_ARGUMENT;

    Node root;
    node_from_marks(&root, puzzle->allowed);
    Reply reply;
    search_query(&root, &(Query){.limit = 2, .monitor = options_monitor(options)}, &reply);
    if (reply.status != NONET_OK)
        return reply.status;
    *verdict = search_verdict(&root, reply.found, reply.stopped);
    if (*verdict != NONET_UNIQUE)
        return NONET_OK;
    if (by_marks)
        return minimize_marks(&root, random_stream(seed, index), options_monitor(options), minimal);
    minimize_givens(puzzle, &reply.solution, kept, seed, index, minimal);
    return NONET_OK;
}
