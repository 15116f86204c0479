/* A classic puzzle as its digits alone, and lists of them. */
#pragma once

#include "grid/puzzle.h"
#include "search/job.h"
#include "support/array.h"

typedef struct {
    int8_t digits[CELL_COUNT]; /* NO_DIGIT for a blank */
} Givens;

/* Both lists start as {0}, remember a failed allocation, and are freed by freeing `each`. */
typedef struct {
    Givens *each;
    int count, capacity;
    bool failed;
} GivensList;

typedef struct {
    uint64_t (*each)[2]; /* as plain words, since malloc need not align a vector */
    int count, capacity;
    bool failed;
} CellsList;

enum {
    MAX_LISTED = 2 * 1000 * 1000
};

/* False once memory has run out, or the list has been given more than MAX_LISTED. */
bool givens_list_add(GivensList *list, const Givens *givens);
bool cells_list_add(CellsList *list, Cells cells);

static inline Cells cells_list_at(const CellsList *list, int index)
{
    return (Cells){list->each[index][0], list->each[index][1]};
}

/* What a search that filled a list comes to, unless it was stopped for another reason. */
static inline nonet_status list_status(bool failed, int count, nonet_status status)
{
    if (status != NONET_OK)
        return status;
    return !failed ? NONET_OK : count == MAX_LISTED ? NONET_ERROR_LIMIT : NONET_ERROR_MEMORY;
}

/* False for a puzzle that is not classic, or that its pencil marks define. */
bool givens_of_puzzle(const Puzzle *puzzle, Givens *givens);

/* From 81 characters, each a digit or a dot. */
Givens givens_of_line(const char *line);

Cells given_cells(const Givens *givens);

static inline int given_count(const Givens *givens)
{
    return cells_count(given_cells(givens));
}

/* The grid with only these cells given. */
Givens givens_within(const Givens *grid, Cells cells);

Givens minlex_of(const Givens *givens);
uint64_t givens_hash(const Givens *givens);

/* The hash of its minlex form. */
uint64_t class_hash(const Givens *givens);

/* In the order of their lines, with blanks first. */
void givens_list_sort(GivensList *list);

/* Of the givens `among`, those that the others imply: in a proper puzzle, the spare ones. */
Cells implied_givens(const Givens *givens, Cells among);

/* Whether no given is implied. It is faster than asking which. */
bool givens_are_minimal(const Givens *givens);
