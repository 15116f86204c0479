/* Nodes to and from plain lines. An easy puzzle takes less time to solve than a loop over its
 * characters would, so these work on a vector of cells at a time. */
#pragma once

#include "grid/candidates.h"
#include "search/job.h"
#include "support/vector.h"

/* Where a chunk starts. The last overlaps the one before, so as to end with the line. */
ALWAYS_INLINE Cell chunk_start(int chunk)
{
    int last = CELL_COUNT - VECTOR_WIDTH;
    return chunk * VECTOR_WIDTH < last ? chunk * VECTOR_WIDTH : last;
}

ALWAYS_INLINE bool read_cells(const char *line, Node *node)
{
    /* The two bytes of a cell's candidates, for the characters "-./0123456789:". Any other counts
     * as the last, and gives none. */
    static const uint8_t low[16] = {0, 0xFF, 0, 0xFF, 1, 2, 4, 8, 16, 32, 64, 128};
    static const uint8_t high[16] = {0, 1, 0, 1, [12] = 1};
    Vector fewest = vector_of(ALL_DIGITS);
    UNROLLED
    for (int chunk = 0; chunk <= CELL_COUNT / VECTOR_WIDTH; chunk++) {
        Vector index =
            vector_min(vector_load_chars(line + chunk_start(chunk)) - '-', vector_of(':' - '-'));
        Vector digits = vector_look_up(low, index) | vector_look_up(high, index) << 8;
        vector_store(&node->cells[chunk_start(chunk)], digits);
        fewest = vector_min(fewest, digits);
    }
    return !vector_bits(vector_is_zero(fewest));
}

ALWAYS_INLINE bool read_candidates(const char *line, Node *node)
{
    bool readable = true;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        node->cells[cell] = 0;
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
            char mark = line[candidate_at(cell, digit)];
            node->cells[cell] |= (mark == digit_char(digit)) << digit;
            readable &= mark == digit_char(digit) || mark == '.' || mark == '0';
        }
    }
    return readable;
}

static inline bool line_read(const char *line, size_t length, Node *node)
{
    if (length == CELL_COUNT)
        return read_cells(line, node);
    return length == CANDIDATE_COUNT && read_candidates(line, node);
}

/* Multiplying a de Bruijn sequence by a power of two leaves different top bits for each power. */
#define DIGIT_HASH(digit_bit) ((digit_bit)*0x0F65 >> 12 & 15)

static inline void line_write_solution(const Node *solved, char line[CELL_COUNT + 1])
{
    static const uint8_t by_hash[16] = {
        [DIGIT_HASH(1)] = '1',  [DIGIT_HASH(2)] = '2',   [DIGIT_HASH(4)] = '3',
        [DIGIT_HASH(8)] = '4',  [DIGIT_HASH(16)] = '5',  [DIGIT_HASH(32)] = '6',
        [DIGIT_HASH(64)] = '7', [DIGIT_HASH(128)] = '8', [DIGIT_HASH(256)] = '9'};
    UNROLLED
    for (int chunk = 0; chunk <= CELL_COUNT / VECTOR_WIDTH; chunk++) {
        Vector hashes = DIGIT_HASH(vector_load(&solved->cells[chunk_start(chunk)]));
        Chars chars = __builtin_convertvector(vector_look_up(by_hash, hashes), Chars);
        memcpy(line + chunk_start(chunk), &chars, sizeof chars);
    }
    line[CELL_COUNT] = '\0';
}
