#include "vision/locate.h"

#include <stdlib.h>

enum {
    MOST_PLANE_PIXELS = 800000,
    MOST_LATTICES = 200 /* in one plane, which bounds the work on a woven or tiled surface */
};

static const float SCALE_STEP = 1.5F, LEAST_SUPPORT = 0.6F, CLEAR_LEAD = 0.02F;

/* The gaps between dark digits are light lines, and would pull a grid askew, so one shade at a time
 * is tried first. The slants are 0, 18 and 36 degrees. */
static const struct {
    Spot slant;
    Shade shade;
} SWEEPS[SWEEP_COUNT] = {{{1, 0}, SHADE_DARK},
                         {{1, 0}, SHADE_LIGHT},
                         {{1, 0}, SHADE_EITHER},
                         {{0.951F, 0.309F}, SHADE_EITHER},
                         {{0.951F, -0.309F}, SHADE_EITHER},
                         {{0.809F, 0.588F}, SHADE_EITHER},
                         {{0.809F, -0.588F}, SHADE_EITHER}};

static float shorter_side(const Plane *plane)
{
    return lesser(plane->width, plane->height);
}

bool pyramid_of(const Image *image, Pyramid *pyramid)
{
    pyramid->count = 0;
    Plane plane = plane_of(image);
    float excess = square_root((float)image->width * image->height / MOST_PLANE_PIXELS);
    if (plane.values && excess > 1) {
        Plane whole = plane;
        plane = plane_shrunk(&whole, excess);
        free(whole.values);
    }
    while (plane.values) {
        pyramid->planes[pyramid->count++] = plane;
        if (pyramid->count == MOST_SCALES ||
            shorter_side(&plane) < 1.5F * SCALE_STEP * SMALLEST_SIDE)
            return true;
        plane = plane_shrunk(&plane, SCALE_STEP);
    }
    return false;
}

void pyramid_free(Pyramid *pyramid)
{
    for (int i = 0; i < pyramid->count; i++)
        free(pyramid->planes[i].values);
}

static Spot middle_of(const Mesh *mesh)
{
    return mesh_spot(mesh, 40, (Spot){0.5F, 0.5F});
}

/* People aim at the grid that they mean, and yesterday's solution is printed smaller. */
static float prominence(const Mesh *mesh, const Plane *whole)
{
    Spot middle = plane_to_image(whole, (Spot){whole->width / 2.0F, whole->height / 2.0F});
    float width = mesh_cell_width(mesh);
    float off_middle = square_root(spot_distance_squared(middle_of(mesh), middle));
    return mesh->support * mesh->support * width * width / (width + off_middle / 40);
}

static void remove_grid(Grids *grids, int index)
{
    for (grids->count--; index < grids->count; index++)
        grids->meshes[index] = grids->meshes[index + 1];
}

/* Of two views of one grid, the earlier is the finer, and is kept unless clearly more lines bear
 * out the other. */
static void offer(Grids *grids, const Mesh *mesh, const Plane *whole)
{
    float width = mesh_cell_width(mesh);
    for (int i = 0; i < grids->count; i++) {
        const Mesh *other = &grids->meshes[i];
        float ratio = mesh_cell_width(other) / width;
        if (spot_distance_squared(middle_of(other), middle_of(mesh)) > 25 * width * width ||
            ratio > 1.4F || ratio < 0.7F)
            continue;
        if (other->support >= mesh->support - CLEAR_LEAD)
            return;
        remove_grid(grids, i--);
    }
    int place = grids->count;
    grids->count += grids->count < MOST_GRIDS;
    for (; place > 0 && prominence(&grids->meshes[place - 1], whole) < prominence(mesh, whole);
         place--)
        if (place < MOST_GRIDS)
            grids->meshes[place] = grids->meshes[place - 1];
    if (place < MOST_GRIDS)
        grids->meshes[place] = *mesh;
}

static void offer_lattice(const Plane *plane, const Rulings *rulings, const Lattice *lattice,
                          const Plane *whole, Grids *grids)
{
    Mesh mesh;
    if (!mesh_in_lattice(rulings, lattice, &mesh) || mesh.support < LEAST_SUPPORT)
        return;
    for (int r = 0; r < MESH_SIDE; r++)
        for (int c = 0; c < MESH_SIDE; c++)
            mesh.corners[r][c] = plane_to_image(plane, mesh.corners[r][c]);
    offer(grids, &mesh, whole);
}

static bool search_plane(const Plane *plane, Shade shade, const Plane *whole, Grids *grids)
{
    Rulings rulings;
    int width = plane->width, count = width * plane->height;
    bool *taken = calloc(count, sizeof *taken);
    if (!taken || !rulings_of(plane, shade, &rulings)) {
        free(taken);
        return false;
    }
    /* Strong crossings go first, as print and grain make many faint ones. */
    int grown = 0;
    for (int least = 16 * FAINTEST_RULING; least >= FAINTEST_RULING; least /= 4)
        for (int i = 0; i < count && grown < MOST_LATTICES; i++) {
            if (rulings.crossings[i] < least || taken[i])
                continue;
            taken[i] = true;
            Lattice lattice;
            int row = i / width;
            if (!lattice_grow(&rulings, (Spot){i % width + 0.5F, row + 0.5F}, &lattice))
                continue;
            grown++;
            for (int n = 0; lattice.count > 16 && n < lattice.count; n++) {
                Spot spot = lattice.spots[lattice.nodes[n]];
                taken[(int)spot.y * width + (int)spot.x] = true;
            }
            offer_lattice(plane, &rulings, &lattice, whole, grids);
        }
    rulings_free(&rulings);
    free(taken);
    return true;
}

bool locate_grids(const Pyramid *pyramid, int sweep, Grids *grids)
{
    bool slanted = SWEEPS[sweep].slant.y != 0;
    const Plane *whole = &pyramid->planes[0];
    /* A strip is no photo, and turning it would make a huge plane. */
    if (slanted && greater(whole->width, whole->height) > 3 * shorter_side(whole))
        return true;
    for (int scale = 0; scale < pyramid->count; scale++) {
        const Plane *plane = &pyramid->planes[scale];
        Plane turned = slanted ? plane_turned(plane, SWEEPS[sweep].slant) : *plane;
        bool searched = turned.values && search_plane(&turned, SWEEPS[sweep].shade, whole, grids);
        if (slanted)
            free(turned.values);
        if (!searched)
            return false;
    }
    return true;
}
