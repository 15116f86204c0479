#include "vision/photo.h"

#include "api/options.h"
#include "support/text.h"

enum {
    MOST_CELLS_NAMED = 8
};

static void add_clause(Text *text, const char *clause)
{
    text_add(text, "%s%s", text->length ? "; " : "", clause);
}

static void name_doubts(const Transcript *transcript, Text *text)
{
    int count = cells_count(transcript->doubtful), named = 0;
    if (count == 0)
        return;
    add_clause(text, "unsure of");
    FOR_EACH_CELL (cell, transcript->doubtful) {
        if (named == MOST_CELLS_NAMED)
            continue;
        Digit digit = transcript->digits[cell];
        text_add(text, "%s r%dc%d (", named++ ? "," : "", cell_row(cell) + 1,
                 cell_column(cell) + 1);
        if (digit != NO_DIGIT)
            text_add(text, "%c)", digit_char(digit));
        else
            text_put(text, transcript->marks[cell] ? "marks)" : "blank)");
    }
    if (count > named)
        text_add(text, " and %d more", count - named);
}

static unsigned warnings_of(const Photo *photo)
{
    const Transcript *transcript = &photo->transcript;
    return (transcript->verdict != NONET_UNIQUE ? NONET_PHOTO_IMPROPER : 0) |
           (cells_empty(transcript->handwritten) ? 0 : NONET_PHOTO_HANDWRITING) |
           (transcript->marks_state == MARKS_UNREADABLE ? NONET_PHOTO_MARKS_UNREAD : 0) |
           (transcript->marks_state == MARKS_PARTIAL ? NONET_PHOTO_MARKS_PARTIAL : 0) |
           (photo->has_neighbour ? NONET_PHOTO_SEVERAL_GRIDS : 0);
}

static void warn(const Photo *photo, Text *text)
{
    static const char *const CLAUSES[] = {
        "the givens as read do not have exactly one solution, so some may be misread",
        "some digits look handwritten", "the pencil marks cannot be read, and are left out",
        "the pencil marks look incomplete, and a missing one counts as removed",
        "there are several grids, and the most prominent was read"};
    for (size_t i = 0; i < sizeof CLAUSES / sizeof *CLAUSES; i++)
        if (warnings_of(photo) >> i & 1)
            add_clause(text, CLAUSES[i]);
    name_doubts(&photo->transcript, text);
}

static nonet_photo_reading reading_of(const Photo *photo)
{
    nonet_photo_reading reading = {.warnings = warnings_of(photo)};
    for (int i = 0; i < 4; i++) {
        reading.corners[i][0] = (int32_t)(photo->corners[i].x + 0.5F);
        reading.corners[i][1] = (int32_t)(photo->corners[i].y + 0.5F);
    }
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        reading.confidence[cell] = (uint8_t)(100 * photo->transcript.confidence[cell] + 0.5F);
        reading.doubtful[cell] = cells_has(photo->transcript.doubtful, cell);
    }
    return reading;
}

static nonet_status read_pixels(const Pixels *pixels, const Monitor *monitor, Photo *photo,
                                Text *text)
{
    if (!pixels->bytes || pixels->width < 1 || pixels->height < 1 || pixels->channels < 1 ||
        pixels->channels > 4) {
        text_put(text, "a picture needs pixels, a width, a height, and 1 to 4 channels");
        return NONET_ERROR_ARGUMENT;
    }
    if ((int64_t)pixels->width * pixels->height > NONET_MAX_PIXELS) {
        text_add(text, "the picture has more than %d million pixels", NONET_MAX_PIXELS / 1000000);
        return NONET_ERROR_LIMIT;
    }
    nonet_status status = photo_read_pixels(pixels, monitor, photo);
    if (status != NONET_OK) {
        text_put(text, nonet_status_message(status));
        return status;
    }
    if (photo->refusal) {
        text_put(text, photo->refusal);
        return NONET_ERROR_INPUT;
    }
    warn(photo, text);
    return NONET_OK;
}

nonet_status nonet_puzzle_from_pixels(const uint8_t *pixels, int width, int height, int channels,
                                      const nonet_options *options, nonet_puzzle **puzzle,
                                      nonet_photo_reading *reading, char **message)
{
    Photo photo;
    Text text = {0};
    nonet_status status = read_pixels(&(Pixels){pixels, width, height, channels},
                                      options_monitor(options), &photo, &text);
    /* A reading without its warning would be a silent guess. */
    if (message && !(*message = text_release(&text)))
        status = NONET_ERROR_MEMORY;
    text_free(&text);
    *puzzle = NULL;
    if (status != NONET_OK)
        return status;
    if (reading)
        *reading = reading_of(&photo);
    Puzzle made = transcript_puzzle(&photo.transcript);
    *puzzle = nonet_puzzle_copy(&made);
    return *puzzle ? NONET_OK : NONET_ERROR_MEMORY;
}
