/* The inks of a picture, each as 0xRRGGBBAA. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    HUE_COUNT = 4
};

/* The hues are Okabe and Ito's, which colour-blind eyes tell apart. Wherever a hue carries meaning,
 * a shape or a dash carries it too. */
typedef struct {
    uint32_t paper, ink, faint, thin_line, entry;
    uint32_t placed, eliminated;
    uint32_t highlight;       /* behind a clue that a step cites */
    uint32_t hues[HUE_COUNT]; /* truths and the first set; links and the second; and so on */
    bool colourless;
} Theme;

enum {
    THEME_LIGHT,
    THEME_DARK,
    THEME_PRINT,
    THEME_COUNT
};

extern const Theme picture_themes[THEME_COUNT];

static inline uint32_t ink_thinned(uint32_t ink, unsigned opacity)
{
    return (ink & ~0xFFU) | opacity;
}

/* An opaque mix, with `share` parts in 256 of the ink. */
uint32_t ink_on_paper(uint32_t ink, uint32_t paper, unsigned share);
