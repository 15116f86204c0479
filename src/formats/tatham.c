#include "formats/tatham.h"

#include <stdio.h>

#include "formats/setup.h"

enum {
    KEY_WIDTH = 8
};

/* The number, or 0 for none, replaces the cell's entry and notes. */
static void enter(TathamSave *save, int cell, int number)
{
    save->entries[cell] = (uint8_t)number;
    save->notes[cell] = 0;
}

/* "R3,0,7" enters 7 at r1c4, and "P3,0,7" pencils it in or rubs it out; 0 clears the cell. "M"
 * pencils in everything, and "S1,2,..." is the whole solution. */
static bool play_move(TathamSave *save, int size, Slice move)
{
    char kind = slice_at(move, 0);
    move = slice_from(move, 1);
    if (kind == 'M' || kind == 'S') {
        for (int cell = 0; cell < size * size; cell++) {
            save->notes[cell] = save->entries[cell] ? 0 : digits_up_to(size);
            int32_t number = kind == 'S' ? slice_number(slice_cut(&move, ',')) : 0;
            if (number > 0 && number <= size)
                enter(save, cell, number);
        }
        return true;
    }
    int32_t column = slice_number(slice_cut(&move, ',')), row = slice_number(slice_cut(&move, ','));
    int32_t number = slice_number(move);
    if (!char_is_in(kind, "PR") || row < 0 || row >= size || column < 0 || column >= size ||
        number < 0 || number > size)
        return false;
    if (kind == 'P' && number)
        save->notes[row * size + column] ^= digit_set_of(number);
    else
        enter(save, row * size + column, number);
    return true;
}

static bool take_description(TathamSave *save, Slice description)
{
    Slice parameters = slice_of(*save->parameters ? save->parameters : "3x3");
    Setup *setup = tatham_read_parameters(&save->reading, parameters);
    return !setup || tatham_read_description(setup, parameters, description);
}

/* False if it is damaged. */
static bool take_record(TathamSave *save, Slice key, Slice value)
{
    bool is_sound = save->reading.kind != NONET_RECORD_ERROR;
    if (slice_is(key, "nstates")) {
        save->state_count = slice_number(value);
    } else if (slice_is(key, "statepos")) {
        save->current_state = slice_number(value);
        save->states_read = 1;
    } else if (slice_is_any(key, "move solve restart")) {
        if (++save->states_read > save->current_state || !is_sound)
            return true;
        if (!slice_is(key, "restart"))
            return save->reading.has_setup &&
                   play_move(save, save->reading.setup->rules->size, value);
        for (int cell = 0; cell < MAX_GRID_CELLS; cell++)
            enter(save, cell, 0);
    } else if (is_sound && slice_is(key, "game") && !slice_is(value, "solo")) {
        reading_refuse(&save->reading, "this is a save of %.*s, not of Solo",
                       (int)slice_head(value, DIGIT_COUNT).length, value.chars);
    } else if (is_sound && slice_is(key, "cparams")) {
        snprintf(save->parameters, sizeof save->parameters, "%.*s",
                 (int)slice_head(value, sizeof save->parameters).length, value.chars);
    } else if (is_sound && slice_is(key, "desc")) {
        return take_description(save, value);
    }
    return true;
}

void tatham_close(TathamSave *save, Records *records)
{
    if (!save->first_line)
        return;
    Reading *reading = &save->reading;
    if (reading->has_setup && save->states_read && save->states_read == save->state_count) {
        for (int cell = 0; cell < reading->setup->rules->cell_count; cell++) {
            setup_enter(reading->setup, cell, save->entries[cell]);
            setup_note(reading->setup, cell, save->notes[cell]);
        }
        setup_accept(reading->setup, LAYOUT_LINK);
    } else if (reading->kind != NONET_RECORD_ERROR) {
        reading_refuse(reading, "the Solo save is cut short");
    }
    records_add(records, reading, save->first_line);
    reading_free(reading);
    *save = (TathamSave){0};
}

/* A record is "KEY     :length:value". */
bool tatham_take_line(TathamSave *save, Records *records, Slice line, uint64_t number)
{
    if (tatham_starts_save(line))
        save->first_line = number;
    if (!save->first_line)
        return false;
    line = slice_trim(line);
    if (!line.length)
        return true;
    Slice key = slice_cut(&line, ':');
    int32_t length = slice_number(slice_cut(&line, ':'));
    if (key.length > KEY_WIDTH || length < 0) {
        tatham_close(save, records);
        return false;
    }
    if (!take_record(save, slice_trim(key), line))
        reading_refuse(&save->reading, "the Solo save has a damaged %.*s",
                       (int)slice_trim(key).length, key.chars);
    if (save->states_read && save->states_read >= save->state_count)
        tatham_close(save, records);
    return true;
}
