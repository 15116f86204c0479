/* The engine is one source, compiled for more than one capacity. In the classic build the geometry
 * is constant. A general build, which defines NONET_CAPACITY, reads it from the position, and takes
 * any grid up to that size. A smaller grid lies in its top left corner, and the rest stays unused.
 */
#pragma once

#ifdef NONET_CAPACITY
#define GENERAL_BUILD 1
#define CAPACITY NONET_CAPACITY
#else
#define GENERAL_BUILD 0
#define CAPACITY 9
#endif

/* Where sets take many words, so that memory and work need tighter bounds. */
#define LARGE_BUILD (CAPACITY > 9)

/* Whatever depends on the geometry takes a position as its first argument. The classic build does
 * not read it, so code that is only ever classic may pass this, or leave it out. */
#define CLASSIC ((const struct Position *)0)
#define THIRD_OF(a, b, third, ...) third
#define FOURTH_OF(a, b, c, fourth, ...) fourth
#define CLASSIC_AND_ONE(f, ...) THIRD_OF(__VA_ARGS__, f(__VA_ARGS__), f(CLASSIC, __VA_ARGS__), )
#define CLASSIC_AND_TWO(f, ...) FOURTH_OF(__VA_ARGS__, f(__VA_ARGS__), f(CLASSIC, __VA_ARGS__), , )
