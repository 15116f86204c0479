#include "draw/terminal.h"

#include <nonet.h>

typedef struct {
    const Position *pos;
    const Scene *scene;
    bool ansi;
    int widths[HOUSE_SIZE];
    int box_height, box_width; /* those of the whole grid, if its regions are no such boxes */
} TextGrid;

static bool is_in_pattern(const Scene *scene, Cell cell)
{
    bool marked = scene->tints[cell] != NO_TINT || candidates_digits(&scene->place, cell_bit(cell));
    marked |= candidates_digits(&scene->blockers, cell_bit(cell)) != 0;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        marked |= scene->marks[candidate_at(cell, digit)] != MARK_NONE;
    return marked;
}

static int width_of(const TextGrid *grid, Cell cell)
{
    int width = cells_has(grid->pos->open, cell) ? bits_count(grid->pos->digits[cell]) : 1;
    if (!grid->ansi)
        width += is_in_pattern(grid->scene, cell) +
                 (candidates_digits(&grid->scene->eliminate, cell_bit(cell)) != 0);
    return width;
}

static const char *ansi_style(const Scene *scene, Candidate candidate)
{
    if (candidates_has(&scene->place, candidate))
        return "1;7;32";
    if (candidates_has(&scene->eliminate, candidate))
        return "1;9;31";
    Mark mark = scene->marks[candidate];
    if (mark == MARK_GUARDIAN)
        return "1;7;35";
    if (mark == MARK_OFF || (mark == MARK_COLOR && scene->colors[candidate] % 2))
        return "1;4;33";
    return mark != MARK_NONE || scene->tints[candidate_cell(candidate)] != NO_TINT ? "1;7;36" : "2";
}

static void write_digits(Text *out, Digits digits, const char *style)
{
    FOR_EACH_DIGIT (digit, digits)
        if (style)
            text_add(out, "\033[%sm%c\033[0m", style, NONET_SYMBOLS[digit + 1]);
        else
            text_put_char(out, NONET_SYMBOLS[digit + 1]);
}

static void write_cell(Text *out, const TextGrid *grid, Cell cell)
{
    const Position *pos = grid->pos;
    Digits struck = candidates_digits(&grid->scene->eliminate, cell_bit(cell));
    const char *bold = is_in_pattern(grid->scene, cell) ? "1;4;33" : "1";
    if (!cells_has(pos->open, cell)) {
        write_digits(out, digit_bit(pos->value[cell]), grid->ansi ? bold : NULL);
    } else if (!grid->ansi) {
        write_digits(out, pos->digits[cell] & ~struck, NULL);
        text_put(out, struck ? "-" : "");
        write_digits(out, struck, NULL);
    } else {
        FOR_EACH_DIGIT (digit, pos->digits[cell])
            write_digits(out, digit_bit(digit), ansi_style(grid->scene, candidate_at(cell, digit)));
    }
    if (!grid->ansi && is_in_pattern(grid->scene, cell))
        text_put(out, "*");
    text_add(out, "%*s", grid->widths[cell_column(cell)] - width_of(grid, cell) + 1, "");
}

static void write_rule(Text *out, const TextGrid *grid)
{
    for (int column = 0; column < grid_size(grid->pos); column++) {
        text_put(out, column % grid->box_width ? "" : "+-");
        for (int i = 0; i <= grid->widths[column]; i++)
            text_put_char(out, '-');
    }
    text_put(out, "+\n");
}

void write_marked_grid(Text *out, const Position *pos, const Scene *scene, bool ansi)
{
    TextGrid grid = {pos, scene, ansi, {0}, 3, 3};
    int size = grid_size(pos);
#if GENERAL_BUILD
    bool has_boxes = rules_have_usual_boxes(rules_of_grid(pos)) && usual_box_height(size) > 1;
    grid.box_height = has_boxes ? usual_box_height(size) : size;
    grid.box_width = has_boxes ? size / grid.box_height : size;
#endif
    FOR_EACH_CELL (cell, all_cells(pos))
        if (width_of(&grid, cell) > grid.widths[cell_column(cell)])
            grid.widths[cell_column(cell)] = width_of(&grid, cell);
    for (int row = 0; row < size; row++) {
        if (row % grid.box_height == 0)
            write_rule(out, &grid);
        for (int column = 0; column < size; column++) {
            text_put(out, column % grid.box_width ? "" : "| ");
            write_cell(out, &grid, cell_at(row, column));
        }
        text_put(out, "|\n");
    }
    write_rule(out, &grid);
}
