#include "formats/libresudoku.h"

#include <stdlib.h>

#include "formats/puzzle_line.h"

/* A game has the uid of its board. */
typedef struct {
    const char *uid;
    const Node *object;
} SavedGame;

static SavedGame with_uid(const Node *object)
{
    return (SavedGame){node_text(node_member(object, "uid")).chars, object};
}

static int by_uid(const void *a, const void *b)
{
    return strcmp(((const SavedGame *)a)->uid, ((const SavedGame *)b)->uid);
}

/* Each note is "row,column,digit;", with rows and columns from 0. */
static bool read_play(Draft *draft, const Node *saved)
{
    Slice cells = node_text(node_member(saved, "currentboard"));
    if (cells.length != CELL_COUNT || !slice_is_all(cells, CELL_SYMBOLS))
        return false;
    Game game = {0};
    memcpy(game.givens, draft->givens, CELL_COUNT);
    memcpy(game.entries, cells.chars, CELL_COUNT);
    Slice notes = node_text(node_member(saved, "notes"));
    for (Slice note; (note = slice_token(&notes, ";")).length;) {
        Slice row = slice_cut(&note, ','), column = slice_cut(&note, ',');
        Cell cell;
        if (!draft_cell_named(row, column, &cell))
            return false;
        game.notes[cell] |= draft_digits_of(note);
    }
    draft_from_game(draft, &game);
    return true;
}

static void read_board(const DocumentSink *sink, const Node *board, const SavedGame *saved)
{
    Reading *reading = sink->reading;
    Slice givens = node_text(node_member(board, "initialboard"));
    if (slice_starts(node_text(node_member(board, "type")), "killer"))
        reading_refuse_rule(reading, "cages");
    else if (!puzzle_line_read_field(reading, givens, &sink->records->rules))
        reading_refuse(reading, "the board is not 81 cells");
    else if (reading->kind == NONET_RECORD_PUZZLE && saved &&
             !read_play(&reading->draft, saved->object))
        reading_refuse(reading, "the saved game of board %.20s is damaged", saved->uid);
    document_emit(sink, NULL);
}

bool libresudoku_read(const DocumentSink *sink, const Node *root)
{
    const Node *boards = node_member(root, "boards"), *games = node_member(root, "savedgames");
    if (!node_member(node_first(boards), "initialboard"))
        return false;
    SavedGame *index = calloc((games ? games->count : 0) + 1, sizeof *index);
    sink->records->queue.failed |= !index;
    if (!index)
        return true;
    size_t count = 0;
    FOR_EACH_MEMBER (game, games)
        index[count++] = with_uid(game);
    qsort(index, count, sizeof *index, by_uid);
    FOR_EACH_MEMBER (board, boards) {
        SavedGame sought = with_uid(board);
        read_board(sink, board, bsearch(&sought, index, count, sizeof *index, by_uid));
    }
    free(index);
    return true;
}
