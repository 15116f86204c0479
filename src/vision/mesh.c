#include "vision/mesh.h"

enum {
    LAST = MESH_SIDE - 1,
    FEWEST_CROSSINGS = 24, /* of the 64 inside a grid */
    PLAINLY_A_GRID = 60,
    CLOSE_RIVAL = 10 /* a window with so many fewer than the fullest is tried too */
};

static Spot aside(Ruling ruling, float distance)
{
    return ruling == RULING_LEVEL ? (Spot){0, distance} : (Spot){distance, 0};
}

static bool is_ruled(const Rulings *rulings, Ruling ruling, Spot from, Spot to)
{
    int seen = 0;
    for (int step = 2; step <= 6; step++) {
        Spot spot = spot_between(from, to, step / 8.0F);
        bool here = false;
        for (int off = -1; off <= 1; off++)
            here |= rulings_strength(rulings, ruling, spot_plus(spot, aside(ruling, off))) >=
                    FAINTEST_RULING;
        seen += here;
    }
    return seen == 5;
}

static float support_of(const Rulings *rulings, const Mesh *mesh)
{
    int ruled = 0;
    for (int line = 0; line < MESH_SIDE; line++)
        for (int i = 0; i < LAST; i++) {
            ruled +=
                is_ruled(rulings, RULING_LEVEL, mesh->corners[line][i], mesh->corners[line][i + 1]);
            ruled += is_ruled(rulings, RULING_UPRIGHT, mesh->corners[i][line],
                              mesh->corners[i + 1][line]);
        }
    return ruled / (2.0F * MESH_SIDE * LAST);
}

/* Slides a corner sideways onto the line that leads to its neighbours, if one is close. */
static Spot onto_line(const Rulings *rulings, Ruling ruling, Spot corner, Spot before, Spot after,
                      float cell_width)
{
    int reach = (int)(0.2F * cell_width);
    float best = 4 * FAINTEST_RULING;
    Spot shift = {0, 0};
    for (int off = -reach; off <= reach; off++) {
        int strength = 0;
        for (int step = 2; step <= 5; step++)
            for (int arm = 0; arm < 2; arm++) {
                Spot spot = spot_between(corner, arm ? after : before, step / 10.0F);
                strength += rulings_strength(rulings, ruling, spot_plus(spot, aside(ruling, off)));
            }
        float merit = strength * (1 - magnitude(off) / (2.0F * reach));
        if (merit > best) {
            best = merit;
            shift = aside(ruling, off);
        }
    }
    return shift;
}

static int node_at(int first, int row, int column)
{
    return first + (int)clamped(row, 0, LAST) * LATTICE_SIDE + (int)clamped(column, 0, LAST);
}

static Spot spot_of(const Lattice *lattice, int node)
{
    float width;
    return lattice->found[node] ? lattice->spots[node] : lattice_expects(lattice, node, &width);
}

/* The crossings inside the grid that starts at this node, but for those that are out of line. */
static Lattice trusted_crossings(const Lattice *lattice, int first)
{
    Lattice inside = {0}, trusted = {0};
    for (int r = 1; r < LAST; r++)
        for (int node = node_at(first, r, 1); node < node_at(first, r, LAST); node++)
            if (lattice->found[node])
                lattice_add(&inside, node, lattice->spots[node]);
    for (int i = 0; i < inside.count; i++) {
        int node = inside.nodes[i];
        float width;
        Spot expected = lattice_expects(&inside, node, &width);
        if (spot_distance_squared(expected, inside.spots[node]) < 0.014F * width * width)
            lattice_add(&trusted, node, inside.spots[node]);
    }
    return trusted.count >= FEWEST_CROSSINGS / 2 ? trusted : inside;
}

static void add_corner(const Rulings *rulings, Lattice *lattice, int first, int r, int c)
{
    float width;
    Spot spot = lattice_expects(lattice, node_at(first, r, c), &width);
    Spot down = onto_line(rulings, RULING_LEVEL, spot, spot_of(lattice, node_at(first, r, c - 1)),
                          spot_of(lattice, node_at(first, r, c + 1)), width);
    Spot across =
        onto_line(rulings, RULING_UPRIGHT, spot, spot_of(lattice, node_at(first, r - 1, c)),
                  spot_of(lattice, node_at(first, r + 1, c)), width);
    lattice_add(lattice, node_at(first, r, c), spot_plus(spot, spot_plus(down, across)));
}

