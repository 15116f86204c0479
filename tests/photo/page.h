/* Draws a position, and distorts it as a camera would. It needs no fonts, and gives the same pixels
 * everywhere. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t paper[3], line[3], given[3], entry[3];
    uint8_t shade[3]; /* behind the givens */
} Theme;

extern const Theme newsprint, red_print, light_app, dark_app, shaded_app;

/* Zero is the plainest choice for each member after the first three. */
typedef struct {
    const char *givens; /* 81 characters, which repeat in a larger grid */
    int width, height;
    const char *entries;
    const uint16_t *marks;
    const Theme *theme;
    int cells;         /* across; 9 */
    float cell_width;  /* in pixels; such that the grid nearly fills the picture */
    float right, down; /* from the middle of the picture, in pixels */
    int degrees;
    float tilt;    /* how much nearer the bottom edge is than the middle, as a share */
    float bend;    /* in cells */
    float shadow;  /* the share of the light that the left edge loses */
    int blur;      /* passes */
    int noise;     /* in grey levels */
    bool scrawled; /* the entries lean and wobble */
} Page;

/* RGB, for the caller to free. */
uint8_t *page_draw(const Page *page);

/* Adds only the grid to such a picture. */
void page_draw_over(const Page *page, uint8_t *rgb);
