#include "api/monitor.h"
#include "generate/dig.h"
#include "generate/spare.h"
#include "search/query.h"

const char *nonet_symmetry_name(size_t index)
{
    return index < SYMMETRY_COUNT ? symmetry_name((Symmetry)index) : NULL;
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
    if (puzzle->variant)
        return NONET_ERROR_UNSUPPORTED;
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
    if (by_marks) {
        Random random = random_stream(seed, index);
        if (!generate_minimise_marks(root.cells, &random, options_monitor(options)))
            return NONET_CANCELLED;
        line_of_marks(root.cells, minimal);
    } else {
        ProperPuzzle proper;
        node_to_solution(&reply.solution, proper.solution.digits);
        puzzle_givens(puzzle, proper.givens.digits);
        generate_minimise_many(seed, index, 1, kept, &proper);
        line_of_givens(proper.givens.digits, minimal);
    }
    return NONET_OK;
}

static nonet_status minimize_classic(Puzzle *puzzle, uint64_t seed, uint64_t index,
                                     const nonet_options *options, nonet_verdict *verdict)
{
    char line[NONET_FORM_SIZE];
    nonet_puzzle *minimal = NULL;
    nonet_status status = nonet_minimize(puzzle, NULL, seed, index, options, verdict, line);
    if (status == NONET_OK && *line)
        status = nonet_puzzle_parse(line, strlen(line), &minimal, NULL);
    if (minimal)
        *puzzle = *minimal;
    nonet_puzzle_free(minimal);
    return status;
}

nonet_status nonet_puzzle_minimize(nonet_puzzle *puzzle, uint64_t seed, uint64_t index,
                                   const nonet_options *options, nonet_verdict *verdict)
{
    if (!puzzle->variant)
        return minimize_classic(puzzle, seed, index, options, verdict);
    nonet_tally tally;
    char solution[NONET_MAX_CELLS + 1];
    nonet_status status = nonet_search(puzzle, NULL, options, &tally, solution, sizeof solution);
    *verdict = tally.verdict;
    if (status != NONET_OK || tally.verdict != NONET_UNIQUE)
        return status;

    Variant minimal = *puzzle->variant;
    Solver *solver = solver_new(minimal.rules);
    Random random = random_stream(seed, index);
    status = solver ? variant_minimise(&minimal, solver, &random, options_monitor(options))
                    : NONET_ERROR_MEMORY;
    solver_free(solver);
    if (status == NONET_OK) {
        *puzzle->variant = minimal;
        nonet_puzzle_restart(puzzle);
    }
    return status;
}

nonet_status nonet_spare_clues(const nonet_puzzle *puzzle, const nonet_options *options,
                               nonet_verdict *verdict, bool *spare, size_t room)
{
    nonet_tally tally;
    char line[NONET_MAX_CELLS + 1];
    nonet_status status = nonet_search(puzzle, NULL, options, &tally, line, sizeof line);
    *verdict = tally.verdict;
    uint8_t solution[MAX_GRID_CELLS] = {0};
    for (int cell = 0; line[cell]; cell++)
        solution[cell] = (uint8_t)strcspn(NONET_SYMBOLS, (char[]){line[cell], '\0'});

    const Monitor *monitor = options_monitor(options);
    size_t count = puzzle->variant && *line ? (size_t)puzzle->variant->rules->clue_count : 0;
    for (size_t i = 0; i < room; i++) {
        spare[i] = false;
        if (i < count && status == NONET_OK)
            status = monitor_continue(monitor, i)
                         ? variant_can_spare(puzzle->variant, (int)i, solution, monitor, &spare[i])
                         : NONET_CANCELLED;
    }
    return status;
}
