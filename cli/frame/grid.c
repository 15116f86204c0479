#include "frame/grid.h"

#include "frame/puzzle.h"

#define BOLD "\033[1m"
#define FAINT "\033[2m"
#define CYAN "\033[36m"
#define BOLD_RED "\033[1;31m"
#define PLAIN "\033[0m"

static void put_cell(Text *out, int digit, bool given, bool alarming, bool colour)
{
    char shown[] = {(char)('0' + digit), '\0'};
    const char *symbol = digit ? shown : "·";
    if (colour)
        text_add(out, " %s%s" PLAIN " ",
                 alarming ? BOLD_RED
                 : given  ? BOLD
                 : digit  ? CYAN
                          : FAINT,
                 symbol);
    else
        text_add(out, alarming ? "[%s]" : " %s ", symbol);
}

void grid_draw(Text *out, const nonet_puzzle *puzzle, const char *solution, const bool alarming[81],
               bool colour)
{
    text_put(out, "┌─────────┬─────────┬─────────┐\n");
    for (int cell = 0; cell < 81; cell++) {
        if (cell > 0 && cell % 27 == 0)
            text_put(out, "├─────────┼─────────┼─────────┤\n");
        if (cell % 3 == 0)
            text_put(out, "│");
        int digit = solution ? solution[cell] - '0' : nonet_puzzle_digit(puzzle, cell);
        put_cell(out, digit, nonet_puzzle_is_given(puzzle, cell), alarming && alarming[cell],
                 colour);
        if (cell % 9 == 8)
            text_put(out, "│\n");
    }
    text_put(out, "└─────────┴─────────┴─────────┘\n");
}

void grid_draw_givens(Text *out, const char *cells, bool colour)
{
    nonet_puzzle *puzzle = puzzle_from_line(cells);
    grid_draw(out, puzzle, NULL, NULL, colour);
    nonet_puzzle_free(puzzle);
}
