/* Moves a mesh onto the lines of the picture itself. */
#include "vision/mesh.h"

/* Across a line, distances are in steps. */
enum {
    STEPS_IN_CELL = 50,
    REACH = 7, /* how far a corner may move */
    SIDE = 5,  /* how far from a line's middle its sides are */
    PROFILE = 2 * (REACH + SIDE) + 1,
    STRETCHES = 3, /* of each arm */
    TAPS = 4       /* along a stretch */
};

static const float FAINTEST_LINE = 1;

/* A corner that is further out of line than this, in cells, is put back. */
static const float STRAY = 0.03F;

/* Lowers the strength of a line at each offset to what this stretch shows. A digit or a mark beside
 * the line is not in every stretch. */
static void weigh_stretch(const Image *image, Spot from, Spot to, Spot step,
                          float strengths[2 * REACH + 1])
{
    float profile[PROFILE] = {0};
    for (int tap = 0; tap < TAPS; tap++) {
        Spot middle = spot_between(from, to, (tap + 0.5F) / TAPS);
        for (int i = 0; i < PROFILE; i++) {
            Spot spot = spot_plus(middle, spot_times(step, i - REACH - SIDE));
            profile[i] += colour_brightness(image_at(image, spot)) / TAPS;
        }
    }
    for (int i = 0; i <= 2 * REACH; i++) {
        const float *here = &profile[i + SIDE];
        float middle = (here[-1] + here[0] + here[1]) / 3;
        float dark = lesser(here[-SIDE], here[SIDE]) - middle;
        float light = middle - greater(here[-SIDE], here[SIDE]);
        strengths[i] = lesser(strengths[i], greater(dark, light));
    }
}

/* The move onto the line that joins a corner to two neighbours, one of which may be itself. */
static Spot onto_line(const Image *image, Spot corner, const Spot ends[2], Spot step)
{
    float strengths[2 * REACH + 1];
    for (int i = 0; i <= 2 * REACH; i++)
        strengths[i] = 255;
    for (int arm = 0; arm < 2; arm++)
        for (int i = 0; i < STRETCHES && spot_distance_squared(corner, ends[arm]) > 0; i++)
            weigh_stretch(image, spot_between(corner, ends[arm], 0.15F + 0.2F * i),
                          spot_between(corner, ends[arm], 0.35F + 0.2F * i), step, strengths);
    int peak = REACH;
    for (int i = 0; i <= 2 * REACH; i++)
        peak = strengths[i] > strengths[peak] ? i : peak;
    if (strengths[peak] < FAINTEST_LINE)
        return (Spot){0, 0};
    /* A thick line has a flat top. */
    int first = peak, last = peak;
    while (first > 0 && strengths[first - 1] > strengths[peak] / 2)
        first--;
    while (last < 2 * REACH && strengths[last + 1] > strengths[peak] / 2)
        last++;
    return spot_times(step, (first + last) / 2.0F - REACH);
}

static Mesh snapped(const Image *image, const Mesh *mesh)
{
    Mesh polished = *mesh;
    for (int r = 0; r < MESH_SIDE; r++)
        for (int c = 0; c < MESH_SIDE; c++) {
            int up = r != 0, down = r != MESH_SIDE - 1, left = c != 0, right = c != MESH_SIDE - 1;
            Spot corner = mesh->corners[r][c];
            Spot row[2] = {mesh->corners[r][c - left], mesh->corners[r][c + right]};
            Spot column[2] = {mesh->corners[r - up][c], mesh->corners[r + down][c]};
            Spot step_across =
                spot_times(spot_minus(row[1], row[0]), 1.0F / (STEPS_IN_CELL * (left + right)));
            Spot step_down =
                spot_times(spot_minus(column[1], column[0]), 1.0F / (STEPS_IN_CELL * (up + down)));
            Spot move = spot_plus(onto_line(image, corner, row, step_down),
                                  onto_line(image, corner, column, step_across));
            polished.corners[r][c] = spot_plus(corner, move);
        }
    return polished;
}

/* The move across a line that its other corners vote for. Each near pair of them has a vote, and so
 * has the corner itself. On a curve some pairs pull each way, and the median leaves it there. */
static Spot into_line(const Spot line[MESH_SIDE], int index)
{
    int first = (int)clamped(index - 2, 0, MESH_SIDE - 5);
    Spot along = spot_minus(line[first + 4], line[first]), normal = {-along.y, along.x};
    float votes[7] = {0}, scale = greater(spot_distance_squared(normal, (Spot){0, 0}), 1);
    int count = 1;
    for (int a = first; a < first + 5; a++)
        for (int b = a + 1; b < first + 5; b++) {
            if (a == index || b == index)
                continue;
            Spot expected = spot_between(line[a], line[b], (float)(index - a) / (b - a));
            Spot move = spot_minus(expected, line[index]);
            votes[count++] = (move.x * normal.x + move.y * normal.y) / scale;
        }
    float median = ranked(votes, count, count / 2);
    return spot_times(normal, magnitude(median) > STRAY / 4 ? median : 0);
}

static Mesh smoothed(const Mesh *mesh)
{
    Mesh smooth = *mesh;
    for (int c = 0; c < MESH_SIDE; c++) {
        Spot column[MESH_SIDE];
        for (int r = 0; r < MESH_SIDE; r++)
            column[r] = mesh->corners[r][c];
        for (int r = 0; r < MESH_SIDE; r++)
            smooth.corners[r][c] = spot_plus(
                column[r], spot_plus(into_line(mesh->corners[r], c), into_line(column, r)));
    }
    return smooth;
}

Mesh mesh_polished(const Image *image, const Mesh *mesh)
{
    Mesh polished = smoothed(mesh);
    for (int round = 0; round < 2; round++) {
        Mesh moved = snapped(image, &polished);
        polished = smoothed(&moved);
    }
    return polished;
}
