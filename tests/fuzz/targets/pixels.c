/* Pictures. Bytes at random would never hold a grid, so the first few describe a page to draw, the
 * next 81 are its cells, and the rest paint over it. */
#include <stdlib.h>

#include "require.h"
#include "target.h"
#include "tests/photo/page.h"

/* The next byte, as a digit in a seed would give it. */
static int next(Slice *input)
{
    if (input->length == 0)
        return 0;
    input->length--;
    return (uint8_t)(*input->chars++ - '0');
}

static Page page_of(Slice *input)
{
    const Theme *themes[] = {&newsprint, &red_print, &light_app, &dark_app, &shaded_app};
    Page page = {0};
    page.width = 1 + (179 + next(input)) % 256;
    page.height = 1 + (179 + next(input)) % 256;
    page.theme = themes[next(input) % 5];
    page.cells = 1 + (8 + next(input)) % 24;
    page.cell_width = next(input) % 48;
    page.right = (int8_t)next(input);
    page.down = (int8_t)next(input);
    page.degrees = 3 * next(input) % 360;
    page.tilt = (int8_t)next(input) / 128.0F;
    page.bend = (int8_t)next(input) / 32.0F;
    page.blur = next(input) % 4;
    page.noise = next(input);
    page.scrawled = next(input) % 2;
    return page;
}

static void paint(Slice *input, const Page *page, uint8_t *rgb)
{
    while (input->length) {
        int left = next(input), top = next(input);
        int right = left + next(input), bottom = top + next(input), tone = next(input);
        for (int y = top; y <= bottom && y < page->height; y++)
            for (int x = left; x <= right && x < page->width; x++)
                for (int part = 0; part < 3; part++)
                    rgb[(y * page->width + x) * 3 + part] = (uint8_t)(tone << part);
    }
}

static void require_candid(const nonet_puzzle *puzzle, const nonet_photo_reading *reading,
                           const char *message)
{
    bool flagged = reading->warnings != 0;
    for (int cell = 0; cell < 81; cell++) {
        REQUIRE(reading->confidence[cell] <= 100);
        REQUIRE(reading->confidence[cell] >= 80 || reading->doubtful[cell]);
        flagged |= reading->doubtful[cell];
    }
    REQUIRE(flagged == (*message != '\0'));
    nonet_answer answer;
    REQUIRE(nonet_solve(puzzle, NULL, NULL, &answer) == NONET_OK);
    REQUIRE((answer.verdict != NONET_UNIQUE) == !!(reading->warnings & NONET_PHOTO_IMPROPER));
}

void fuzz_pixels(Slice input)
{
    int channels = 1 + (2 + next(&input)) % 4;
    Page page = page_of(&input);
    char givens[81], entries[81];
    uint16_t marks[81];
    for (int cell = 0; cell < 81; cell++) {
        int code = next(&input);
        givens[cell] = ".123456789"[code < 10 ? code : 0];
        entries[cell] = ".123456789"[code / 10 == 5 ? code % 10 : 0];
        marks[cell] = code >= 60 ? code * 37 % 512 : 0;
    }
    page.givens = givens, page.entries = entries, page.marks = marks;
    uint8_t *rgb = page_draw(&page);
    paint(&input, &page, rgb);

    size_t size = (size_t)page.width * page.height * channels;
    uint8_t *pixels = malloc(size);
    for (size_t i = 0; i < size; i++)
        pixels[i] = rgb[i / channels * 3 + i % channels % 3];
    nonet_puzzle *puzzle;
    nonet_photo_reading reading;
    char *message;
    nonet_status status = nonet_puzzle_from_pixels(pixels, page.width, page.height, channels, NULL,
                                                   &puzzle, &reading, &message);
    REQUIRE(status == (puzzle ? NONET_OK : NONET_ERROR_INPUT));
    require_line(message);
    if (puzzle)
        require_candid(puzzle, &reading, message);
    else
        REQUIRE(*message);
    nonet_puzzle_free(puzzle);
    nonet_free(message);
    free(pixels);
    free(rgb);
}
