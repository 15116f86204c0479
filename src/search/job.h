/* How work reaches the kernel. A client hands it jobs, each a grid to search, and hears how each
 * one ended. Many run at once, so they may end in any order. */
#pragma once

#include <stddef.h>
#include <string.h>

#include "grid/cells.h"
#include "support/monitor.h"

enum {
    /* The same on every instruction set, so that a search takes the same course on each. */
    LANE_COUNT = 16,

    GUESSES_PER_REPORT = 1 << 15
};

/* A state of the search: the digits that each cell may still take. */
typedef struct {
    Digits cells[CELL_COUNT];
} Node;

/* NO_DIGIT is a blank. */
static inline void node_from_givens(Node *node, const int8_t givens[CELL_COUNT])
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        node->cells[cell] = givens[cell] == NO_DIGIT ? ALL_DIGITS : digit_bit(givens[cell]);
}

static inline void node_from_marks(Node *node, const Digits marks[CELL_COUNT])
{
    memcpy(node->cells, marks, sizeof node->cells);
}

static inline void node_to_solution(const Node *solved, int8_t solution[CELL_COUNT])
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        solution[cell] = (int8_t)bits_first(solved->cells[cell]);
}

typedef struct {
    /* Going in, the grid to search. Coming out, the first solution found, if one was wanted. */
    _Alignas(64) Node node;

    uint64_t limit; /* the search stops at this many solutions */
    uint64_t found;
    size_t tag; /* the client's own */
    int slot;   /* a slot has one job at a time */

    bool wants_solution;

    /* Idle lanes may help unless it matters which solution is found first. A lane on its own always
     * takes the same path, whatever the others are doing. */
    bool shared;

    /* For grids with many solutions, where a good guess costs more to find than it saves. */
    bool hasty;
} Job;

typedef struct {
    /* Sets up the slot's next job, or returns false to close the slot. */
    bool (*start)(void *context, Job *job);

    /* May be NULL. */
    void (*finish)(void *context, const Job *job);

    /* May be NULL. It sees every solution, and returns false to end that job. */
    bool (*solution)(void *context, const Job *job, const Node *solution);

    void *context;
    const Monitor *monitor;
    uint64_t guess_limit; /* over all jobs; 0 for none */
} Client;
