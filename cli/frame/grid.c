#include "frame/grid.h"

#include "frame/puzzle.h"

#define BOLD "\033[1m"
#define FAINT "\033[2m"
#define CYAN "\033[36m"
#define BOLD_RED "\033[1;31m"
#define PLAIN "\033[0m"

enum {
    MOST_PLACES = 2 * (sizeof NONET_SYMBOLS - 2) + 1
};

static int digit_of(char symbol)
{
    return (int)strcspn(NONET_SYMBOLS, (char[]){symbol, '\0'});
}

static void put_cell(Text *out, int digit, bool given, bool alarming, bool colour)
{
    char shown[] = {NONET_SYMBOLS[digit], '\0'};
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

/* Places are counted in half cells: odd ones are cells, and even ones the gaps around them. */
typedef struct {
    const nonet_puzzle *puzzle;
    int size;
    bool row_gaps[MOST_PLACES], column_gaps[MOST_PLACES]; /* whether any border runs along it */
} Frame;

static int region_at(const Frame *frame, int y, int x)
{
    bool inside = y > 0 && y < 2 * frame->size && x > 0 && x < 2 * frame->size;
    return inside ? nonet_puzzle_region(frame->puzzle, y / 2 * frame->size + x / 2) : -1;
}

/* For a place between two cells. */
static bool is_border(const Frame *frame, int y, int x)
{
    return y % 2 ? region_at(frame, y, x - 1) != region_at(frame, y, x + 1)
                 : region_at(frame, y - 1, x) != region_at(frame, y + 1, x);
}

static const char *line_at(const Frame *frame, int y, int x)
{
    static const char *const corners[] = {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                          "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
    if (y % 2)
        return is_border(frame, y, x) ? "│" : " ";
    if (x % 2)
        return is_border(frame, y, x) ? "───" : "   ";
    int vertical = (y > 0 && is_border(frame, y - 1, x)) + 2 * is_border(frame, y + 1, x);
    int horizontal = (x > 0 && is_border(frame, y, x - 1)) + 2 * is_border(frame, y, x + 1);
    return corners[vertical + 4 * horizontal];
}

static Frame frame_of(const nonet_puzzle *puzzle)
{
    Frame frame = {.puzzle = puzzle, .size = nonet_puzzle_size(puzzle)};
    for (int gap = 0; gap <= 2 * frame.size; gap += 2) {
        for (int along = 1; along < 2 * frame.size; along += 2) {
            frame.row_gaps[gap] |= is_border(&frame, gap, along);
            frame.column_gaps[gap] |= is_border(&frame, along, gap);
        }
    }
    return frame;
}

void grid_draw(Text *out, const nonet_puzzle *puzzle, const char *solution, const bool *alarming,
               bool colour)
{
    if (nonet_puzzle_clue(puzzle, 0, &(nonet_clue){0})) {
        text_take(out, nonet_puzzle_grid(puzzle, solution, alarming, colour));
        return;
    }
    Frame frame = frame_of(puzzle);
    for (int y = 0; y <= 2 * frame.size; y++) {
        if (y % 2 == 0 && !frame.row_gaps[y])
            continue;
        for (int x = 0; x <= 2 * frame.size; x++) {
            int cell = y / 2 * frame.size + x / 2;
            if (x % 2 && y % 2)
                put_cell(out,
                         solution ? digit_of(solution[cell]) : nonet_puzzle_digit(puzzle, cell),
                         nonet_puzzle_is_given(puzzle, cell), alarming && alarming[cell], colour);
            else if (x % 2 || frame.column_gaps[x])
                text_put(out, line_at(&frame, y, x));
        }
        text_put_char(out, '\n');
    }
}

void grid_draw_givens(Text *out, const char *cells, bool colour)
{
    nonet_puzzle *puzzle = puzzle_from_line(cells);
    grid_draw(out, puzzle, NULL, NULL, colour);
    nonet_puzzle_free(puzzle);
}
