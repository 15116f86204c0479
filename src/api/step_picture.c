/* A step's pictures, in each build of the engine. */
#include "api/draw.h"
#include "api/step.h"
#include "draw/layout.h"
#include "draw/terminal.h"
#include "path/blockers.h"
#include "proof/proof.h"

nonet_status picture_paint(nonet_picture *picture, Settings settings, const Position *pos,
                           const Scene *scene, bool needs_marks)
{
    nonet_status status =
        picture_start(picture, &settings, grid_size(pos), !GENERAL_BUILD, needs_marks);
    picture->arrow_count = scene->arrow_count;
    picture->case_count = scene->case_count;
    if (status != NONET_OK)
        return status;
    paint_picture(&picture->canvas, &settings, pos, scene);
    return picture_finish(picture);
}

nonet_status engine_step_draw(const nonet_step *step, nonet_picture *picture)
{
    Fault fault = step->built ? nonet_step_verify(step) : NULL;
    if (fault)
        return fault == proof_lacks_memory ? NONET_ERROR_MEMORY : NONET_ERROR_ARGUMENT;
    const Position *pos = &step->before.position;
    Scene scene;
    if (picture->settings.style == STYLE_LOGIC)
        scene_of_logic(&scene, pos, step->step);
    else
        scene_of_step(&scene, pos, step->step, picture->shown_case);
    if (picture->shown_case > scene.case_count) {
        picture->case_count = scene.case_count;
        picture->canvas.count = 0;
        return NONET_ERROR_ARGUMENT;
    }
    bool needs_marks = step->before.has_marks || !blockers_of(pos, step->step).suffice;
    return picture_paint(picture, picture->settings, pos, &scene, needs_marks);
}

char *engine_step_grid(const nonet_step *step, bool ansi)
{
    if (!step_handle_is_sound(step))
        return NULL;
    Scene scene;
    scene_of_step(&scene, &step->before.position, step->step, 0);
    Text grid = {0};
    write_marked_grid(&grid, &step->before.position, &scene, ansi);
    return text_release(&grid);
}
