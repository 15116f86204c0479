/* The saved games and game IDs of Solo, from Simon Tatham's collection. */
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

/* ---- Game IDs, such as "3x3:c1_5e7..." ---- */

/* False if the word is no ID. The game's name may come before it, as on Android. */
bool tatham_read_id(Reading *reading, Slice word);

/* An ID's two halves. The first gives NULL if it is refused, and the second false if it is damaged.
 */
Setup *tatham_read_parameters(Reading *reading, Slice parameters);
bool tatham_read_description(Setup *setup, Slice parameters, Slice description);
