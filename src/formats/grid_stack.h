/* Decides what each whole grid is: a new puzzle, or more about the one before it. SadMan's sections
 * and Simple Sudoku's clipboard stack entries and pencil marks under the givens, and qqwing prints
 * a solution after its puzzle. So a grid is held until the next thing shows that it is complete. */
#pragma once

#include "formats/grid_row.h"
#include "formats/reading.h"

typedef enum {
    SECTION_NONE,
    SECTION_PUZZLE,
    SECTION_STATE,
    SECTION_MARKS,
    SECTION_OTHER
} Section;

typedef struct {
    Records *records;
    Reading held; /* nothing, if its kind is NONET_RECORD_NONE */
    uint64_t held_line;
    bool in_star_frame, has_state;
    Section section;

    char last_givens[CELL_COUNT];
    bool awaits_solution, seen_solution;
} GridStack;

void grid_stack_add(GridStack *stack, const GridRow rows[DIGIT_COUNT]);
void grid_stack_release(GridStack *stack);

/* Simple Sudoku saves moves under the grid, with cells numbered from 0: "I008" enters 8 in the
 * first, and "E07003" strikes 3 from the eighth. Taking one fails if no grid came before it. */
bool grid_stack_is_move(Slice line);
bool grid_stack_take_move(GridStack *stack, Slice move);

/* Takes a SadMan heading such as "[State]". False for any other line. */
bool grid_stack_take_heading(GridStack *stack, Slice line);

/* Whether these cells only repeat the last puzzle, solved. If not, they become the last puzzle. */
bool grid_stack_is_solution(GridStack *stack, const char givens[CELL_COUNT], uint64_t line);
