#include "tests/photo/page.h"

#include <stdlib.h>
#include <string.h>

#include "src/support/random.h"
#include "src/vision/real.h"
#include "tests/photo/glyphs.h"

/* clang-format off */
const Theme newsprint = {{205, 200, 185}, {70, 70, 70}, {40, 40, 40}, {40, 50, 140}, {205, 200, 185}};
const Theme red_print = {{170, 190, 175}, {120, 120, 110}, {200, 90, 80}, {0}, {170, 190, 175}};
const Theme light_app = {{255, 255, 255}, {150, 155, 170}, {30, 35, 50}, {30, 100, 210}, {255, 255, 255}};
const Theme dark_app = {{24, 26, 32}, {100, 105, 120}, {230, 232, 238}, {120, 170, 255}, {24, 26, 32}};
const Theme shaded_app = {{255, 255, 255}, {140, 140, 140}, {0, 0, 0}, {0, 0, 0}, {223, 223, 223}};
/* clang-format on */

static bool on_glyph(int digit, Spot from_middle, float height)
{
    float x = from_middle.x / height * GLYPH_HEIGHT + GLYPH_WIDTH / 2.0F;
    float y = (from_middle.y / height + 0.5F) * GLYPH_HEIGHT;
    return digit >= 1 && digit <= 9 && x >= 0 && x < GLYPH_WIDTH && y >= 0 && y < GLYPH_HEIGHT &&
           glyphs[digit - 1][(int)y] >> (GLYPH_WIDTH - 1 - (int)x) & 1;
}

static bool on_line(float place)
{
    int nearest = (int)(place + 0.5F);
    return magnitude(place - nearest) < (nearest % 3 ? 0.015F : 0.04F);
}

/* A place is counted in cells from the grid's corner. NULL outside the grid. */
static const uint8_t *colour_at(const Page *page, const Theme *theme, int cells, Spot place)
{
    if (lesser(place.x, place.y) < -0.04F || greater(place.x, place.y) >= cells + 0.04F)
        return NULL;
    if (on_line(place.x) || on_line(place.y))
        return theme->line;
    int column = (int)place.x, row = (int)place.y, cell = row % 9 * 9 + column % 9;
    Spot within = {place.x - column - 0.5F, place.y - row - 0.5F};
    if (page->givens[cell] != '.')
        return on_glyph(page->givens[cell] - '0', within, 0.56F) ? theme->given : theme->shade;
    if (page->entries && page->entries[cell] != '.') {
        if (page->scrawled)
            within.x = 1.4F * within.x + within.y * (0.5F + within.y * (cell % 3 - 1));
        bool inked = on_glyph(page->entries[cell] - '0', within, page->scrawled ? 0.8F : 0.56F);
        return inked ? theme->entry : theme->paper;
    }
    int across = (int)(3 * within.x + 1.5F), down = (int)(3 * within.y + 1.5F);
    Spot in_ninth = {within.x - (across - 1) * 0.3F, within.y - (down - 1) * 0.3F};
    bool marked = page->marks && page->marks[cell] >> (3 * down + across) & 1;
    return marked && on_glyph(3 * down + across + 1, in_ninth, 0.2F) ? theme->given : theme->paper;
}

static Spot turned(Spot spot, Spot by)
{
    return (Spot){spot.x * by.x + spot.y * by.y, spot.y * by.x - spot.x * by.y};
}

void page_draw_over(const Page *page, uint8_t *rgb)
{
    const Theme *theme = page->theme ? page->theme : &newsprint;
    int cells = page->cells ? page->cells : 9;
    float width =
        page->cell_width > 0 ? page->cell_width : lesser(page->width, page->height) / (cells + 1);
    Spot turn = {1, 0},
         middle = {page->width / 2.0F + page->right, page->height / 2.0F + page->down};
    for (int degree = 0; degree < page->degrees; degree++)
        turn = turned(turn, (Spot){0.9998477F, -0.0174524F});
    for (int y = 0; y < page->height; y++)
        for (int x = 0; x < page->width; x++, rgb += 3) {
            int sum[3] = {0};
            for (int tap = 0; tap < 4; tap++) {
                /* No two of the taps share a row or a column, so thin lines keep their weight. */
                Spot spot = {x + (tap + 0.5F) / 4, y + ("1302"[tap] - '0' + 0.5F) / 4};
                spot = spot_times(turned(spot_minus(spot, middle), turn), 2 / (width * cells));
                spot = spot_times(spot, 1 / greater(1 + page->tilt * spot.y, 0.1F));
                Spot place = spot_times(spot_plus(spot, (Spot){1, 1}), cells / 2.0F);
                place.y += page->bend * spot.x * (spot.x * spot.x + spot.x - 1);
                const uint8_t *colour = colour_at(page, theme, cells, place);
                for (int part = 0; part < 3; part++)
                    sum[part] += (colour ? colour : rgb)[part];
            }
            for (int part = 0; part < 3; part++)
                rgb[part] = (uint8_t)(sum[part] / 4);
        }
}

static void smear(uint8_t *bytes, size_t count, size_t step)
{
    for (size_t i = 0; i + step < count; i++)
        bytes[i] = (uint8_t)((bytes[i] + bytes[i + step] + 1) / 2);
    for (size_t i = count - 1; i >= step; i--)
        bytes[i] = (uint8_t)((bytes[i] + bytes[i - step]) / 2);
}

uint8_t *page_draw(const Page *page)
{
    size_t count = (size_t)page->width * page->height * 3;
    uint8_t *rgb = calloc(count, 1);
    if (!rgb)
        abort();
    for (size_t i = 0; i < count; i += 3)
        memcpy(rgb + i, (page->theme ? page->theme : &newsprint)->paper, 3);
    page_draw_over(page, rgb);
    for (int pass = 0; pass < 2 * page->blur; pass++)
        smear(rgb, count, pass % 2 ? 3 * page->width : 3);
    Random random = {1};
    for (size_t i = 0; (page->noise || page->shadow > 0) && i < count; i++) {
        float light = 1 - page->shadow * (1 - (float)(i / 3 % page->width) / page->width);
        int grain = random_below(&random, 2 * page->noise + 1) - page->noise;
        rgb[i] = (uint8_t)clamped(rgb[i] * light + grain, 0, 255);
    }
    return rgb;
}
