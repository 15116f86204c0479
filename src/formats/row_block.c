#include "formats/row_block.h"

enum {
    SIDE = 9,
    BAND = 3
};

/* The side of the Sudoku that these rows belong to. */
static int side_of(const GridRow *rows, int count)
{
    int width = rows[0].strict.width;
    bool agreed =
        count > 1 && rows[1].strict.width == width && rows[count - 1].strict.width == width;
    return agreed && reading_other_side((size_t)width * width) ? width : SIDE;
}

static const GridRow *first_damaged(const GridRow *rows, int count)
{
    for (int i = 0; i < count; i++)
        if (rows[i].strict.width != SIDE || rows[i].garbled)
            return &rows[i];
    return NULL;
}

static void describe_fault(Reading *error, const GridRow *rows, int count)
{
    const GridRow *damaged = first_damaged(rows, count);
    int doubtful = 0;
    for (int i = 0; i < count; i++)
        doubtful += rows[i].doubtful;
    int side = side_of(rows, count);
    if (side != SIDE && count != side)
        reading_refuse(error, "the %dx%d grid has %d rows", side, side, count);
    else if (side != SIDE)
        reading_refuse(error,
                       "the %dx%d grid has a row of another length, or digits that cannot "
                       "be its own",
                       side, side);
    else if (damaged && damaged->garbled)
        reading_refuse(error, "the row has a cell that is neither a digit nor a blank");
    else if (damaged && count == 1)
        reading_refuse(error, "%d cells, not 81 or a row of 9", damaged->strict.width);
    else if (damaged)
        reading_refuse(error, "the row has %d cells, not 9", damaged->strict.width);
    else if (doubtful && count > SIDE)
        reading_refuse(error,
                       "the grid has %d rows, not 9, and it is unclear which of the empty "
                       "ones are spacing",
                       count);
    else
        reading_refuse(error, "the grid has %d row%s, not 9", count, count == 1 ? "" : "s");
}

/* Column labels, or a title that can loosely be read as a row. */
static bool could_be_heading(const GridRow *row)
{
    return grid_row_could_label_columns(row) || (row->garbled && row->loose.width);
}

/* Hands on the rows as a grid, or as one error. */
static void emit(RowBlock *block, const GridRow *rows, int count)
{
    GridStack *stack = block->stack;
    if (count == 1 && could_be_heading(rows))
        return;
    GridRow loosened[SIDE];
    if (count == SIDE) {
        rows = memcpy(loosened, rows, sizeof loosened);
        grid_rows_loosen(loosened);
    }
    const GridRow *damaged = first_damaged(rows, count);
    if (count == SIDE && !damaged) {
        grid_stack_add(stack, rows);
    } else if (stack->section == SECTION_MARKS) {
        stack->held.warning =
            "the section of pencil marks is not nine rows of nine, and is ignored";
    } else {
        /* A game whose state is unreadable is one error, not a puzzle and an error. */
        if (stack->section != SECTION_STATE)
            grid_stack_release(stack);
        describe_fault(&stack->held, rows, count);
        stack->held_line = (damaged ? damaged : rows)->line;
        stack->awaits_solution = false;
        grid_stack_release(stack);
    }
}

static void emit_held(RowBlock *block)
{
    if (block->held_count)
        emit(block, block->held, block->held_count);
    block->held_count = 0;
}

static void hold(RowBlock *block, const GridRow *rows, int count)
{
    memcpy(block->held + block->held_count, rows, count * sizeof *rows);
    block->held_count += count;
    if (block->held_count >= side_of(block->held, block->held_count))
        emit_held(block);
}

static bool are_unlike(const GridRow *a, const GridRow *b)
{
    return a->barred != b->barred || (a->label == NO_LABEL) != (b->label == NO_LABEL);
}

/* Whether a run's first line is a number or column labels above a grid, and not one of its rows. */
static bool starts_with_heading(const GridRow *rows, int count)
{
    if (rows[0].number >= 0 && rows[0].strict.width < SIDE)
        return count == 1 ||
               ((rows[1].strict.width == SIDE || rows[1].loose.width) && count % BAND == 1);
    bool labelled_below = count == SIDE + 2 && grid_row_could_label_columns(&rows[SIDE + 1]);
    return grid_row_could_label_columns(rows) && count > 1 &&
           (count == SIDE + 1 || labelled_below || are_unlike(&rows[0], &rows[1]));
}

/* Whether a run's last line is column labels below a grid. */
static bool ends_with_labels(const RowBlock *block, const GridRow *rows, int count)
{
    bool headed = block->held_count && grid_row_could_label_columns(block->held);
    if (headed && !are_unlike(block->held, rows))
        return false;
    return block->held_count - headed + count == SIDE + 1 &&
           grid_row_could_label_columns(&rows[count - 1]);
}

