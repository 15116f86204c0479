#include "api/draw.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "api/setting.h"
#include "api/step.h"
#include "draw/board.h"
#include "formats/escape.h"

nonet_picture *nonet_picture_new(void)
{
    nonet_picture *picture = calloc(1, sizeof *picture);
    if (picture) {
        picture->settings = (Settings){.digit = NO_DIGIT,
                                       .labels = true,
                                       .arrows = MAX_ARROWS,
                                       .theme = &picture_themes[THEME_LIGHT]};
        picture->marks = MARKS_AUTO;
    }
    return picture;
}

void nonet_picture_free(nonet_picture *picture)
{
    if (picture)
        free(picture->canvas.shapes);
    free(picture);
}

nonet_status nonet_picture_set(nonet_picture *picture, const char *name, const char *value)
{
    Settings *settings = &picture->settings;
    int read = 0;
    if (strcmp(name, "style") == 0 && setting_choice(value, "grid logic diagram", &read))
        settings->style = read;
    else if (strcmp(name, "view") == 0 && setting_choice(value, "rc dc dr bp dp db", &read))
        settings->view = read;
    else if (strcmp(name, "digit") == 0 && setting_number(value, 0, MAX_SIZE, &read))
        settings->digit = read - 1;
    else if (strcmp(name, "marks") == 0 && setting_choice(value, "no yes auto", &read))
        picture->marks = read;
    else if (strcmp(name, "labels") == 0 && setting_choice(value, "no yes", &read))
        settings->labels = read;
    else if (strcmp(name, "numerals") == 0 && setting_choice(value, "numbers letters", &read))
        settings->letters = read;
    else if (strcmp(name, "layer") == 0 && setting_choice(value, "all under over", &read))
        settings->layer = read;
    else if (strcmp(name, "theme") == 0 && setting_choice(value, "light dark print", &read))
        settings->theme = &picture_themes[read];
    else if (strcmp(name, "arrows") == 0 && strcmp(value, "all") == 0)
        settings->arrows = MAX_ARROWS;
    else if (strcmp(name, "arrows") == 0 && setting_number(value, 0, MAX_ARROWS, &read))
        settings->arrows = read;
    else if (strcmp(name, "case") == 0 && setting_number(value, 0, INT_MAX, &read))
        picture->shown_case = read;
    else
        return NONET_ERROR_ARGUMENT;
    return NONET_OK;
}

nonet_status picture_start(nonet_picture *picture, Settings *settings, int size, bool is_classic,
                           bool needs_marks)
{
    picture->canvas.count = picture->arrow_count = picture->case_count = 0;
    if (!is_classic && settings->view != VIEW_RC)
        return NONET_ERROR_UNSUPPORTED;
    needs_marks |= settings->digit != NO_DIGIT || settings->view != VIEW_RC;
    settings->marks = picture->marks == MARKS_AUTO ? needs_marks : picture->marks == MARKS_YES;
    return settings->digit < size ? NONET_OK : NONET_ERROR_ARGUMENT;
}

nonet_status picture_finish(nonet_picture *picture)
{
    if (!picture->canvas.failed)
        return NONET_OK;
    picture->canvas.count = 0; /* part of a picture could pass for the whole */
    return NONET_ERROR_MEMORY;
}

static nonet_status draw_variant(nonet_picture *picture, const Variant *variant)
{
    Settings settings = picture->settings;
    nonet_status status =
        picture_start(picture, &settings, variant->rules->size, false, variant->has_marks);
    if (status != NONET_OK)
        return status;
    paint_variant(&picture->canvas, &settings, variant);
    return picture_finish(picture);
}

nonet_status nonet_picture_draw(nonet_picture *picture, const nonet_puzzle *puzzle)
{
    if (puzzle->variant)
        return draw_variant(picture, puzzle->variant);
    Scene scene;
    scene_clear(&scene);
    return picture_draw_scene(picture, &puzzle->position, &scene, picture->settings.digit,
                              puzzle->has_marks);
}

nonet_status picture_draw_scene(nonet_picture *picture, const Position *pos, const Scene *scene,
                                Digit only, bool marks)
{
    Settings settings = picture->settings;
    settings.style = STYLE_GRID;
    settings.digit = only;
    return picture_paint(picture, settings, pos, scene, marks);
}

nonet_status nonet_picture_draw_step(nonet_picture *picture, const nonet_step *step)
{
    return engine_of(step)->call_step_draw(step, picture);
}

int nonet_picture_size(const nonet_picture *picture)
{
    return picture->canvas.size;
}

int nonet_picture_grid(const nonet_picture *picture, int *left, int *top)
{
    *left = picture->canvas.origin.x;
    *top = picture->canvas.origin.y;
    return SQUARE;
}

int nonet_picture_arrows(const nonet_picture *picture)
{
    return picture->arrow_count;
}

int nonet_picture_cases(const nonet_picture *picture)
{
    return picture->case_count;
}

char *nonet_picture_svg(const nonet_picture *picture, const char *title)
{
    Text svg = {0};
    canvas_write_svg(&picture->canvas, title, &svg);
    return text_release(&svg);
}

const nonet_shape *nonet_picture_shape(const nonet_picture *picture, size_t index)
{
    return index < (size_t)picture->canvas.count ? &picture->canvas.shapes[index] : NULL;
}

char *nonet_markup_text(const char *text)
{
    Text escaped = {0};
    escape_xml(&escaped, text);
    return text_release(&escaped);
}
