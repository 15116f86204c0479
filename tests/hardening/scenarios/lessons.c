/* The course. */
#include "tests/hardening/scenarios/scenario.h"

void read_lesson(Run *run, const Stage *stage)
{
    nonet_picture *picture = nonet_picture_new();
    if (made(run, picture) && take_text(run, nonet_lesson_json("bug")) &&
        take_text(run, nonet_lesson_text("bug")) &&
        gives(run, nonet_picture_draw_lesson(picture, "bug", 1000), NONET_ERROR_ARGUMENT) &&
        gives(run, nonet_picture_draw_lesson(picture, "no such lesson", 1), NONET_ERROR_ARGUMENT) &&
        succeeds(run, nonet_picture_draw_lesson(picture, "aic", 4)))
        take_text(run, nonet_picture_svg(picture, NULL));
    nonet_picture_free(picture);
}
