#include <nonet.h>
#include <string.h>

#include "api/variant.h"
#include "draw/text_board.h"

char *nonet_puzzle_grid(const nonet_puzzle *puzzle, const char *solution, const bool *marked,
                        bool ansi)
{
    const Rules *rules = puzzle->variant ? rules_retain(puzzle->variant->rules) : rules_new(9);
    if (!rules)
        return NULL;
    TextCell cells[MAX_GRID_CELLS];
    for (int cell = 0; cell < rules->cell_count; cell++) {
        int digit = nonet_puzzle_digit(puzzle, cell);
        const char *symbol = solution && *solution ? strchr(NONET_SYMBOLS, *solution++) : NULL;
        cells[cell] = (TextCell){
            (uint8_t)(symbol ? sizeof NONET_SYMBOLS - 1 - strlen(symbol) : (size_t)digit),
            nonet_puzzle_is_given(puzzle, cell), marked && marked[cell]};
    }
    Text grid = {0};
    write_text_board(&grid, rules, cells, ansi);
    rules_release(rules);
    return text_release(&grid);
}
