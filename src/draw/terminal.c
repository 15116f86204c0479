#include "draw/terminal.h"

#include "wording/wording.h"

typedef struct {
    const Position *pos;
    const Scene *scene;
    bool ansi;
    int widths[9];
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

static void write_cell(Text *out, const TextGrid *grid, Cell cell)
{
    const Position *pos = grid->pos;
    Digits struck = candidates_digits(&grid->scene->eliminate, cell_bit(cell));
    const char *bold = is_in_pattern(grid->scene, cell) ? "\033[1;4;33m" : "\033[1m";
    if (!cells_has(pos->open, cell))
        SAY(out, grid->ansi ? bold : "", digit_name(pos->value[cell]).chars,
            grid->ansi ? "\033[0m" : "");
    else if (!grid->ansi)
        SAY(out, digits_name(pos->digits[cell] & ~struck).chars, struck ? "-" : "",
            digits_name(struck).chars);
    else
        FOR_EACH_DIGIT (digit, pos->digits[cell])
            SAY(out, "\033[", ansi_style(grid->scene, candidate_at(cell, digit)), "m",
                digit_name(digit).chars, "\033[0m");
    if (!grid->ansi && is_in_pattern(grid->scene, cell))
        text_put(out, "*");
    text_add(out, "%*s", grid->widths[cell_column(cell)] - width_of(grid, cell) + 1, "");
}

static void write_rule(Text *out, const TextGrid *grid)
{
    for (int column = 0; column < 9; column++)
        text_add(out, "%s%.*s", column % 3 ? "" : "+-", grid->widths[column] + 1, "------------");
    text_put(out, "+\n");
}

void write_marked_grid(Text *out, const Position *pos, const Scene *scene, bool ansi)
{
    TextGrid grid = {pos, scene, ansi, {0}};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (width_of(&grid, cell) > grid.widths[cell_column(cell)])
            grid.widths[cell_column(cell)] = width_of(&grid, cell);
    for (int row = 0; row < 9; row++) {
        if (row % 3 == 0)
            write_rule(out, &grid);
        for (int column = 0; column < 9; column++) {
            text_put(out, column % 3 ? "" : "| ");
            write_cell(out, &grid, cell_at(row, column));
        }
        text_put(out, "|\n");
    }
    write_rule(out, &grid);
}
