#include "formats/skim.h"

#include <string.h>

#include "grid/candidates.h"

typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef int8_t Flags __attribute__((vector_size(16))); /* -1 for true */
typedef uint64_t Words __attribute__((vector_size(16)));

static const char places[] = "123456789123456789123456789";

/* The last vector of a stretch overlaps the one before it. */
static inline size_t within(size_t offset, size_t length)
{
    return offset + sizeof(Bytes) <= length ? offset : length - sizeof(Bytes);
}

static inline Bytes load(const char *chars)
{
    Bytes bytes;
    memcpy(&bytes, chars, sizeof bytes);
    return bytes;
}

static inline bool all(Flags flags)
{
    return (((Words)flags)[0] & ((Words)flags)[1]) == UINT64_MAX;
}

/* Moving '9' to the top of the signed range makes one comparison test both ends. */
static inline Flags from_up_to_nine(Bytes bytes, char lowest)
{
    return (Flags)(bytes + (INT8_MAX - '9')) > (int8_t)(INT8_MAX - '9' + lowest - 1);
}

bool skim_is_bare(const char *chars, size_t length)
{
    Flags sound = ~(Flags){0};
    for (size_t offset = 0; offset < length; offset += sizeof(Bytes)) {
        Bytes bytes = load(chars + within(offset, length));
        sound &= from_up_to_nine(bytes, '0') | (bytes == '.');
    }
    return all(sound);
}

bool skim_is_sukaku_cell(const char *chars)
{
    bool found = false;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        if (chars[digit] == digit_char(digit))
            found = true;
        else if (chars[digit] >= '1' && chars[digit] <= '9')
            return false;
    }
    return found;
}

/* Whether each character is the blank, or digit k in place k of its nine. */
static inline bool is_marks(const char *chars, size_t length, uint8_t blank)
{
    Flags sound = ~(Flags){0};
    for (size_t offset = 0; offset < length; offset += sizeof(Bytes)) {
        size_t at = within(offset, length);
        Bytes bytes = load(chars + at);
        sound &= (bytes == load(places + at % DIGIT_COUNT)) | (bytes == blank);
    }
    return all(sound);
}

/* The full reader is left a line with two kinds of blank, which may count its digits from 0; one
 * that may be part of a wrapped Sukaku; and one that a spreadsheet may have rounded. */
static inline bool is_ordinary_cells(const char *chars, uint8_t blank)
{
    Flags sound = ~(Flags){0};
#pragma GCC unroll 6
    for (size_t offset = 0; offset < CELL_COUNT; offset += sizeof(Bytes)) {
        Bytes bytes = load(chars + within(offset, CELL_COUNT));
        sound &= from_up_to_nine(bytes, '1') | (bytes == blank);
    }
    return all(sound) &&
           !(is_marks(chars, 2 * sizeof(Bytes), blank) && is_marks(chars, CELL_COUNT, blank)) &&
           !(blank == '0' && all(load(chars + CELL_COUNT - sizeof(Bytes)) == '0'));
}

static inline bool is_puzzle(const char *chars, size_t width, uint8_t blank)
{
    return width == CELL_COUNT ? is_ordinary_cells(chars, blank)
                               : is_marks(chars, CANDIDATE_COUNT, blank);
}

static uint8_t blank_of(const char *chars, size_t width)
{
    return memchr(chars, '0', width) ? '0' : '.';
}

bool skim_is_puzzle(const char *chars, size_t length)
{
    return (length == CELL_COUNT || length == CANDIDATE_COUNT) &&
           is_puzzle(chars, length, blank_of(chars, length));
}

size_t skim_lines(const char *text, size_t length, size_t most, size_t *width, size_t *stride)
{
    bool ends_at_81 = length > CELL_COUNT && (text[CELL_COUNT] == '\n' || text[CELL_COUNT] == '\r');
    size_t cells = ends_at_81 ? CELL_COUNT : CANDIDATE_COUNT;
    if (length <= cells)
        return 0;
    char first_end = text[cells] == '\r' ? '\r' : '\n';
    size_t step = cells + 1 + (first_end == '\r');
    *width = cells;
    *stride = step;

    uint8_t blank = blank_of(text, cells);
    size_t count = 0, limit = length / step < most ? length / step : most;
    for (; count < limit; count++, text += step)
        if (text[cells] != first_end || text[step - 1] != '\n' || !is_puzzle(text, cells, blank))
            break;
    return count;
}

void skim_copy_with_dots(char *copy, const char *cells)
{
    for (size_t offset = 0; offset < CELL_COUNT; offset += sizeof(Bytes)) {
        size_t at = within(offset, CELL_COUNT);
        Bytes bytes = load(cells + at), digits = (Bytes)from_up_to_nine(bytes, '1');
        bytes = (bytes & digits) | ('.' & ~digits);
        memcpy(copy + at, &bytes, sizeof bytes);
    }
}

bool skim_fills(const char *givens, const char *full)
{
    Flags sound = ~(Flags){0};
    for (size_t offset = 0; offset < CELL_COUNT; offset += sizeof(Bytes)) {
        size_t at = within(offset, CELL_COUNT);
        Bytes given = load(givens + at), filled = load(full + at);
        sound &= from_up_to_nine(filled, '1') & ((given == filled) | (given == '.'));
    }
    return all(sound);
}

/* Each digit is counted in four bits of its own, so a house's tally is the sum of its cells. */
#define ONE(digit) (UINT64_C(1) << 4 * (digit))

bool skim_obeys_rules(const char *cells)
{
    static const uint64_t tally_of[256] = {['1'] = ONE(1), ONE(2), ONE(3), ONE(4), ONE(5),
                                           ONE(6),         ONE(7), ONE(8), ONE(9)};
    const uint64_t more_than_one = UINT64_C(0xEEEEEEEEEEEEEEEE);
    uint64_t columns[DIGIT_COUNT] = {0}, tallies = 0;
    for (int band = 0; band < 3; band++) {
        uint64_t boxes[3] = {0};
        for (int row = 0; row < 3; row++) {
            uint64_t line = 0;
#pragma GCC unroll 9
            for (int column = 0; column < DIGIT_COUNT; column++) {
                uint64_t tally = tally_of[(unsigned char)*cells++];
                line += tally;
                columns[column] += tally;
                boxes[column / 3] += tally;
            }
            tallies |= line;
        }
        tallies |= boxes[0] | boxes[1] | boxes[2];
    }
    for (int column = 0; column < DIGIT_COUNT; column++)
        tallies |= columns[column];
    return !(tallies & more_than_one);
}
