#include "formats/tatham.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyz"

enum {
    KEY_WIDTH = 8,
    SHORTEST_GRID = 5 /* characters of a 4x4's description */
};

static int32_t take_number(Slice *text)
{
    Slice numerals = slice_head(*text, slice_span(*text, NUMERALS));
    *text = slice_from(*text, numerals.length);
    return slice_number(numerals);
}

/* The box's sides, and then letters: x, j and k for rules, and others for symmetry and level. */
static bool refuse_parameters(Reading *reading, Slice parameters)
{
    int32_t width = take_number(&parameters), height = width;
    bool has_height = char_is_digit(slice_at(parameters, 1)) && slice_skip(&parameters, "x");
    if (has_height)
        height = take_number(&parameters);
    if (slice_has(parameters, 'j'))
        return reading_refuse_rule(reading, "jigsaw regions");
    if (slice_has(parameters, 'k'))
        return reading_refuse_rule(reading, "cages");
    if (slice_has(parameters, 'x'))
        return reading_refuse_rule(reading, "diagonals");
    if (width < 2 || height < 2 || width > LARGEST_SIDE || height > LARGEST_SIDE)
        return reading_refuse(reading, "the Solo game has no possible size");
    return width * height != DIGIT_COUNT && reading_refuse_size(reading, width * height);
}

/* A letter is a run of blanks, from a for 1 to z for 26, and '_' parts two numbers. */
static bool read_givens(char givens[CELL_COUNT], Slice description)
{
    memset(givens, '.', CELL_COUNT);
    size_t count = 0;
    for (size_t i = 0; i < description.length; i++) {
        char c = description.chars[i];
        if (char_is_in(c, LETTERS))
            count += (size_t)(c - 'a' + 1);
        else if (char_is_digit(c) && !char_is_numeral(slice_at(description, i + 1)) &&
                 count < CELL_COUNT)
            givens[count++] = c;
        else if (c != '_')
            return false;
    }
    return count == CELL_COUNT;
}

bool tatham_read_id(Reading *reading, Slice word)
{
    slice_skip(&word, "sgtpuzzles:");
    slice_skip(&word, "solo:");
    Slice parameters = slice_head(word, slice_span(word, NUMERALS LETTERS));
    Slice description = slice_from(word, parameters.length + 1);
    char joint = slice_at(word, parameters.length), givens[CELL_COUNT];
    bool is_sound = joint == ':' && read_givens(givens, description);

    /* Anything less is likelier a puzzle's number, or a title. */
    bool has_shape = char_is_digit(slice_at(parameters, 0)) &&
                     (slice_at(parameters, 1) == 'j' ||
                      (slice_at(parameters, 1) == 'x' && char_is_digit(slice_at(parameters, 2))));
    if (description.length < SHORTEST_GRID || !(has_shape || (is_sound && word.chars[0] == '3')))
        return false;
    if (joint == '#' && slice_is_all(description, NUMERALS))
        return reading_refuse(reading, "this is only the seed of a Solo game; copy its game ID, "
                                       "which has a colon");
    bool is_plain_line =
        description.length == CELL_COUNT && slice_is_all(description, CELL_SYMBOLS);
    if (joint != ':' || !slice_is_all(description, NUMERALS LETTERS "_,") ||
        (!is_sound && (is_plain_line || !slice_count(description, NUMERALS))))
        return false;
    if (refuse_parameters(reading, parameters))
        return true;
    if (!is_sound)
        return reading_refuse(reading, "the Solo game ID is damaged or cut short");
    return reading_accept_cells(reading, givens, LAYOUT_LINK);
}

/* "R3,0,7" enters 7 at r1c4, and "P3,0,7" pencils it in or rubs it out; 0 clears the cell. "M"
 * pencils in everything, and "S1,2,..." is the whole solution. */
static bool play_move(Game *game, Slice move)
{
    char kind = slice_at(move, 0);
    move = slice_from(move, 1);
    if (kind == 'M' || kind == 'S') {
        for (Cell cell = 0; cell < CELL_COUNT; cell++) {
            game->notes[cell] = game->entries[cell] ? 0 : ALL_DIGITS;
            if (kind == 'S')
                game->entries[cell] = slice_at(slice_cut(&move, ','), 0);
        }
        return true;
    }
    Slice column = slice_cut(&move, ','), row = slice_cut(&move, ',');
    int32_t number = slice_number(move);
    Cell cell;
    if (!char_is_in(kind, "PR") || !draft_cell_named(row, column, &cell) || number < 0 ||
        number > DIGIT_COUNT)
        return false;
    if (kind == 'P' && number)
        game->notes[cell] ^= digit_bit(number - 1);
    else
        game_enter(game, cell, number);
    return true;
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
            return play_move(&save->game, value);
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            game_enter(&save->game, cell, 0);
    } else if (is_sound && slice_is(key, "game") && !slice_is(value, "solo")) {
        reading_refuse(&save->reading, "this is a save of %.*s, not of Solo",
                       (int)slice_head(value, DIGIT_COUNT).length, value.chars);
    } else if (is_sound && slice_is(key, "cparams")) {
        refuse_parameters(&save->reading, value);
    } else if (is_sound && slice_is(key, "desc")) {
        save->has_givens = read_givens(save->game.givens, value);
        return save->has_givens;
    }
    return true;
}

void tatham_close(TathamSave *save, Records *records)
{
    if (!save->first_line)
        return;
    Reading *reading = &save->reading;
    if (reading->kind != NONET_RECORD_ERROR) {
        draft_from_game(&reading->draft, &save->game);
        if (save->has_givens && save->states_read && save->states_read == save->state_count)
            reading_accept(reading, LAYOUT_LINK);
        else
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
