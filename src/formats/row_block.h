/* Gathers rows into grids. Blank lines and borders may part a grid's rows, so they cannot say where
 * it ends; but a grid only ever ends at one, or in an unbroken run of whole grids. That keeps one
 * missing row from corrupting every grid after it. */
#pragma once

#include "formats/grid_stack.h"

enum {
    LONGEST_RUN = 900 /* rows; a longer run is cut into grids on trust */
};

typedef struct {
    GridStack *stack;
    GridRow held[MAX_SIZE]; /* a grid so far, from earlier runs */
    int held_count;
    GridRow run[LONGEST_RUN]; /* the rows since the last gap */
    int run_count;
    bool after_border, in_star_frame;

    /* A number alone on a line, before anything else. */
    int32_t stated_count;
    uint64_t stated_count_line;
} RowBlock;

static inline bool row_block_empty(const RowBlock *block)
{
    return block->held_count + block->run_count == 0;
}

/* Whether there is a row that cannot be a rule or spacing. */
bool row_block_has_sure_row(const RowBlock *block);

/* Whether the rows so far are a whole number of grids. */
static inline bool row_block_whole(const RowBlock *block)
{
    return (block->held_count + block->run_count) % DIGIT_COUNT == 0;
}

void row_block_add(RowBlock *block, GridRow row);
void row_block_gap(RowBlock *block);
void row_block_border(RowBlock *block, Slice line);

/* Something that is no part of a grid has come, so any unfinished one is an error. */
void row_block_close(RowBlock *block);
