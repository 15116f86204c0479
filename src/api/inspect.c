/* The lists that come of one puzzle, as lines of text. */
#include "research/inspect.h"

#include "api/monitor.h"
#include "api/transform_text.h"
#include "research/near.h"
#include "search/search.h"
#include "support/text.h"

enum {
    SMALLEST_UNAVOIDABLE = 4
};

typedef struct {
    Givens puzzle, solution;
    int most_cells;
    const Monitor *monitor;
    Text lines;
} Listing;

/* Each of these two frees its list, and passes the status on. */
static nonet_status put_puzzles(Text *lines, GivensList *list, nonet_status status)
{
    for (int i = 0; i < list->count && status == NONET_OK; i++) {
        char line[CELL_COUNT + 1];
        line_of_givens(list->each[i].digits, line);
        text_put(lines, line);
        text_put_char(lines, '\n');
    }
    free(list->each);
    return status;
}

static void put_cells(Text *lines, Cells cells, char between)
{
    FOR_EACH_CELL (cell, cells) {
        char name[] = {between, 'r', digit_char(cell_row(cell)), 'c', digit_char(cell_column(cell)),
                       0};
        text_put(lines, name + (cell == cells_first(cells)));
    }
    text_put_char(lines, '\n');
}

static nonet_status put_sets(Text *lines, CellsList *list, nonet_status status)
{
    for (int i = 0; i < list->count && status == NONET_OK; i++)
        put_cells(lines, cells_list_at(list, i), ' ');
    free(list->each);
    return status;
}

static nonet_status hand_over(Text *text, nonet_status status, char **lines)
{
    if (status != NONET_OK) {
        text_free(text);
        return status;
    }
    *lines = text_release(text);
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
    GivensList found = {0};
    Text text = {0};
    nonet_status status = near_puzzles(&seed, move, options_monitor(options), &found);
    return hand_over(&text, put_puzzles(&text, &found, status), lines);
}

typedef nonet_status Lister(Listing *listing);

static nonet_status list_spare(Listing *listing)
{
    Cells spare = implied_givens(&listing->puzzle, given_cells(&listing->puzzle));
    if (!cells_empty(spare))
        put_cells(&listing->lines, spare, '\n');
    return NONET_OK;
}

static nonet_status list_backdoors(Listing *listing)
{
    CellsList found = {0};
    return put_sets(
        &listing->lines, &found,
        smallest_backdoors(&listing->puzzle, &listing->solution, listing->monitor, &found));
}

static nonet_status list_unavoidable(Listing *listing)
{
    CellsList found = {0};
    return put_sets(
        &listing->lines, &found,
        unavoidable_sets(&listing->solution, listing->most_cells, listing->monitor, &found));
}

static void put_transform(void *lines, const Transform *transform)
{
    char text[NONET_TRANSFORM_SIZE];
    write_transform(transform, text);
    text_add(lines, "%s\n", text);
}

static nonet_status list_transforms(Listing *listing)
{
    list_automorphisms(&listing->puzzle, put_transform, &listing->lines);
    return NONET_OK;
}

static nonet_status list_twins(Listing *listing)
{
    GivensList found = {0};
    return put_puzzles(
        &listing->lines, &found,
        twin_puzzles(&listing->puzzle, &listing->solution, listing->monitor, &found));
}

static nonet_status list_sub_puzzles(Listing *listing)
{
    GivensList found = {0};
    return put_puzzles(&listing->lines, &found,
                       minimal_sub_puzzles(&listing->puzzle, listing->monitor, &found));
}

/* A NULL lister stands for a bad argument. */
static nonet_status inspect(const Puzzle *puzzle, Lister *list, Listing listing,
                            nonet_verdict *verdict, char **lines)
{
    *verdict = NONET_GAVE_UP;
    *lines = NULL;
    if (!givens_of_puzzle(puzzle, &listing.puzzle))
        return NONET_ERROR_UNSUPPORTED;
    if (!list)
        return NONET_ERROR_ARGUMENT;
    *verdict = search_solve_givens(listing.puzzle.digits, listing.solution.digits);
    return hand_over(&listing.lines, *verdict == NONET_UNIQUE ? list(&listing) : NONET_OK, lines);
}

nonet_status nonet_inspect(const nonet_puzzle *puzzle, const char *list,
                           const nonet_options *options, nonet_verdict *verdict, char **lines)
{
    static const struct {
        const char *name;
        Lister *lister;
    } lists[] = {{"spare", list_spare},
                 {"backdoors", list_backdoors},
                 {"automorphisms", list_transforms},
                 {"twins", list_twins},
                 {"sub-puzzles", list_sub_puzzles}};
    Lister *lister = NULL;
    for (int i = 0; i < COUNT_OF(lists); i++)
        if (strcmp(list, lists[i].name) == 0)
            lister = lists[i].lister;
    return inspect(puzzle, lister, (Listing){.monitor = options_monitor(options)}, verdict, lines);
}

nonet_status nonet_unavoidable_sets(const nonet_puzzle *puzzle, int most_cells,
                                    const nonet_options *options, nonet_verdict *verdict,
                                    char **lines)
{
    bool fits = most_cells >= SMALLEST_UNAVOIDABLE && most_cells <= LARGEST_UNAVOIDABLE;
    Listing listing = {.most_cells = most_cells, .monitor = options_monitor(options)};
    return inspect(puzzle, fits ? list_unavoidable : NULL, listing, verdict, lines);
}
