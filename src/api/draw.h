/* Drawing for other parts of the library. */
#pragma once

#include <nonet.h>

#include "draw/scene.h"

/* Paints a scene on the grid, with the picture's other settings. `only` may be NO_DIGIT. */
nonet_status picture_draw_scene(nonet_picture *picture, const Position *pos, const Scene *scene,
                                Digit only, bool marks);
