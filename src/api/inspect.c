/* The lists that come of one puzzle, as lines of text. */
#include "research/inspect.h"

#include "api/monitor.h"
#include "api/setting.h"
#include "api/transform_text.h"
#include "research/near.h"
#include "search/search.h"
#include "support/text.h"

enum {
    SMALLEST_UNAVOIDABLE = 4
};

/* nonet_inspect knows those before LIST_UNAVOIDABLE by name. */
typedef enum {
    LIST_SPARE,
    LIST_BACKDOORS,
    LIST_AUTOMORPHISMS,
    LIST_TWINS,
    LIST_SUB_PUZZLES,
    LIST_UNAVOIDABLE,
    NO_LIST /* stands for a bad argument */
} List;

/* What a search has found. It fills only one of these. */
typedef struct {
    GivensList puzzles;
    CellsList sets;
    Text lines;
} Findings;

static void put_cells(Text *lines, Cells cells, char between)
{
    FOR_EACH_CELL (cell, cells) {
        char name[] = {between, 'r', digit_char(cell_row(cell)), 'c', digit_char(cell_column(cell)),
                       0};
        text_put(lines, name + (cell == cells_first(cells)));
    }
    text_put_char(lines, '\n');
}

/* Writes the findings out unless the search has failed, and frees them. */
static nonet_status hand_over(Findings *found, nonet_status status, char **lines)
{
    for (int i = 0; i < found->puzzles.count && status == NONET_OK; i++) {
        char line[CELL_COUNT + 1];
        line_of_givens(found->puzzles.each[i].digits, line);
        text_put(&found->lines, line);
        text_put_char(&found->lines, '\n');
    }
    for (int i = 0; i < found->sets.count && status == NONET_OK; i++)
        put_cells(&found->lines, cells_list_at(&found->sets, i), ' ');
    free(found->puzzles.each);
    free(found->sets.each);
    if (status != NONET_OK)
        return status;
    *lines = text_release(&found->lines);
    return *lines ? NONET_OK : NONET_ERROR_MEMORY;
}

nonet_status nonet_near(const nonet_puzzle *puzzle, int removed, int added, unsigned flags,
                        const nonet_options *options, char **lines)
{
    *lines = NULL;
    Givens seed;
    if (!givens_of_puzzle(puzzle, &seed))
        return NONET_ERROR_UNSUPPORTED;
    if ((unsigned)removed > MOST_MOVED || (unsigned)added > MOST_MOVED ||
        flags & ~(unsigned)(NONET_NEAR_MINIMAL | NONET_NEAR_KEEP_PATTERN))
        return NONET_ERROR_ARGUMENT;
    Move move = {removed, added, flags & NONET_NEAR_KEEP_PATTERN, flags & NONET_NEAR_MINIMAL};
    if (move.keeps_pattern && removed != added)
        return NONET_ERROR_ARGUMENT;
    Findings found = {0};
    return hand_over(&found, near_puzzles(&seed, move, options_monitor(options), &found.puzzles),
                     lines);
}

static void put_spare(Text *lines, const Givens *puzzle)
{
    Cells spare = implied_givens(puzzle, given_cells(puzzle));
    if (!cells_empty(spare))
        put_cells(lines, spare, '\n');
}

static void put_transform(void *lines, const Transform *transform)
{
    char text[NONET_TRANSFORM_SIZE];
    write_transform(transform, text);
    text_add(lines, "%s\n", text);
}

static nonet_status inspect(const Puzzle *puzzle, List list, int most_cells, const Monitor *monitor,
                            nonet_verdict *verdict, char **lines)
{
    *verdict = NONET_GAVE_UP;
    *lines = NULL;
    Givens givens, solution;
    if (!givens_of_puzzle(puzzle, &givens))
        return NONET_ERROR_UNSUPPORTED;
    if (list == NO_LIST)
        return NONET_ERROR_ARGUMENT;
    Findings found = {0};
    nonet_status status = NONET_OK;
    *verdict = search_solve_givens(givens.digits, solution.digits);
    if (*verdict != NONET_UNIQUE)
        return hand_over(&found, status, lines);

    if (list == LIST_SPARE)
        put_spare(&found.lines, &givens);
    else if (list == LIST_AUTOMORPHISMS)
        list_automorphisms(&givens, put_transform, &found.lines);
    else if (list == LIST_BACKDOORS)
        status = smallest_backdoors(&givens, &solution, monitor, &found.sets);
    else if (list == LIST_TWINS)
        status = twin_puzzles(&givens, &solution, monitor, &found.puzzles);
    else if (list == LIST_SUB_PUZZLES)
        status = minimal_sub_puzzles(&givens, monitor, &found.puzzles);
    else
        status = unavoidable_sets(&solution, most_cells, monitor, &found.sets);
    return hand_over(&found, status, lines);
}

nonet_status nonet_inspect(const nonet_puzzle *puzzle, const char *list,
                           const nonet_options *options, nonet_verdict *verdict, char **lines)
{
    int choice;
    bool known = setting_choice(list, "spare backdoors automorphisms twins sub-puzzles", &choice);
    return inspect(puzzle, known ? (List)choice : NO_LIST, 0, options_monitor(options), verdict,
                   lines);
}

nonet_status nonet_unavoidable_sets(const nonet_puzzle *puzzle, int most_cells,
                                    const nonet_options *options, nonet_verdict *verdict,
                                    char **lines)
{
    bool fits = most_cells >= SMALLEST_UNAVOIDABLE && most_cells <= LARGEST_UNAVOIDABLE;
    return inspect(puzzle, fits ? LIST_UNAVOIDABLE : NO_LIST, most_cells, options_monitor(options),
                   verdict, lines);
}