/* The frame has no crossings, and others are too faint. Those corners are added by following the
 * lines, the best surrounded first. */
static Mesh mesh_at(const Rulings *rulings, const Lattice *lattice, int first)
{
    Lattice known = trusted_crossings(lattice, first);
    while (known.count < MESH_SIDE * MESH_SIDE) {
        int best = 0, most = -1;
        for (int i = 0; i < MESH_SIDE * MESH_SIDE; i++) {
            int node = node_at(first, i / MESH_SIDE, i % MESH_SIDE);
            int around = known.found[node] ? -1 : lattice_found_around(&known, node, 1);
            if (around > most)
                most = around, best = i;
        }
        add_corner(rulings, &known, first, best / MESH_SIDE, best % MESH_SIDE);
    }
    Mesh mesh;
    for (int r = 0; r < MESH_SIDE; r++)
        for (int c = 0; c < MESH_SIDE; c++)
            mesh.corners[r][c] = known.spots[node_at(first, r, c)];
    mesh.support = support_of(rulings, &mesh);
    return mesh;
}

static int found_in(const Lattice *lattice, int top, int left, int rows, int columns)
{
    if (top < 0 || left < 0 || top + rows > LATTICE_SIDE || left + columns > LATTICE_SIDE)
        return 0;
    int count = 0;
    for (int r = top; r < top + rows; r++)
        for (int c = left; c < left + columns; c++)
            count += lattice->found[r * LATTICE_SIDE + c];
    return count;
}

/* Whether two more lines with their crossings lie along any side of this grid. */
static bool goes_on(const Lattice *lattice, int first)
{
    int top = first / LATTICE_SIDE, left = first % LATTICE_SIDE, inner = LAST - 1, nearly_all = 14;
    return found_in(lattice, top - 1, left + 1, 2, inner) >= nearly_all ||
           found_in(lattice, top + LAST, left + 1, 2, inner) >= nearly_all ||
           found_in(lattice, top + 1, left - 1, inner, 2) >= nearly_all ||
           found_in(lattice, top + 1, left + LAST, inner, 2) >= nearly_all;
}

/* The crossings inside the grid that starts at this node; none if that does not fit. */
static int inner_crossings(const Lattice *lattice, int first)
{
    if (first / LATTICE_SIDE + LAST >= LATTICE_SIDE || first % LATTICE_SIDE + LAST >= LATTICE_SIDE)
        return 0;
    return found_in(lattice, first / LATTICE_SIDE + 1, first % LATTICE_SIDE + 1, LAST - 1,
                    LAST - 1);
}

bool mesh_in_lattice(const Rulings *rulings, const Lattice *lattice, Mesh *mesh)
{
    if (lattice->count < FEWEST_CROSSINGS)
        return false;
    int most = FEWEST_CROSSINGS;
    for (int first = 0; first < LATTICE_NODES; first++) {
        int inner = inner_crossings(lattice, first);
        if (inner >= PLAINLY_A_GRID && goes_on(lattice, first))
            return false;
        most = inner > most ? inner : most;
    }
    float best = 0;
    for (int first = 0; first < LATTICE_NODES; first++) {
        int inner = inner_crossings(lattice, first);
        if (inner < FEWEST_CROSSINGS || inner < most - CLOSE_RIVAL)
            continue;
        Mesh tried = mesh_at(rulings, lattice, first);
        float merit = tried.support + inner / 180.0F;
        if (merit > best) {
            best = merit;
            *mesh = tried;
        }
    }
    return best > 0;
}

Spot mesh_spot(const Mesh *mesh, int cell, Spot within)
{
    const Spot *upper = &mesh->corners[cell / LAST][cell % LAST];
    const Spot *lower = &mesh->corners[cell / LAST + 1][cell % LAST];
    return spot_between(spot_between(upper[0], upper[1], within.x),
                        spot_between(lower[0], lower[1], within.x), within.y);
}

float mesh_cell_width(const Mesh *mesh)
{
    float diagonals = spot_distance_squared(mesh->corners[0][0], mesh->corners[LAST][LAST]) +
                      spot_distance_squared(mesh->corners[0][LAST], mesh->corners[LAST][0]);
    return square_root(diagonals / 4) / LAST;
}

Mesh mesh_turned(const Mesh *mesh)
{
    Mesh turned = *mesh;
    for (int r = 0; r < MESH_SIDE; r++)
        for (int c = 0; c < MESH_SIDE; c++)
            turned.corners[r][c] = mesh->corners[c][LAST - r];
    return turned;
}
