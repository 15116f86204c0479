/* A step's grid for the forums cannot tell true from false, one colour from the other or a given
 * from a solved cell. A lesson's cases need all three, so its boards have signs of their own. */
#include <stdio.h>

#include "lessons/figure.h"
#include "lessons/lesson.h"

static const char key[] =
    "On the boards, =4 is given, +4 was solved, and other digits are still possible. [4] is true "
    "and -4 is false; (4) is a circle and <4> a square; 4! is one to watch; * marks the pattern.";

typedef struct {
    char chars[48];
} CellText;

static void add_to_cell(CellText *text, const char *before, Digit digit, const char *after)
{
    size_t length = strlen(text->chars);
    snprintf(text->chars + length, sizeof text->chars - length, "%s%.0d%s", before, digit + 1,
             after);
}

static bool is_false(const Scene *scene, Candidate candidate)
{
    return scene->marks[candidate] == MARK_OFF || candidates_has(&scene->eliminate, candidate);
}

static void add_candidate(CellText *text, const Figure *figure, Candidate candidate)
{
    const Scene *scene = &figure->scene;
    Mark mark = scene->marks[candidate];
    Digit digit = candidate_digit(candidate);
    if (mark == MARK_ON || mark == MARK_ASSUMED || candidates_has(&scene->place, candidate))
        add_to_cell(text, "[", digit, "]");
    else if (mark == MARK_COLOR)
        add_to_cell(text, scene->colors[candidate] ? "<" : "(", digit,
                    scene->colors[candidate] ? ">" : ")");
    else if (mark != MARK_NONE ||
             (!figure->bare && (figure->digit == NO_DIGIT || figure->digit == digit)))
        add_to_cell(text, "", digit, mark == MARK_GUARDIAN ? "!" : "");
}

static CellText cell_text(const Figure *figure, Cell cell)
{
    const Position *pos = &figure->position;
    const Scene *scene = &figure->scene;
    CellText text = {""};
    Digit value = pos->value[cell];
    if (value != NO_DIGIT && (figure->digit == NO_DIGIT || figure->digit == value))
        add_to_cell(&text, cells_has(pos->givens, cell) ? "=" : "+", value, "");

    bool starred =
        scene->tints[cell] != NO_TINT || candidates_digits(&scene->blockers, cell_bit(cell)) != 0;
    Digits struck = 0;
    FOR_EACH_DIGIT (digit, pos->digits[cell]) {
        Candidate candidate = candidate_at(cell, digit);
        starred |= scene->marks[candidate] == MARK_MEMBER;
        if (is_false(scene, candidate))
            struck |= digit_bit(digit);
        else
            add_candidate(&text, figure, candidate);
    }
    FOR_EACH_DIGIT (digit, struck)
        add_to_cell(&text, digit == bits_first(struck) ? "-" : "", digit, "");
    add_to_cell(&text, *text.chars ? "" : ".", NO_DIGIT, starred ? "*" : "");
    return text;
}

static void write_rule(Text *out, const int widths[9])
{
    text_put(out, "    ");
    for (int column = 0; column < 9; column++)
        text_add(out, "%s%.*s", column % 3 ? "" : "+-", widths[column] + 1, "--------------------");
    text_put(out, "+\n");
}

static void write_board(Text *out, const Figure *figure)
{
    CellText cells[CELL_COUNT];
    int widths[9] = {2, 2, 2, 2, 2, 2, 2, 2, 2};
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        cells[cell] = cell_text(figure, cell);
        if ((int)strlen(cells[cell].chars) > widths[cell_column(cell)])
            widths[cell_column(cell)] = (int)strlen(cells[cell].chars);
    }
    text_put(out, "    ");
    for (int column = 0; column < 9; column++)
        text_add(out, "%sc%-*d", column % 3 ? "" : "  ", column < 8 ? widths[column] : 1,
                 column + 1);
    text_put(out, "\n");
    for (int row = 0; row < 9; row++) {
        if (row % 3 == 0)
            write_rule(out, widths);
        text_add(out, " r%d ", row + 1);
        for (int column = 0; column < 9; column++)
            text_add(out, "%s%-*s ", column % 3 ? "" : "| ", widths[column],
                     cells[cell_at(row, column)].chars);
        text_put(out, "|\n");
    }
    write_rule(out, widths);
}

static void write_frame(Text *out, const Frame *frame)
{
    Figure figure;
    figure_of(&figure, frame);
    write_board(out, &figure);
    Clause clauses[MAX_CLAUSES];
    int count = frame_clauses(frame, clauses);
    for (int i = 0; i < count; i++)
        if (slice_is_any(clauses[i].verb, "join chain"))
            text_add(out, "    %.*s\n", (int)clauses[i].object.length, clauses[i].object.chars);
}

/* A variant's board has no room for marks, and its captions name them all. So it comes once. */
static void write_sketch(Text *out, const Frame *frame, void (*write_variant)(Text *, Slice))
{
    Text board = {0};
    write_variant(&board, frame->board);
    for (Slice lines = slice_of_text(&board); lines.length;) {
        Slice line = slice_cut(&lines, '\n');
        text_add(out, "  %.*s\n", (int)line.length, line.chars);
    }
    out->failed |= board.failed;
    text_free(&board);
}

void lesson_write_text(Text *out, const Lesson *lesson, void (*write_variant)(Text *, Slice board))
{
    Slice ids = lesson->teaches;
    text_add(out, "Lesson: %.*s\n", (int)lesson->title.length, lesson->title.chars);
    if (technique_take(&ids) < TECHNIQUE_COUNT)
        text_add(out, "\n%s\n", key);
    for (Block block = {.rest = lesson->body}; block_next(&block);) {
        text_put(out, "\n");
        if (block.kind == BLOCK_FRAME && !block.frame.is_variant)
            write_frame(out, &block.frame);
        else if (block.kind == BLOCK_FRAME && block.opens_figure)
            write_sketch(out, &block.frame, write_variant);
        text_put(out, block.kind == BLOCK_HEADING ? "# " : block.kind == BLOCK_ITEM ? "- " : "");
        block_write_words(out, &block);
        text_put(out, "\n");
    }
}
