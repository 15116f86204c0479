/* The saved games of Solo, from Simon Tatham's collection. */
#pragma once

#include "formats/reading.h"

/* A save is a record a line. It holds a game ID's two halves, and then every move, undone or not.
 */
typedef struct {
    uint64_t first_line; /* 0 outside a save */
    Reading reading;
    char parameters[32];
    uint8_t entries[MAX_SIZE * MAX_SIZE];
    uint32_t notes[MAX_SIZE * MAX_SIZE];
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
