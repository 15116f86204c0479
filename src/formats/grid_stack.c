#include "formats/grid_stack.h"

typedef struct {
    Digits cells[CELL_COUNT];
    Cells several, entered;
    unsigned blanks;
    bool barred, in_star_frame;
} WrittenGrid;

static WrittenGrid join_rows(const GridRow rows[DIGIT_COUNT])
{
    WrittenGrid grid = {.in_star_frame = rows[0].in_star_frame};
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        const RowCells *row = &rows[cell_row(cell)].strict;
        grid.cells[cell] = row->cells[cell_column(cell)];
        if (bits_has(row->several, cell_column(cell)))
            grid.several |= cell_bit(cell);
        if (bits_has(row->entered, cell_column(cell)))
            grid.entered |= cell_bit(cell);
        grid.blanks |= row->blanks;
        grid.barred |= rows[cell_row(cell)].barred;
    }
    return grid;
}

/* The cell's digit if it is written alone, or '.'. */
static char lone_digit(const WrittenGrid *grid, Cell cell)
{
    bool lone = grid->cells[cell] && !cells_has(grid->several, cell);
    return lone ? digit_char(bits_first(grid->cells[cell])) : '.';
}

void grid_stack_release(GridStack *stack)
{
    if (stack->held.kind != NONET_RECORD_NONE)
        records_add(stack->records, &stack->held, stack->held_line);
    stack->section = SECTION_NONE;
}

bool grid_stack_is_solution(GridStack *stack, const char givens[CELL_COUNT], uint64_t line)
{
    if (stack->awaits_solution && draft_is_solved_by(stack->last_givens, givens)) {
        if (!stack->seen_solution && !stack->records->rules.format)
            records_warn(stack->records,
                         "a full grid that solves the puzzle before it is taken as that puzzle's "
                         "solution, and skipped",
                         line);
        stack->awaits_solution = false;
        stack->seen_solution = true;
        return true;
    }
    memcpy(stack->last_givens, givens, CELL_COUNT);
    size_t blanks = slice_count((Slice){givens, CELL_COUNT}, ".");
    stack->awaits_solution = blanks > 0 && blanks <= CELL_COUNT - FEWEST_GIVENS;
    return false;
}

static bool has_all_digits_of(const WrittenGrid *grid, const Draft *draft)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (draft_digit(draft, cell) != '.' && draft_digit(draft, cell) != lone_digit(grid, cell))
            return false;
    return true;
}

/* Once the entries are known, a lone digit among pencil marks is a last candidate. */
static void add_play(GridStack *stack, const WrittenGrid *grid, bool is_marks)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (!is_marks || !stack->has_state)
            draft_enter(&stack->held.draft, cell, lone_digit(grid, cell));
        if (is_marks)
            draft_note(&stack->held.draft, cell, grid->cells[cell]);
    }
    stack->has_state = true;
}

static void add_section(GridStack *stack, const WrittenGrid *grid)
{
    if (stack->section == SECTION_MARKS) {
        stack->has_state = true;
        add_play(stack, grid, true);
        return;
    }
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        char given = stack->held.draft.givens[cell], written = lone_digit(grid, cell);
        if (given != '.' && written != '.' && written != given) {
            reading_refuse(&stack->held, "[State] has another digit than [Puzzle] at r%dc%d",
                           cell_row(cell) + 1, cell_column(cell) + 1);
            return;
        }
    }
    add_play(stack, grid, false);
}

/* A grid adds to the one held if a section's heading says so, or if it has all of its digits and is
 * pencil marks or the second of Simple Sudoku's frames. */
static bool continue_held(GridStack *stack, const WrittenGrid *grid)
{
    if (stack->held.kind != NONET_RECORD_PUZZLE)
        return false;
    if (stack->section == SECTION_STATE || stack->section == SECTION_MARKS) {
        add_section(stack, grid);
        stack->section = SECTION_PUZZLE;
        return true;
    }
    bool is_marks = !grid->blanks && (!cells_empty(grid->several) || stack->has_state);
    bool is_state = stack->in_star_frame && grid->in_star_frame && !stack->has_state;
    if (!stack->awaits_solution || !(is_marks || is_state) ||
        !has_all_digits_of(grid, &stack->held.draft))
        return false;
    add_play(stack, grid, is_marks);
    if (is_marks) {
        stack->awaits_solution = false;
        grid_stack_release(stack);
    }
    return true;
}

