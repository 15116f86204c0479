#include "draw/layout.h"

#include <string.h>

static int coordinate(Candidate candidate, char axis)
{
    static const char axes[] = "rcbpd";
    int row = cell_row(candidate_cell(candidate)), column = cell_column(candidate_cell(candidate));
    int along[] = {row, column, row / 3 * 3 + column / 3, row % 3 * 3 + column % 3,
                   candidate_digit(candidate)};
    return along[strchr(axes, axis) - axes];
}

PictureLayout layout_for(const Settings *settings, const Position *pos, const Scene *scene)
{
    PictureLayout layout = {.settings = *settings, .pos = pos, .shown = pos->candidates};
#if GENERAL_BUILD
    layout.board = board_for(rules_of_grid(pos), settings);
    layout.board.cited = scene->cited;
#else
    static const Rules no_clues = {.size = DIGIT_COUNT, .cell_count = CELL_COUNT};
    layout.board = board_for(&no_clues, settings);
#endif
    if (settings->style == STYLE_DIAGRAM)
        layout.shown = scene_candidates(scene, pos);
    else if (!settings->marks)
        layout.shown = scene->place;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        if (settings->digit != NO_DIGIT && digit != settings->digit)
            layout.shown.with[digit] = NO_CELLS;

    Digits digits = candidates_digits(&layout.shown, ALL_CELLS);
    bool symbols_are_digits = view_axes[settings->view][2] == 'd';
    layout.lone =
        symbols_are_digits && bits_count(digits) == 1 &&
        (settings->digit != NO_DIGIT || settings->style == STYLE_DIAGRAM || !settings->marks);
    if (settings->style == STYLE_DIAGRAM && symbols_are_digits) {
        static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        const char *letter =
            &alphabet[sizeof alphabet - 1 - (bits_count(digits) < 3 ? 3 : bits_count(digits))];

        /* By custom, the digit that a pattern eliminates is its last letter. */
        Digits eliminated = digits & candidates_digits(&scene->eliminate, ALL_CELLS);
        FOR_EACH_DIGIT (digit, digits & ~eliminated)
            layout.letters[digit] = *letter++;
        FOR_EACH_DIGIT (digit, eliminated)
            layout.letters[digit] = *letter++;
    }
    return layout;
}

int layout_square(const PictureLayout *layout, Candidate candidate)
{
    const char *axes = view_axes[layout->settings.view];
    return cell_at(coordinate(candidate, axes[0]), coordinate(candidate, axes[1]));
}

int layout_symbol(const PictureLayout *layout, Candidate candidate)
{
    return coordinate(candidate, view_axes[layout->settings.view][2]);
}

Point layout_point(const PictureLayout *layout, Candidate candidate)
{
    int cell = layout_cell(layout, layout_square(layout, candidate));
    return layout->lone ? board_centre(&layout->board, cell)
                        : board_mark(&layout->board, cell, layout_symbol(layout, candidate) + 1);
}
