/* Points of a picture. They are integers, so a picture is the same on every platform. */
#pragma once

#include <stdlib.h>

typedef struct {
    int x, y;
} Point;

static inline Point shifted(Point at, int x, int y)
{
    return (Point){at.x + x, at.y + y};
}

static inline Point midway(Point a, Point b)
{
    return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static inline int squared_distance(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* At least 1. It spares the library a dependency on libm. */
static inline int distance(Point a, Point b)
{
    int square = squared_distance(a, b);
    int root = abs(a.x - b.x) + abs(a.y - b.y) + 1;
    while (root > 1 && root * root > square)
        root = (root + square / root) / 2;
    return root > 1 ? root : 1;
}

static inline Point towards(Point from, Point to, int length)
{
    int whole = distance(from, to);
    return (Point){from.x + (to.x - from.x) * length / whole,
                   from.y + (to.y - from.y) * length / whole};
}

/* So far from `at`, square to the way from `from` to `to`. */
static inline Point aside(Point at, Point from, Point to, int length)
{
    return towards(at, (Point){at.x + from.y - to.y, at.y + to.x - from.x}, length);
}
