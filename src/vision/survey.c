#include "vision/survey.h"

#include <stdlib.h>

#include "vision/mesh.h"

enum {
    CELLS_TO_TURN = 30
};

/* Each cell is looked at in several places, and a reading that does not hold in all is unsure. */
static const int8_t SHIFTS[][2] = {{0, 0}, {1, 0}, {-1, 1}, {0, -1}};

int sight_best(const Sight *sight)
{
    int best = SIGHT_BLANK;
    for (int digit = 1; digit <= DIGIT_COUNT; digit++)
        if (sight->is[digit] > sight->is[best])
            best = digit;
    return best;
}

/* A turned Sudoku is still valid, so only the digits' shapes can tell which way is up. */
static int turns_to_upright(Network *network, const Patch *patches, float contrast)
{
    float upright[4] = {0}, view[PATCH_PIXELS];
    for (int cell = 0, tried = 0; cell < CELL_COUNT && tried < CELLS_TO_TURN; cell++) {
        if (patches[cell].contrast < contrast / 2)
            continue;
        for (int turns = 0; turns < 4; turns++) {
            patch_view(&patches[cell], contrast, turns, 0, 0, view);
            Sight sight = network_look(network, view);
            int best = sight_best(&sight);
            upright[turns] += (best == SIGHT_BLANK ? 0 : sight.is[best]) - sight.is[SIGHT_TURNED];
            tried += turns == 0 && sight.is[SIGHT_BLANK] < 0.5F;
        }
    }
    int best = 0;
    for (int turns = 1; turns < 4; turns++)
        best = upright[turns] > upright[best] ? turns : best;
    return best;
}

static Sight mean_sight(Network *network, const Patch *patch, float contrast, int turns)
{
    Sight mean = {0};
    for (int i = 0; i < COUNT_OF(SHIFTS); i++) {
        float view[PATCH_PIXELS];
        patch_view(patch, contrast, turns, SHIFTS[i][0], SHIFTS[i][1], view);
        Sight sight = network_look(network, view);
        for (int kind = 0; kind < SIGHT_CLASSES; kind++)
            mean.is[kind] += sight.is[kind] / COUNT_OF(SHIFTS);
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
            mean.marks[digit] += sight.marks[digit] / COUNT_OF(SHIFTS);
        mean.handwritten += sight.handwritten / COUNT_OF(SHIFTS);
        mean.loose_marks += sight.loose_marks / COUNT_OF(SHIFTS);
    }
    return mean;
}

/* Where a cell of a mesh that has had some turns was before them. */
static Cell cell_before(Cell cell, int turns)
{
    for (; turns > 0; turns--)
        cell = cell % 9 * 9 + 8 - cell / 9;
    return cell;
}

bool survey_grid(const Image *image, const Mesh *mesh, Survey *survey)
{
    Network *network = network_new();
    Patch *patches = malloc(CELL_COUNT * sizeof *patches);
    bool ready = network && patches;
    if (ready) {
        survey->mesh = mesh_polished(image, mesh);
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            patch_cut(image, &survey->mesh, cell, &patches[cell]);
        float contrast = patches_contrast(patches);
        int turns = turns_to_upright(network, patches, contrast);
        for (int turn = 0; turn < turns; turn++)
            survey->mesh = mesh_turned(&survey->mesh);
        for (Cell cell = 0; cell < CELL_COUNT; cell++) {
            const Patch *patch = &patches[cell_before(cell, turns)];
            survey->sights[cell] = mean_sight(network, patch, contrast, turns);
            survey->looks[cell] = patch->look;
        }
    }
    free(patches);
    free(network);
    return ready;
}
