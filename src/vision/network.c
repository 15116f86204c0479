#include "vision/network.h"

#include <stdlib.h>

#include "vision/model.h"

/* Each lane is a unit of its own, so the order of every sum is the same at any vector width. */
typedef float Quad __attribute__((vector_size(16), aligned(4), may_alias));

struct Network {
    float values[2][MODEL_MOST_VALUES]; /* by row, column and unit */
    float weights[];
};

static int weight_count(int layer)
{
    const Layer *shape = &model_layers[layer];
    return shape->side * shape->side * (layer ? shape[-1].units : 1) * shape->units;
}

static int packed_weight(int index)
{
    const uint8_t *three = model_weights + index / 4 * 3;
    return ((three[0] << 16 | three[1] << 8 | three[2]) >> (18 - index % 4 * 6) & 63) - 32;
}

Network *network_new(void)
{
    int total = 0;
    for (int layer = 0; layer < MODEL_LAYERS; layer++)
        total += weight_count(layer);
    Network *network = malloc(sizeof *network + total * sizeof(float));
    const Unit *units = model_units;
    for (int layer = 0, next = 0; network && layer < MODEL_LAYERS; layer++) {
        int unit_count = model_layers[layer].units;
        for (int i = 0; i < weight_count(layer); i++, next++)
            network->weights[next] = packed_weight(next) * units[i % unit_count].scale;
        units += unit_count;
    }
    return network;
}

/* A layer at work on a square of inputs. */
typedef struct {
    Layer shape;
    const float *weights, *inputs;
    const Unit *units;
    int input_side, depth;
} Pass;

enum {
    MOST_TERMS = 4 * 4 * MODEL_MOST_UNITS
};

/* Most inputs are zero, so those that count are listed first. */
static void convolve_at(const Pass *pass, int left, int top, float floor, float *outputs)
{
    float values[MOST_TERMS];
    int offsets[MOST_TERMS], count = 0, side = pass->shape.side, units = pass->shape.units;
    for (int y = top < 0 ? 0 : top; y < top + side && y < pass->input_side; y++)
        for (int x = left < 0 ? 0 : left; x < left + side && x < pass->input_side; x++) {
            const float *inputs = pass->inputs + (y * pass->input_side + x) * pass->depth;
            int offset = ((y - top) * side + x - left) * pass->depth * units;
            for (int i = 0; i < pass->depth; i++, offset += units) {
                values[count] = inputs[i];
                offsets[count] = offset;
                count += inputs[i] != 0;
            }
        }
    /* NOLINTBEGIN(clang-analyzer-core.UndefinedBinaryOperatorResult): each counted one is set. */
    for (int first = 0; first < units; first += 8) {
        Quad low = {0}, high = {0};
        for (int i = 0; i < count; i++) {
            const Quad *weights = (const Quad *)(pass->weights + offsets[i] + first);
            low += weights[0] * values[i];
            high += weights[1] * values[i];
        }
        *(Quad *)(outputs + first) = low;
        *(Quad *)(outputs + first + 4) = high;
    }
    /* NOLINTEND(clang-analyzer-core.UndefinedBinaryOperatorResult) */
    for (int unit = 0; unit < units; unit++)
        outputs[unit] = greater(outputs[unit] + pass->units[unit].bias, floor);
}

static float probability(float log_odds)
{
    return 1 / (1 + exponential(-log_odds));
}

static Sight sight_of(const float *outputs)
{
    Sight sight = {.handwritten = probability(outputs[SIGHT_CLASSES]),
                   .loose_marks = probability(outputs[SIGHT_CLASSES + 1])};
    for (int digit = 0; digit < 9; digit++)
        sight.marks[digit] = probability(outputs[SIGHT_CLASSES + 2 + digit]);
    float highest = outputs[0], total = 0;
    for (int i = 1; i < SIGHT_CLASSES; i++)
        highest = greater(highest, outputs[i]);
    for (int i = 0; i < SIGHT_CLASSES; i++)
        total += sight.is[i] = exponential(outputs[i] - highest);
    for (int i = 0; i < SIGHT_CLASSES; i++)
        sight.is[i] /= total;
    return sight;
}

Sight network_look(Network *network, const float patch[PATCH_PIXELS])
{
    Pass pass = {.weights = network->weights,
                 .inputs = patch,
                 .units = model_units,
                 .input_side = PATCH_SIDE,
                 .depth = 1};
    for (int layer = 0; layer < MODEL_LAYERS; layer++) {
        Layer shape = pass.shape = model_layers[layer];
        int side = (pass.input_side + 2 * shape.padding - shape.side) / shape.stride + 1;
        float *outputs = network->values[layer % 2], floor = layer < MODEL_LAYERS - 1 ? 0 : -1e9F;
        for (int y = 0; y < side; y++)
            for (int x = 0; x < side; x++)
                convolve_at(&pass, x * shape.stride - shape.padding,
                            y * shape.stride - shape.padding, floor,
                            outputs + (y * side + x) * shape.units);
        pass.weights += weight_count(layer);
        pass.units += shape.units;
        pass.inputs = outputs;
        pass.input_side = side;
        pass.depth = shape.units;
    }
    return sight_of(pass.inputs);
}
