/* Solo, from Simon Tatham's collection: its game IDs, such as "3x3:c1_5e7...", and its saves. */
#pragma once

#include "formats/reading.h"

/* False if the word is no ID. The game's name may come before it, as on Android. */
bool tatham_read_id(Reading *reading, Slice word);

/* A save is a record a line. It holds the ID's two halves, and then every move, undone or not. */
typedef struct {
    uint64_t first_line; /* 0 outside a save */
    Reading reading;
    Game game;
    bool has_givens;
    int32_t state_count, current_state, states_read;
} TathamSave;

static inline bool tatham_starts_save(Slice line)
{
    return slice_at(line, 0) == 'S' && slice_starts(line, "savefile:41:");
}

/* False if the line is no part of a save. The records get the game after its last line. */
bool tatham_take_line(TathamSave *save, Records *records, Slice line, uint64_t number);

/* A save that is still open has been cut short. */
void tatham_close(TathamSave *save, Records *records);
