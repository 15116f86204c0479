/* Solo's game IDs. */
#include "formats/tatham.h"

#include "formats/cell_groups.h"
#include "formats/setup.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyz"

enum {
    SHORTEST_GRID = 5, /* characters of a 4x4's description */
    LONGEST_RUN_OF_EDGES = 25
};

static int32_t take_number(Slice *text)
{
    Slice numerals = slice_head(*text, slice_span(*text, NUMERALS));
    *text = slice_from(*text, numerals.length);
    return slice_number(numerals);
}

/* The box's sides, and then letters: x, j and k for rules, and others for symmetry and level. */
typedef struct {
    int size, box_height; /* a size of 0 is none that is possible */
    bool is_jigsaw, is_killer, has_diagonals;
} Parameters;

static Parameters parameters_of(Slice text)
{
    int32_t height = take_number(&text), width = height;
    bool has_width = char_is_digit(slice_at(text, 1)) && slice_skip(&text, "x");
    bool is_jigsaw = slice_has(text, 'j');
    if (has_width || is_jigsaw)
        width = has_width ? take_number(&text) : 1;
    bool is_possible = height >= 2 && height <= 2 * MAX_SIZE && width >= (is_jigsaw ? 1 : 2) &&
                       width <= 2 * MAX_SIZE;
    return (Parameters){is_possible ? height * width : 0, height, is_jigsaw, slice_has(text, 'k'),
                        slice_has(text, 'x')};
}

Setup *tatham_read_parameters(Reading *reading, Slice parameters)
{
    Parameters game = parameters_of(parameters);
    if (!game.size) {
        reading_refuse(reading, "the Solo game has no possible size");
        return NULL;
    }
    Setup *setup = setup_start(reading, game.size);
    if (!setup)
        return NULL;
    rules_set_boxes(setup->rules, game.box_height);
    if (game.has_diagonals)
        setup_add_diagonals(setup);
    return setup;
}

/* A letter is a run of blanks, from a for 1 to z for 26, and '_' parts two numbers. */
static bool read_numbers(Slice text, int *numbers, int cell_count, int largest)
{
    memset(numbers, 0, (size_t)cell_count * sizeof *numbers);
    int count = 0;
    while (text.length && count <= cell_count) {
        char c = text.chars[0];
        if (char_is_digit(c)) {
            int32_t number = take_number(&text);
            if (number < 0 || number > largest || count == cell_count)
                return false;
            numbers[count++] = number;
            continue;
        }
        if (!char_is_in(c, LETTERS "_"))
            return false;
        count += c == '_' ? 0 : c - 'a' + 1;
        text = slice_from(text, 1);
    }
    return count == cell_count;
}

/* The edges within rows come first, and then those within columns. A letter is a run of open ones
 * and a wall, but for z, which has no wall after it. */
static bool read_walls(Slice text, int *labels, int size, int run_of_z)
{
    int edge = 0, half = size * (size - 1);
    groups_start(labels, size * size);
    for (size_t i = 0; i < text.length; i++) {
        char c = text.chars[i];
        if (!char_is_in(c, LETTERS "_"))
            return false;
        for (int open = c == '_' ? 0 : c == 'z' ? run_of_z : c - 'a' + 1; open > 0; open--) {
            if (edge >= 2 * half)
                return false;
            int line = edge % half / (size - 1), along = edge % (size - 1);
            int cell = edge < half ? line * size + along : along * size + line;
            groups_join(labels, size * size, cell, cell + (edge++ < half ? 1 : size));
        }
        edge += c != 'z';
    }
    return edge == 2 * half + 1;
}

/* Solo has written z for 25 edges and read it as 26. Only one of those can fit. */
static bool read_groups(Slice text, int *labels, int size)
{
    return read_walls(text, labels, size, LONGEST_RUN_OF_EDGES) ||
           read_walls(text, labels, size, LONGEST_RUN_OF_EDGES + 1);
}

bool tatham_read_description(Setup *setup, Slice parameters, Slice description)
{
    Parameters game = parameters_of(parameters);
    int size = game.size, numbers[MAX_GRID_CELLS], labels[MAX_GRID_CELLS];
    if (!read_numbers(slice_cut(&description, ','), numbers, size * size, size))
        return false;
    for (int cell = 0; cell < size * size; cell++)
        setup_give(setup, cell, numbers[cell]);
    if (game.is_jigsaw) {
        if (!read_groups(slice_cut(&description, ','), labels, size))
            return false;
        setup_regions(setup, labels);
    }
    if (game.is_killer) {
        if (!read_groups(slice_cut(&description, ','), labels, size) ||
            !read_numbers(slice_cut(&description, ','), numbers, size * size, MAX_CLUE_VALUE))
            return false;
        setup_add_cages(setup, labels, numbers);
    }
    return !description.length;
}

static bool has_all_givens(Slice parameters, Slice description)
{
    int size = parameters_of(parameters).size, numbers[MAX_GRID_CELLS];
    return size >= MIN_SIZE && size <= MAX_SIZE &&
           read_numbers(slice_cut(&description, ','), numbers, size * size, size);
}

bool tatham_read_id(Reading *reading, Slice word)
{
    slice_skip(&word, "sgtpuzzles:");
    slice_skip(&word, "solo:");
    Slice parameters = slice_head(word, slice_span(word, NUMERALS LETTERS));
    Slice description = slice_from(word, parameters.length + 1);
    if (description.length < SHORTEST_GRID || !char_is_digit(word.chars[0]))
        return false;
    char joint = slice_at(word, parameters.length);
    bool is_sound = joint == ':' && has_all_givens(parameters, description);

    /* Anything less is likelier a puzzle's number, or a title. */
    Slice letters = slice_from(parameters, 1 + char_is_numeral(slice_at(parameters, 1)));
    bool has_shape = slice_starts(letters, "j") ||
                     (slice_starts(letters, "x") && char_is_digit(slice_at(letters, 1)));
    if (!(has_shape &&
          (is_sound || letters.length + 1 == parameters.length || letters.chars[0] == 'j')) &&
        !(is_sound && word.chars[0] == '3'))
        return false;
    if (joint == '#' && slice_is_all(description, NUMERALS))
        return reading_refuse(reading, "this is only the seed of a Solo game; copy its game ID, "
                                       "which has a colon");
    bool is_plain_line =
        description.length == CELL_COUNT && slice_is_all(description, CELL_SYMBOLS);
    if (joint != ':' || !slice_is_all(description, NUMERALS LETTERS "_,") ||
        (!is_sound && (is_plain_line || !slice_count(description, NUMERALS))))
        return false;
    Setup *setup = tatham_read_parameters(reading, parameters);
    if (setup && !tatham_read_description(setup, parameters, description))
        setup_refuse(setup, "the Solo game ID is damaged or cut short");
    return setup_accept(setup, LAYOUT_LINK);
}
