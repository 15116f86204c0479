/* What lies behind the picture handle, and drawing for other parts of the library. */
#pragma once

#include <nonet.h>

#include "draw/scene.h"
#include "draw/settings.h"

typedef enum {
    MARKS_NO,
    MARKS_YES,
    MARKS_AUTO
} Marks;

/* It is the same in every build of the engine. */
struct nonet_picture {
    Settings settings;
    Marks marks;
    int shown_case;
    int arrow_count, case_count;
    Canvas canvas;
};

/* Empties the picture, refuses settings that do not suit the grid, and settles whether to show
 * marks. */
nonet_status picture_start(nonet_picture *picture, Settings *settings, int size, bool is_classic,
                           bool needs_marks);
nonet_status picture_finish(nonet_picture *picture);

/* All of that, for a scene. */
nonet_status picture_paint(nonet_picture *picture, Settings settings, const Position *pos,
                           const Scene *scene, bool needs_marks);

/* Paints a classic scene on the grid, with the picture's other settings. `only` may be NO_DIGIT. */
nonet_status picture_draw_scene(nonet_picture *picture, const Position *pos, const Scene *scene,
                                Digit only, bool marks);
