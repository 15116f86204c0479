#include "vision/photo.h"

#include <stdlib.h>

#include "vision/locate.h"

/* With this much support for a grid, there is no need to look beyond both shades. */
static const float PLAIN_SUPPORT = 0.92F;

/* With less, a second grid is only partly in the picture. */
static const float WHOLE_SUPPORT = 0.85F;

static nonet_status find_grids(const Image *image, const Monitor *monitor, Grids *grids)
{
    Pyramid pyramid;
    nonet_status status = pyramid_of(image, &pyramid) ? NONET_OK : NONET_ERROR_MEMORY;
    for (int sweep = 0; sweep < SWEEP_COUNT && status == NONET_OK; sweep++) {
        if (sweep > 1 && grids->count > 0 && grids->meshes[0].support >= PLAIN_SUPPORT)
            break;
        if (!monitor_continue(monitor, sweep))
            status = NONET_CANCELLED;
        else if (!locate_grids(&pyramid, sweep, grids))
            status = NONET_ERROR_MEMORY;
    }
    pyramid_free(&pyramid);
    return status;
}

static void describe(const Image *image, const Survey *survey, Photo *photo)
{
    enum {
        LAST = MESH_SIDE - 1
    };
    static const int8_t ENDS[4][2] = {{0, 0}, {0, LAST}, {LAST, LAST}, {LAST, 0}};
    photo->refusal = NULL;
    photo->transcript = transcript_of(survey);
    for (int i = 0; i < 4; i++)
        photo->corners[i] = spot_times(survey->mesh.corners[ENDS[i][0]][ENDS[i][1]], image->shrink);
}

static nonet_status read_image(const Image *image, const Monitor *monitor, Photo *photo)
{
    Grids grids = {0};
    nonet_status status = find_grids(image, monitor, &grids);
    if (status != NONET_OK)
        return status;
    photo->refusal = grids.count > 0 ? "the grid in the picture has too few digits that can be read"
                                     : "no 9x9 grid was found in the picture";
    for (int i = 0; i < grids.count && photo->refusal; i++) {
        Survey survey;
        if (!monitor_continue(monitor, SWEEP_COUNT + i))
            return NONET_CANCELLED;
        if (!survey_grid(image, &grids.meshes[i], &survey))
            return NONET_ERROR_MEMORY;
        if (!survey_shows_puzzle(&survey))
            continue;
        describe(image, &survey, photo);
        const Mesh *next = &grids.meshes[i + 1];
        photo->has_neighbour = i + 1 < grids.count && next->support >= WHOLE_SUPPORT &&
                               mesh_cell_width(next) > 0.75F * mesh_cell_width(&survey.mesh);
    }
    return NONET_OK;
}

nonet_status photo_read_pixels(const Pixels *pixels, const Monitor *monitor, Photo *photo)
{
    *photo = (Photo){.refusal = "the picture is too small to show a grid"};
    if (pixels->width < SMALLEST_SIDE || pixels->height < SMALLEST_SIDE)
        return NONET_OK;
    Image image;
    if (!image_of(pixels, &image))
        return NONET_ERROR_MEMORY;
    nonet_status status = read_image(&image, monitor, photo);
    free(image.rgb);
    return status;
}
