#include "api/draw.h"
#include "lessons/figure.h"
#include "lessons/write.h"

const char *nonet_lesson_id(size_t index)
{
    Lesson lesson;
    return lesson_at(index, &lesson) ? lesson_id(&lesson) : NULL;
}

static char *written(const char *id, void (*write)(Text *, const Lesson *))
{
    Lesson lesson;
    if (!lesson_teaching(technique_with_id(id), &lesson))
        return NULL;
    Text text = {0};
    write(&text, &lesson);
    return text_release(&text);
}

char *nonet_lesson_text(const char *id)
{
    return written(id, lesson_write_text);
}

char *nonet_lesson_json(const char *id)
{
    return written(id, lesson_write_json);
}

nonet_status nonet_picture_draw_lesson(nonet_picture *picture, const char *id, int frame)
{
    Lesson lesson;
    if (frame < 1 || !lesson_teaching(technique_with_id(id), &lesson))
        return NONET_ERROR_ARGUMENT;
    Block block = {.rest = lesson.body};
    while (block.frame_count < frame)
        if (!block_next(&block))
            return NONET_ERROR_ARGUMENT;
    Figure figure;
    figure_of(&figure, &block.frame);
    Position shown = figure_position(&figure);
    return picture_draw_scene(picture, &shown, &figure.scene, figure.digit,
                              !candidates_empty(&shown.candidates));
}
