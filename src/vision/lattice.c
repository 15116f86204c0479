#include "vision/lattice.h"

/* How far a crossing may be from where it is expected, in cells. */
static const float SLACK = 0.2F;

/* A least-squares fit of an affine map, in which near nodes count for much more than far ones. */
Spot lattice_expects(const Lattice *lattice, int node, float *cell_width)
{
    double total = 0, u = 0, v = 0, uu = 0, uv = 0, vv = 0;
    double sum[2] = {0}, by_u[2] = {0}, by_v[2] = {0};
    for (int i = 0; i < lattice->count; i++) {
        int other = lattice->nodes[i];
        int du = other % LATTICE_SIDE - node % LATTICE_SIDE;
        int dv = other / LATTICE_SIDE - node / LATTICE_SIDE;
        double spread = 2 + du * du + dv * dv;
        double weight = (other == node ? 1e-3 : 1) / (spread * spread * spread);
        total += weight, u += weight * du, v += weight * dv;
        uu += weight * du * du, uv += weight * du * dv, vv += weight * dv * dv;
        double at[2] = {weight * lattice->spots[other].x, weight * lattice->spots[other].y};
        for (int axis = 0; axis < 2; axis++)
            sum[axis] += at[axis], by_u[axis] += at[axis] * du, by_v[axis] += at[axis] * dv;
    }
    u /= total, v /= total;
    uu -= total * u * u, uv -= total * u * v, vv -= total * v * v;
    double determinant = uu * vv - uv * uv;
    double place[2], across[2], down[2];
    for (int axis = 0; axis < 2; axis++) {
        double with_u = by_u[axis] - sum[axis] * u, with_v = by_v[axis] - sum[axis] * v;
        across[axis] = (with_u * vv - with_v * uv) / determinant;
        down[axis] = (with_v * uu - with_u * uv) / determinant;
        place[axis] = sum[axis] / total - across[axis] * u - down[axis] * v;
    }
    *cell_width = clamped((float)(across[0] + down[1]) / 2, NARROWEST_CELL, 2 * WIDEST_CELL);
    return (Spot){(float)place[0], (float)place[1]};
}

void lattice_add(Lattice *lattice, int node, Spot spot)
{
    lattice->spots[node] = spot;
    lattice->found[node] = true;
    lattice->nodes[lattice->count++] = (int16_t)node;
}

/* The next crossing along a line, if it is not much fainter than this one. */
static bool next_crossing(const Rulings *rulings, Spot from, Ruling ruling, Spot *next)
{
    int x0 = (int)from.x, y0 = (int)from.y, strength = rulings->crossings[y0 * rulings->width + x0];
    for (int along = NARROWEST_CELL; along <= WIDEST_CELL; along++)
        for (int aside = -along / 4; aside <= along / 4; aside++) {
            int x = x0 + (ruling == RULING_LEVEL ? along : aside);
            int y = y0 + (ruling == RULING_LEVEL ? aside : along);
            if (x >= 0 && x < rulings->width && y >= 0 && y < rulings->height &&
                4 * rulings->crossings[y * rulings->width + x] > strength) {
                *next = (Spot){x + 0.5F, y + 0.5F};
                return true;
            }
        }
    return false;
}

static bool start(const Rulings *rulings, Spot corner, Lattice *lattice)
{
    Spot right, below, opposite;
    if (!next_crossing(rulings, corner, RULING_LEVEL, &right) ||
        !next_crossing(rulings, corner, RULING_UPRIGHT, &below))
        return false;
    float width = right.x - corner.x, height = below.y - corner.y;
    if (greater(width, height) > 1.7F * lesser(width, height) ||
        !rulings_crossing_near(rulings, spot_plus(right, spot_minus(below, corner)), SLACK * width,
                               &opposite))
        return false;
    *lattice = (Lattice){0};
    int middle = LATTICE_NODES / 2;
    lattice_add(lattice, middle, corner);
    lattice_add(lattice, middle + 1, right);
    lattice_add(lattice, middle + LATTICE_SIDE, below);
    lattice_add(lattice, middle + LATTICE_SIDE + 1, opposite);
    return true;
}

int lattice_found_around(const Lattice *lattice, int node, int reach)
{
    int row = node / LATTICE_SIDE, column = node % LATTICE_SIDE, count = 0;
    for (int r = row - reach; r <= row + reach; r++)
        for (int c = column - reach; c <= column + reach; c++)
            count += r >= 0 && r < LATTICE_SIDE && c >= 0 && c < LATTICE_SIDE &&
                     lattice->found[r * LATTICE_SIDE + c];
    return count;
}

/* Tries the nodes with enough found ones within reach, unless none has joined those since. */
static bool spread(const Rulings *rulings, Lattice *lattice, int reach, uint8_t *tried_with)
{
    int before = lattice->count;
    for (int node = 0; node < LATTICE_NODES; node++) {
        int around = lattice->found[node] ? 0 : lattice_found_around(lattice, node, reach);
        if (around < 2 * reach || around == tried_with[node])
            continue;
        tried_with[node] = (uint8_t)around;
        float width;
        Spot expected = lattice_expects(lattice, node, &width), crossing;
        if (rulings_crossing_near(rulings, expected, SLACK * width, &crossing))
            lattice_add(lattice, node, crossing);
    }
    return lattice->count > before;
}

bool lattice_grow(const Rulings *rulings, Spot crossing, Lattice *lattice)
{
    if (!start(rulings, crossing, lattice))
        return false;
    uint8_t tried_near[LATTICE_NODES] = {0}, tried_far[LATTICE_NODES] = {0};
    /* The longer reach steps over a line that is too faint to see. */
    while (spread(rulings, lattice, 1, tried_near) ||
           (lattice->count >= 8 && spread(rulings, lattice, 2, tried_far)))
        continue;
    return true;
}