static void read_sdx(Draft *draft, const WrittenGrid *grid)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        bool entered = cells_has(grid->entered, cell);
        (entered ? draft_enter : draft_give)(draft, cell, lone_digit(grid, cell));
        draft_note(draft, cell, grid->cells[cell]);
    }
}

static bool may_count_from_zero(const WrittenGrid *grid)
{
    Digits used = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        used |= grid->cells[cell];
    return (grid->blanks & BLANK_DOT) && (grid->blanks & BLANK_ZERO) &&
           !bits_has(used, DIGIT_COUNT - 1);
}

/* False if it is a plain grid of givens, to which more may be added. */
static bool read_complete_grid(GridStack *stack, const WrittenGrid *grid)
{
    const ReadingRules *rules = &stack->records->rules;
    bool has_marks = !cells_empty(grid->several), has_entries = !cells_empty(grid->entered);
    if (rules_force(rules, "sdx") || (!grid->barred && (has_entries || (rules->sdx && has_marks))))
        read_sdx(&stack->held.draft, grid);
    else if (has_marks)
        reading_take_pencil_marks(&stack->held, grid->cells, cells_first(grid->several), rules);
    else if (!rules->format && may_count_from_zero(grid))
        reading_refuse_zero(&stack->held);
    else
        return false;
    return true;
}

void grid_stack_add(GridStack *stack, const GridRow rows[DIGIT_COUNT])
{
    WrittenGrid grid = join_rows(rows);
    if (continue_held(stack, &grid))
        return;
    Section section = stack->held.kind == NONET_RECORD_NONE ? stack->section : SECTION_NONE;
    grid_stack_release(stack);

    Reading *held = &stack->held;
    draft_clear(&held->draft);
    reading_accept(held, LAYOUT_GRID);
    stack->held_line = rows[0].line;
    stack->in_star_frame = rows[0].in_star_frame;
    stack->has_state = false;
    if (read_complete_grid(stack, &grid)) {
        stack->awaits_solution = false;
        grid_stack_release(stack);
        return;
    }
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        draft_give(&held->draft, cell, lone_digit(&grid, cell));
    stack->section = section;
    stack->awaits_solution &= section == SECTION_NONE;
    if (grid_stack_is_solution(stack, held->draft.givens, rows[0].line))
        reading_clear(held);
}

bool grid_stack_is_move(Slice line)
{
    return ((line.length == strlen("I008") && line.chars[0] == 'I') ||
            (line.length == strlen("E07003") && line.chars[0] == 'E')) &&
           slice_number(slice_from(line, 1)) >= 0;
}

bool grid_stack_take_move(GridStack *stack, Slice move)
{
    if (stack->held.kind != NONET_RECORD_PUZZLE)
        return stack->held.kind == NONET_RECORD_ERROR;
    Draft *draft = &stack->held.draft;
    Cell cell = slice_number((Slice){move.chars + 1, 2});
    int32_t number = slice_number(slice_from(move, 3));
    if (cell >= CELL_COUNT || number > DIGIT_COUNT || (number == 0 && move.chars[0] == 'E'))
        return reading_refuse(&stack->held, "the game's move %.*s names no cell and digit",
                              (int)move.length, move.chars);
    if (move.chars[0] == 'E') {
        draft_strike(draft, cell, digit_bit(number - 1));
    } else {
        draft->entries[cell] = '.';
        draft_enter(draft, cell, (char)('0' + number));
    }
    stack->awaits_solution = false;
    return true;
}

bool grid_stack_take_heading(GridStack *stack, Slice line)
{
    Slice name = slice_strip(line, "[]");
    if (name.length + 2 != line.length || line.chars[0] != '[' ||
        !char_is_letter(slice_at(name, 0)) || slice_count(name, "[],") || slice_is(name, "code"))
        return false;
    if (slice_is(name, "puzzle")) {
        grid_stack_release(stack);
        stack->section = SECTION_PUZZLE;
        return true;
    }
    bool is_state = slice_is(name, "state");
    if (stack->section == SECTION_NONE && !(is_state && stack->held.kind != NONET_RECORD_NONE))
        return false;
    bool is_marks = slice_starts(name, "pencil");
    stack->section = is_state ? SECTION_STATE : is_marks ? SECTION_MARKS : SECTION_OTHER;
    return true;
}
