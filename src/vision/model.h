/* The trained network, which scripts/photo_model/train.py writes into model.c. */
#pragma once

#include <stdint.h>

enum {
    MODEL_LAYERS = 6,
    MODEL_MOST_UNITS = 56,           /* of a layer, each of which has a multiple of 8 */
    MODEL_MOST_VALUES = 16 * 16 * 24 /* that a layer puts out */
};

/* A square convolution. All but the last are followed by max(0, x). */
typedef struct {
    uint8_t side, stride, padding, units;
} Layer;

typedef struct {
    float scale, bias;
} Unit;

extern const Layer model_layers[MODEL_LAYERS];
extern const Unit model_units[];

/* Six bits each, high bits first, and 32 above their value. They go by layer, row, column, input
 * and unit. */
extern const uint8_t model_weights[];
