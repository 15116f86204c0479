/* Reading a photo. */
#include "tests/hardening/scenarios/scenario.h"
#include "tests/photo/page.h"

enum {
    SIDE = 250
};

bool set_photo(Stage *stage)
{
    if (stage->variant > 0)
        return false;
    Page page = {EASY_PUZZLE, SIDE, SIDE, .cell_width = 20, .degrees = 20};
    stage->text = (char *)page_draw(&page);
    return true;
}

void read_photo(Run *run, const Stage *stage)
{
    nonet_puzzle *puzzle;
    nonet_photo_reading reading;
    char *message;
    if (succeeds(run, nonet_puzzle_from_pixels((const uint8_t *)stage->text, SIDE, SIDE, 3,
                                               stage->options, &puzzle, &reading, &message))) {
        note_puzzle(run, puzzle);
        note_text(run, message);
        note(run, "%llx", (unsigned long long)hash_bytes(0, reading.confidence, 81));
    }
    nonet_puzzle_free(puzzle);
    nonet_free(message);
}
