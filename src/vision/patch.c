#include "vision/patch.h"

enum {
    RIM = 5, /* the pixels in which the grid's lines may lie */
    INNER_SIDE = PATCH_SIDE - 2 * RIM,
    INNER_PIXELS = INNER_SIDE * INNER_SIDE,
    SPECK = 5 /* so few pixels do not set the contrast */
};

static const float MARGIN = 0.04F, FAINTEST = 0.3F;

static int inner_pixel(int index)
{
    return (RIM + index / INNER_SIDE) * PATCH_SIDE + RIM + index % INNER_SIDE;
}

static void sample(const Image *image, const Mesh *mesh, int cell, Colour *colours)
{
    int taps = (int)clamped(mesh_cell_width(mesh) / PATCH_SIDE + 0.8F, 1, 4);
    float step = (1 + 2 * MARGIN) / (PATCH_SIDE * taps), share = 1.0F / (taps * taps);
    for (int i = 0; i < PATCH_PIXELS; i++)
        colours[i] = (Colour){0};
    for (int y = 0; y < PATCH_SIDE * taps; y++) {
        float down = (y + 0.5F) * step - MARGIN;
        Spot left = mesh_spot(mesh, cell, (Spot){0, down});
        Spot right = mesh_spot(mesh, cell, (Spot){1, down});
        for (int x = 0; x < PATCH_SIDE * taps; x++) {
            Colour colour = image_at(image, spot_between(left, right, (x + 0.5F) * step - MARGIN));
            for (int part = 0; part < 3; part++)
                colours[y / taps * PATCH_SIDE + x / taps].part[part] += colour.part[part] * share;
        }
    }
}

static float along(Colour colour, Colour axis)
{
    return colour.part[0] * axis.part[0] + colour.part[1] * axis.part[1] +
           colour.part[2] * axis.part[2];
}

/* Brightness, drawn toward the direction in which the colours differ most from the paper's, so that
 * red on blue stays as clear as it looks. Grey keeps its scale. */
static Colour ink_axis(const Colour *differences)
{
    Colour brightness = {{0.3F, 0.59F, 0.11F}}, axis = {0};
    for (int i = 0; i < INNER_PIXELS; i++) {
        Colour difference = differences[inner_pixel(i)];
        for (int part = 0; part < 3; part++)
            axis.part[part] += difference.part[part] * along(difference, brightness);
    }
    float length = magnitude(axis.part[0]) + magnitude(axis.part[1]) + magnitude(axis.part[2]);
    for (int part = 0; part < 3; part++)
        axis.part[part] = (axis.part[part] + brightness.part[part]) / (length + 1);
    return axis;
}

/* A stroke's width is about twice its area over its outline. */
static void describe_ink(const Colour *differences, Patch *patch)
{
    Colour sum = {0};
    float count = 0, area = 0, outline = 0, full = patch->contrast;
    for (int i = 0; i < INNER_PIXELS; i++) {
        int pixel = inner_pixel(i);
        const float *ink = &patch->ink[pixel];
        float across = magnitude(ink[1] - ink[-1]);
        float down = magnitude(ink[PATCH_SIDE] - ink[-PATCH_SIDE]);
        area += greater(*ink, 0);
        outline += (greater(across, down) + 0.4F * lesser(across, down)) / 2;
        if (*ink < 0.8F * full)
            continue;
        count++;
        for (int part = 0; part < 3; part++)
            sum.part[part] += differences[pixel].part[part];
    }
    for (int part = 0; part < 3; part++)
        patch->look.ink.part[part] =
            patch->look.paper.part[part] + sum.part[part] / greater(count, 1);
    patch->look.stroke = 2 * area / greater(outline, 1);
}

void patch_cut(const Image *image, const Mesh *mesh, int cell, Patch *patch)
{
    Colour colours[PATCH_PIXELS];
    float inner[INNER_PIXELS];
    sample(image, mesh, cell, colours);
    for (int part = 0; part < 3; part++) {
        for (int i = 0; i < INNER_PIXELS; i++)
            inner[i] = colours[inner_pixel(i)].part[part];
        float paper = patch->look.paper.part[part] = ranked(inner, INNER_PIXELS, INNER_PIXELS / 2);
        for (int i = 0; i < PATCH_PIXELS; i++)
            colours[i].part[part] -= paper;
    }
    /* Ink is the side to which a few pixels stray far. */
    Colour axis = ink_axis(colours);
    float skew = 0;
    for (int i = 0; i < INNER_PIXELS; i++) {
        float value = along(colours[inner_pixel(i)], axis);
        skew += value * value * value;
        inner[i] = magnitude(value);
    }
    for (int i = 0; i < PATCH_PIXELS; i++)
        patch->ink[i] = along(colours[i], axis) * (skew < 0 ? -1 : 1);
    patch->contrast = ranked(inner, INNER_PIXELS, INNER_PIXELS - 1 - SPECK);
    describe_ink(colours, patch);
}

/* A puzzle has at least 17 digits, so the twelfth strongest cell is one of them. */
float patches_contrast(const Patch patches[81])
{
    float contrasts[81];
    for (int cell = 0; cell < 81; cell++)
        contrasts[cell] = patches[cell].contrast;
    return greater(ranked(contrasts, 81, 81 - 12), 8);
}

void patch_view(const Patch *patch, float typical_contrast, int turns, int right, int down,
                float view[PATCH_PIXELS])
{
    float gain = 1 / greater(patch->contrast, FAINTEST * typical_contrast);
    for (int i = 0; i < PATCH_PIXELS; i++) {
        int column = i % PATCH_SIDE, row = i / PATCH_SIDE;
        int x = (int)clamped(column - right, 0, PATCH_SIDE - 1);
        int y = (int)clamped(row - down, 0, PATCH_SIDE - 1);
        for (int turn = 0; turn < turns; turn++) {
            int old_x = x;
            x = PATCH_SIDE - 1 - y;
            y = old_x;
        }
        view[i] = clamped(patch->ink[y * PATCH_SIDE + x] * gain, -1.5F, 1.5F);
    }
}