/* Makes room for a run that the grid so far cannot take, and returns how many rows that used. */
static int settle_held(RowBlock *block, const GridRow *rows, int count)
{
    const GridRow *first = block->held;
    int total = block->held_count + count;
    bool unlike =
        block->held_count == 1 && (are_unlike(first, rows) || grid_row_could_label_columns(rows));
    if (grid_row_could_label_columns(first) && (unlike || total == SIDE + 1)) {
        memmove(block->held, first + 1, --block->held_count * sizeof *first);
    } else if (block->held_count == 2 * BAND && count == 2 * BAND && first->strict.width == SIDE) {
        hold(block, rows, BAND); /* bands are parted, but grids are not */
        return BAND;
    } else if (total > side_of(first, block->held_count) ||
               (block->held_count == 1 && first->strict.width != rows[0].strict.width &&
                count >= BAND)) {
        emit_held(block);
    }
    return 0;
}

/* A short run is a band or so, and waits for the rest. A long one must be whole grids. */
static void take_run(RowBlock *block, const GridRow *rows, int count)
{
    if (count && !block->held_count && starts_with_heading(rows, count)) {
        if (rows[0].number >= 0 && block->stack->records->count == 0) {
            block->stated_count = rows[0].number;
            block->stated_count_line = rows[0].line;
        }
        rows++;
        count--;
    }
    count -= count && ends_with_labels(block, rows, count);
    if (count == 0)
        return;
    if (block->held_count) {
        int used = settle_held(block, rows, count);
        rows += used;
        count -= used;
    }
    int side = side_of(rows, count);
    if (count <= side)
        hold(block, rows, count);
    else if (count % side)
        emit(block, rows, count);
    else
        for (int start = 0; start < count; start += side)
            emit(block, rows + start, side);
}

/* Each doubtful row is a gap. */
static void take_sure_rows(RowBlock *block, const GridRow *rows, int count)
{
    for (int start = 0, end = 0; start < count; start = ++end) {
        while (end < count && !rows[end].doubtful)
            end++;
        take_run(block, rows + start, end - start);
    }
}

/* Empty rows both in and around grids. A grid that starts and ends with digits is still clear. */
static void take_spaced_grids(RowBlock *block, const GridRow *rows, int count)
{
    for (int start = 0; start < count; start += SIDE) {
        int first = start;
        while (start < count && rows[start].doubtful)
            start++;
        if (start == count)
            return;
        int end = start + SIDE;
        if (end > count || rows[end - 1].doubtful || (end < count && !rows[end].doubtful)) {
            emit_held(block);
            take_run(block, rows + first, count - first);
            return;
        }
        take_run(block, rows + start, SIDE);
    }
}

/* A garbled line that starts a run is a title, unless the grid or band lacks a row without it. */
static void drop_garbled_title(RowBlock *block)
{
    int count = block->run_count;
    bool is_like_next = count && block->run[0].loose.width &&
                        (count == 1 || block->run[1].loose.width ||
                         !(block->run[1].strict.blanks | block->run[1].strict.several));
    if (count && !block->held_count && block->run[0].garbled && !is_like_next && count != SIDE &&
        count != BAND)
        memmove(block->run, block->run + 1, --block->run_count * sizeof *block->run);
}

static unsigned blanks_of(const GridRow *row)
{
    return row->strict.blanks | row->loose.blanks;
}

/* Nine dashes, or nine empty fields, are a row only in a grid that writes its blanks that way. */
void row_block_gap(RowBlock *block)
{
    drop_garbled_title(block);
    int count = block->run_count, sure = 0;
    unsigned blanks_used = 0, blanks_in_doubt = 0;
    for (int i = 0; i < block->held_count; i++)
        blanks_used |= blanks_of(&block->held[i]);
    for (int i = 0; i < count; i++) {
        sure += !block->run[i].doubtful;
        *(block->run[i].doubtful ? &blanks_in_doubt : &blanks_used) |= blanks_of(&block->run[i]);
    }
    block->run_count = 0;

    int total = block->held_count + count;
    if (!(blanks_in_doubt & blanks_used) || (total > SIDE && block->held_count + sure == SIDE))
        take_sure_rows(block, block->run, count);
    else if (total <= SIDE)
        take_run(block, block->run, count);
    else
        take_spaced_grids(block, block->run, count);
}

bool row_block_has_sure_row(const RowBlock *block)
{
    for (int i = 0; i < block->run_count; i++)
        if (!block->run[i].doubtful)
            return true;
    return block->held_count;
}

void row_block_add(RowBlock *block, GridRow row)
{
    row.in_star_frame = block->in_star_frame;
    block->after_border = false;
    block->run[block->run_count++] = row;
    if (block->run_count == LONGEST_RUN)
        row_block_gap(block);
}

void row_block_border(RowBlock *block, Slice line)
{
    row_block_gap(block);
    if (block->after_border) /* the bottom of one frame, and now the top of another */
        emit_held(block);
    block->after_border = true;
    block->in_star_frame = slice_is(line, "*-----------*");
}

void row_block_close(RowBlock *block)
{
    if (!row_block_empty(block)) {
        row_block_gap(block);
        emit_held(block);
    }
    block->after_border = block->in_star_frame = false;
}
