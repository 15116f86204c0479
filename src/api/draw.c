#include "api/draw.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "api/setting.h"
#include "api/step.h"
#include "draw/board.h"
#include "draw/layout.h"
#include "draw/terminal.h"
#include "formats/escape.h"
#include "path/blockers.h"
#include "proof/proof.h"

typedef enum {
    MARKS_NO,
    MARKS_YES,
    MARKS_AUTO
} Marks;

struct nonet_picture {
    Settings settings;
    Marks marks;
    int shown_case;
    Scene scene;
    Canvas canvas;
};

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
    else if (strcmp(name, "symbols") == 0 && setting_choice(value, "numbers letters", &read))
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

static bool shows_marks(const nonet_picture *picture, const Settings *settings, bool needs_marks)
{
    needs_marks |= settings->digit != NO_DIGIT || settings->view != VIEW_RC;
    return picture->marks == MARKS_AUTO ? needs_marks : picture->marks == MARKS_YES;
}

/* Part of a picture could pass for the whole, so a failure leaves none. */
static nonet_status abandon(nonet_picture *picture, nonet_status status)
{
    picture->canvas.count = 0;
    return status;
}

static nonet_status paint(nonet_picture *picture, Settings settings, const Position *pos,
                          bool needs_marks)
{
    if (settings.digit >= DIGIT_COUNT)
        return abandon(picture, NONET_ERROR_ARGUMENT);
    settings.marks = shows_marks(picture, &settings, needs_marks);
    paint_picture(&picture->canvas, &settings, pos, &picture->scene);
    return picture->canvas.failed ? abandon(picture, NONET_ERROR_MEMORY) : NONET_OK;
}

static nonet_status draw_variant(nonet_picture *picture, const nonet_puzzle *puzzle)
{
    Settings settings = picture->settings;
    if (settings.view != VIEW_RC)
        return abandon(picture, NONET_ERROR_UNSUPPORTED);
    if (settings.digit >= nonet_puzzle_size(puzzle))
        return abandon(picture, NONET_ERROR_ARGUMENT);
    settings.marks = shows_marks(picture, &settings, nonet_puzzle_has_marks(puzzle));
    paint_variant(&picture->canvas, &settings, puzzle->variant);
    return picture->canvas.failed ? abandon(picture, NONET_ERROR_MEMORY) : NONET_OK;
}

nonet_status nonet_picture_draw(nonet_picture *picture, const nonet_puzzle *puzzle)
{
    scene_clear(&picture->scene);
    if (puzzle->variant)
        return draw_variant(picture, puzzle);
    Settings settings = picture->settings;
    settings.style = STYLE_GRID;
    return paint(picture, settings, &puzzle->position, puzzle->has_marks);
}

nonet_status picture_draw_scene(nonet_picture *picture, const Position *pos, const Scene *scene,
                                Digit only, bool marks)
{
    Settings settings = picture->settings;
    settings.style = STYLE_GRID;
    settings.digit = only;
    picture->scene = *scene;
    return paint(picture, settings, pos, marks);
}

nonet_status nonet_picture_draw_step(nonet_picture *picture, const nonet_step *step)
{
    if (step->engine)
        return NONET_ERROR_UNSUPPORTED;
    Fault fault = step->built ? nonet_step_verify(step) : NULL;
    if (fault)
        return fault == proof_lacks_memory ? NONET_ERROR_MEMORY : NONET_ERROR_ARGUMENT;
    const Position *pos = &step->before.position;
    if (picture->settings.style == STYLE_LOGIC)
        scene_of_logic(&picture->scene, pos, step->step);
    else
        scene_of_case(&picture->scene, pos, step->step, picture->shown_case);
    if (picture->shown_case > picture->scene.case_count)
        return abandon(picture, NONET_ERROR_ARGUMENT);
    bool needs_marks = step->before.has_marks || !blockers_of(pos, step->step).suffice;
    return paint(picture, picture->settings, pos, needs_marks);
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
    return picture->scene.arrow_count;
}

int nonet_picture_cases(const nonet_picture *picture)
{
    return picture->scene.case_count;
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

char *nonet_step_grid(const nonet_step *step, bool ansi)
{
    if (step->engine || !step_handle_is_sound(step))
        return NULL;
    Scene scene;
    scene_of_step(&scene, &step->before.position, step->step);
    Text grid = {0};
    write_marked_grid(&grid, &step->before.position, &scene, ansi);
    return text_release(&grid);
}

char *nonet_markup_text(const char *text)
{
    Text escaped = {0};
    escape_xml(&escaped, text);
    return text_release(&escaped);
}
