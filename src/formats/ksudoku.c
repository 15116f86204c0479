#include "formats/ksudoku.h"

/* KSudoku counts its cells down the columns. */
static Cell cell_of(int index)
{
    return cell_at(index % DIGIT_COUNT, index / DIGIT_COUNT);
}

static bool refuse_graph(Reading *reading, const Node *graph)
{
    Slice type = node_text(node_member(graph, "type"));
    Slice kind = node_text(node_member(graph, "specific-type"));
    int32_t side = slice_number(node_text(node_member(graph, "order")));
    if (kind.length && !slice_is(kind, "plain"))
        return reading_refuse_rule(reading, kind.chars);
    if (type.length && !slice_is(type, "sudoku"))
        return reading_refuse_rule(reading,
                                   slice_is(type, "custom") ? "its own shape" : type.chars);
    return side > 0 && side != DIGIT_COUNT && reading_refuse_size(reading, side);
}

/* '_' is a blank, and 'b' to 'j' are 1 to 9. The parser may have cut the text into pieces. */
static bool read_givens(Game *game, const Node *values)
{
    int count = 0;
    FOR_EACH_MEMBER (piece, values) {
        for (Slice text = slice_trim(node_text(piece)); text.length; text = slice_from(text, 1)) {
            if (count == CELL_COUNT || !char_is_in(text.chars[0], "_bcdefghij"))
                return false;
            game->givens[cell_of(count++)] =
                text.chars[0] == '_' ? '.' : digit_char(text.chars[0] - 'b');
        }
    }
    return count == CELL_COUNT;
}

/* An event replaces all that its cell holds, with a value or with a flag for each pencil mark. */
static bool replay(Game *game, const Node *event)
{
    if (!slice_is(node_name(event), "simple-event")) {
        FOR_EACH_MEMBER (part, event)
            if (!replay(game, part))
                return false;
        return true;
    }
    int32_t index = slice_number(node_text(node_member(event, "index")));
    Slice flags = node_text(node_member(event, "markers"));
    int32_t value = flags.length ? 0 : slice_number(node_text(node_member(event, "value")));
    if (index < 0 || index >= CELL_COUNT || value < 0 || value > DIGIT_COUNT)
        return false;
    Cell cell = cell_of(index);
    game_enter(game, cell, value);
    if (node_is_set(node_member(event, "given"))) /* of a puzzle that is being typed in */
        game->givens[cell] = game->entries[cell];
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        if (slice_at(flags, (size_t)digit) == '1')
            game->notes[cell] |= digit_bit(digit);
    return true;
}

void ksudoku_read_game(Reading *reading, const Node *element)
{
    const Node *puzzle = node_member(element, "puzzle");
    Game game = {0};
    if (refuse_graph(reading, node_member(puzzle, "graph")))
        return;
    if (!read_givens(&game, node_member(puzzle, "values")))
        reading_refuse(reading, "KSudoku's values are not 81 cells");
    else if (!replay(&game, node_member(element, "history")))
        reading_refuse(reading, "KSudoku's history has a move that cannot be made");
    else
        draft_from_game(&reading->draft, &game);
}
