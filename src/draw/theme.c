#include "draw/theme.h"

const Theme picture_themes[THEME_COUNT] = {
    [THEME_LIGHT] = {.paper = 0xFFFFFFFF,
                     .ink = 0x1D2330FF,
                     .faint = 0x666E7DFF,
                     .thin_line = 0xB9BFC9FF,
                     .entry = 0x2B5FA8FF,
                     .placed = 0x007A58FF,
                     .eliminated = 0xD03A1CFF,
                     .highlight = 0xFFD23CFF,
                     .hues = {0x0072B2FF, 0xD98A00FF, 0xB4558FFF, 0x009E73FF}},
    [THEME_DARK] = {.paper = 0x171B22FF,
                    .ink = 0xE6E9EFFF,
                    .faint = 0x9AA3B2FF,
                    .thin_line = 0x3F4756FF,
                    .entry = 0x8FBAFFFF,
                    .placed = 0x3FD0A0FF,
                    .eliminated = 0xFF7A5CFF,
                    .highlight = 0x8F7400FF,
                    .hues = {0x56B4E9FF, 0xF0B030FF, 0xE096C4FF, 0x3FD0A0FF}},
    [THEME_PRINT] = {.paper = 0xFFFFFFFF,
                     .ink = 0x000000FF,
                     .faint = 0x555555FF,
                     .thin_line = 0x888888FF,
                     .entry = 0x555555FF,
                     .placed = 0x000000FF,
                     .eliminated = 0x000000FF,
                     .highlight = 0xA0A0A0FF,
                     .hues = {0x333333FF, 0x777777FF, 0x555555FF, 0x999999FF},
                     .colourless = true},
};

uint32_t ink_on_paper(uint32_t ink, uint32_t paper, unsigned share)
{
    uint32_t mixed = 0xFF;
    for (int shift = 8; shift < 32; shift += 8)
        mixed |= ((ink >> shift & 0xFF) * share + (paper >> shift & 0xFF) * (256 - share)) / 256
                 << shift;
    return mixed;
}
