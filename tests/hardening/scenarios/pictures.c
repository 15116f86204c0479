/* Pictures of positions and steps. */
#include "tests/hardening/scenarios/scenario.h"
#include "tests/support/unit.h"

static const char *const subjects[][3] = {
    {"hidden-single", "view", "rc"}, {"aic", "style", "grid"}, {"als-xz", "style", "diagram"},
    {"swordfish", "style", "logic"}, {"x-wing", "view", "dc"},
};

bool set_picture(Stage *stage)
{
    if (stage->variant == COUNT_OF(subjects))
        return false;
    const char *id = subjects[stage->variant][0];
    stage_name(stage, id);
    stage_puzzle(stage, nonet_technique_info(id, NONET_TECHNIQUE_EXAMPLE));
    assert_int_equal(nonet_options_only(stage->options, id), NONET_OK);
    assert_int_equal(nonet_hint(stage->puzzle, stage->options, &stage->steps), NONET_OK);
    assert_non_null(stage->picture = nonet_picture_new());
    assert_int_equal(nonet_picture_draw(stage->picture, stage->puzzle), NONET_OK);
    return true;
}

static bool note_picture(Run *run, const nonet_picture *picture)
{
    size_t count = 0;
    while (nonet_picture_shape(picture, count))
        count++;
    note(run, "%zu shapes and %d arrows", count, nonet_picture_arrows(picture));
    return take_text(run, nonet_picture_svg(picture, "A <title>"));
}

void draw(Run *run, const Stage *stage)
{
    const char *const *subject = subjects[stage->variant];
    nonet_picture *picture = nonet_picture_new();
    if (made(run, picture) && succeeds(run, nonet_picture_set(picture, subject[1], subject[2]))) {
        while (must_retry(run, nonet_picture_draw(picture, stage->puzzle)))
            continue;
        while (must_retry(run, nonet_picture_draw_step(picture, nonet_steps_get(stage->steps, 0))))
            continue;
        if (note_picture(run, picture))
            note_picture(run, stage->picture);
    }
    nonet_picture_free(picture);
}
