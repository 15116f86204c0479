#include "api/draw.h"
#include "grid/puzzle.h"
#include "lessons/figure.h"
#include "lessons/lesson.h"
#include "lessons/sketch.h"

const char *nonet_lesson_id(size_t index)
{
    Lesson lesson;
    return lesson_at(index, &lesson) ? lesson_id(&lesson) : NULL;
}

static void write_variant(Text *out, Slice board)
{
    nonet_puzzle *puzzle;
    nonet_puzzle_parse(board.chars, board.length, &puzzle, NULL);
    char *grid = puzzle ? nonet_puzzle_grid(puzzle, NULL, NULL, false) : NULL;
    text_put(out, grid ? grid : "");
    out->failed |= !grid;
    nonet_free(grid);
    nonet_puzzle_free(puzzle);
}

char *nonet_lesson_text(const char *id)
{
    Lesson lesson;
    if (!lesson_teaching(technique_row(id), &lesson))
        return NULL;
    Text text = {0};
    lesson_write_text(&text, &lesson, write_variant);
    return text_release(&text);
}

char *nonet_lesson_json(const char *id)
{
    Lesson lesson;
    if (!lesson_teaching(technique_row(id), &lesson))
        return NULL;
    Text json = {0};
    lesson_write_json(&json, &lesson);
    return text_release(&json);
}

static nonet_status draw_sketch(nonet_picture *picture, const Frame *frame)
{
    nonet_puzzle *puzzle;
    nonet_status status =
        nonet_puzzle_parse(frame->board.chars, frame->board.length, &puzzle, NULL);
    Settings settings = picture->settings;
    if (status == NONET_OK)
        status = picture_start(picture, &settings, DIGIT_COUNT, false, false);
    if (status == NONET_OK) {
        Sketch sketch = sketch_of(frame, puzzle->variant->rules);
        paint_sketch(&picture->canvas, settings, puzzle->variant, &sketch);
        status = picture_finish(picture);
    }
    nonet_puzzle_free(puzzle);
    return status;
}

nonet_status nonet_picture_draw_lesson(nonet_picture *picture, const char *id, int frame)
{
    Lesson lesson;
    if (frame < 1 || !lesson_teaching(technique_row(id), &lesson))
        return NONET_ERROR_ARGUMENT;
    Block block = {.rest = lesson.body};
    while (block.frame_count < frame)
        if (!block_next(&block))
            return NONET_ERROR_ARGUMENT;
    if (block.frame.is_variant)
        return draw_sketch(picture, &block.frame);
    Figure figure;
    figure_of(&figure, &block.frame);
    Position shown = figure_position(&figure);
    return picture_draw_scene(picture, &shown, &figure.scene, figure.digit,
                              !candidates_empty(&shown.candidates));
}
