/* Arithmetic on floats that gives the same bits everywhere. IEEE 754 fixes the results of the four
 * operations, but not those of libm, and the build forbids fusing them (-ffp-contract=off). */
#pragma once

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamped(float x, float low, float high)
{
    return lesser(greater(x, low), high);
}

static inline float magnitude(float x)
{
    return __builtin_fabsf(x);
}

/* Newton's method, for numbers from 0 to a billion. */
static inline float square_root(float x)
{
    float root = 1;
    for (int i = 0; i < 20; i++)
        root = (root + x / root) / 2;
    return root;
}

/* Within a few percent between -10 and 10, which is all that a probability needs. */
static inline float exponential(float x)
{
    float power = 1 + clamped(x, -40, 40) / 1024;
    for (int i = 0; i < 10; i++)
        power *= power;
    return power;
}

/* The value that sorting would put at this place (Hoare's selection). It reorders the rest. */
static inline float ranked(float *values, int count, int place)
{
    for (int low = 0, high = count - 1; low < high;) {
        float pivot = values[place];
        int i = low, j = high;
        while (i <= j) {
            while (values[i] < pivot)
                i++;
            while (values[j] > pivot)
                j--;
            if (i <= j) {
                float held = values[i];
                values[i++] = values[j];
                values[j--] = held;
            }
        }
        low = j < place ? i : low;
        high = place < i ? j : high;
    }
    return values[place];
}

/* Pixel (0, 0) covers the square from (0, 0) to (1, 1), and y grows downward. */
typedef struct {
    float x, y;
} Spot;

static inline Spot spot_plus(Spot a, Spot b)
{
    return (Spot){a.x + b.x, a.y + b.y};
}

static inline Spot spot_minus(Spot a, Spot b)
{
    return (Spot){a.x - b.x, a.y - b.y};
}

static inline Spot spot_times(Spot a, float factor)
{
    return (Spot){a.x * factor, a.y * factor};
}

static inline Spot spot_between(Spot a, Spot b, float share)
{
    return spot_plus(a, spot_times(spot_minus(b, a), share));
}

static inline float spot_distance_squared(Spot a, Spot b)
{
    Spot gap = spot_minus(a, b);
    return gap.x * gap.x + gap.y * gap.y;
}
