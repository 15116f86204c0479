#include "formats/lz_string.h"

#include <stdlib.h>

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* The first codes are commands; the rest name phrases. */
enum {
    NEW_BYTE,
    NEW_UNIT,
    END_OF_TEXT,
    FIRST_PHRASE
};

enum {
    LETTER_BITS = 6,
    BYTE_BITS = 8,
    UNIT_BITS = 16,
    ASCII_COUNT = 128
};

/* The bits that a code takes when `highest` is the highest possible. */
static int code_width(size_t highest)
{
    return 32 - __builtin_clz((unsigned)highest);
}

/* A code's lowest bit comes first, and a letter's highest. */
typedef struct {
    Slice letters;
    size_t position;
    bool failed;
} BitReader;

static uint32_t read_bits(BitReader *reader, int count)
{
    uint32_t value = 0;
    for (int i = 0; i < count; i++, reader->position++) {
        char letter = slice_at(reader->letters, reader->position / LETTER_BITS);
        letter = letter == ' ' ? '+' : letter == '-' ? '/' : letter;
        const char *found = letter ? strchr(alphabet, letter) : NULL;
        if (!found) {
            reader->failed = true;
            return END_OF_TEXT;
        }
        size_t shift = LETTER_BITS - 1 - reader->position % LETTER_BITS;
        value |= (uint32_t)((found - alphabet) >> shift & 1) << i;
    }
    return value;
}

/* A phrase is a stretch of what has already been unpacked. */
typedef struct {
    uint32_t start, length;
} Phrase;

static nonet_status unpack_units(BitReader *reader, Phrase *phrases, uint16_t *units, size_t limit,
                                 size_t *count)
{
    size_t next_code = FIRST_PHRASE;
    Phrase previous = {0, 0};
    for (;;) {
        uint32_t code = read_bits(reader, code_width(next_code));
        if (code == END_OF_TEXT)
            return reader->failed ? NONET_ERROR_INPUT : NONET_OK;
        Phrase phrase = {(uint32_t)*count, 1};
        if (code < END_OF_TEXT) {
            units[*count] = (uint16_t)read_bits(reader, code == NEW_BYTE ? BYTE_BITS : UNIT_BITS);
            code = (uint32_t)next_code;
            phrases[next_code++] = phrase;
        }

        /* Each phrase, with the unit that follows it, makes a new one, which may be the next. */
        if (previous.length)
            phrases[next_code++] = (Phrase){previous.start, previous.length + 1};
        if (code >= next_code)
            return NONET_ERROR_INPUT;
        phrase = phrases[code];
        if (*count + phrase.length > limit)
            return NONET_ERROR_LIMIT;
        previous = (Phrase){(uint32_t)*count, phrase.length};
        for (uint32_t i = 0; i < phrase.length; i++)
            units[(*count)++] = units[phrase.start + i];
    }
}

nonet_status lz_string_unpack(Text *text, Slice packed, size_t limit)
{
    /* A phrase costs at least three bits, so a letter makes at most two. */
    Phrase *phrases = calloc(2 * packed.length + FIRST_PHRASE + 2, sizeof *phrases);
    uint16_t *units = calloc(limit + 1, sizeof *units);
    size_t count = 0;
    nonet_status status = NONET_ERROR_MEMORY;
    if (phrases && units)
        status = unpack_units(&(BitReader){.letters = packed}, phrases, units, limit, &count);
    for (size_t i = 0; status == NONET_OK && i < count; i++) {
        if (units[i] < ASCII_COUNT)
            text_append(text, &(char){(char)units[i]}, 1);
        else
            text_add(text, "\\u%04x", units[i]);
    }
    free(phrases);
    free(units);
    return status;
}

/* The dictionary is a tree: a phrase's children are the phrases one character longer. */
typedef struct {
    char last;
    uint32_t first_child, sibling; /* codes, or 0 */
} Branch;

typedef struct {
    Text *packed;
    unsigned letter, letter_bits;
    size_t letter_count;
    Branch *branches; /* by code; code 0 is the empty phrase */
    uint32_t next_code;
    bool sent[ASCII_COUNT];
    size_t highest_known; /* to the decoder, which lags behind */
} Packer;

static void write_bits(Packer *packer, uint32_t value, int count)
{
    for (int i = 0; i < count; i++) {
        packer->letter = packer->letter << 1 | (value >> i & 1);
        if (++packer->letter_bits == LETTER_BITS) {
            text_append(packer->packed, &alphabet[packer->letter], 1);
            packer->letter = packer->letter_bits = 0;
            packer->letter_count++;
        }
    }
}

static uint32_t find_child(const Packer *packer, uint32_t parent, char last)
{
    uint32_t child = packer->branches[parent].first_child;
    while (child && packer->branches[child].last != last)
        child = packer->branches[child].sibling;
    return child;
}

static uint32_t add_child(Packer *packer, uint32_t parent, char last)
{
    packer->branches[packer->next_code] = (Branch){last, 0, packer->branches[parent].first_child};
    return packer->branches[parent].first_child = packer->next_code++;
}

static void write_phrase(Packer *packer, uint32_t code)
{
    unsigned char last = packer->branches[code].last;
    int width = code_width(packer->highest_known++);
    if (packer->sent[last] || find_child(packer, 0, (char)last) != code) {
        write_bits(packer, code, width);
        return;
    }
    write_bits(packer, NEW_BYTE, width);
    write_bits(packer, last, BYTE_BITS);
    packer->sent[last] = true;
    packer->highest_known++;
}

void lz_string_pack(Text *packed, Slice text)
{
    Packer packer = {packed, .next_code = FIRST_PHRASE, .highest_known = END_OF_TEXT};
    packer.branches = calloc(FIRST_PHRASE + ASCII_COUNT + text.length, sizeof(Branch));
    if (!packer.branches) {
        packed->failed = true;
        return;
    }
    uint32_t phrase = 0;
    for (size_t i = 0; i < text.length; i++) {
        char c = text.chars[i];
        uint32_t alone = find_child(&packer, 0, c);
        alone = alone ? alone : add_child(&packer, 0, c);
        uint32_t longer = find_child(&packer, phrase, c);
        if (!longer) {
            write_phrase(&packer, phrase);
            add_child(&packer, phrase, c);
        }
        phrase = longer ? longer : alone;
    }
    if (phrase)
        write_phrase(&packer, phrase);
    write_bits(&packer, END_OF_TEXT, code_width(packer.highest_known));
    write_bits(&packer, 0, LETTER_BITS - (int)packer.letter_bits);
    text_append(packed, "===", -packer.letter_count % 4);
    free(packer.branches);
}
