/* The CRC-32 of a file's bytes, by which a checkpoint knows that they have not changed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Of the file's first `length` bytes. It starts as {0}. */
typedef struct {
    uint64_t length;
    uint32_t crc;
} Checksum;

/* Reads on to the file's end, or to `limit` bytes from its start. False if that fails. */
bool checksum_extend(Checksum *checksum, int descriptor, uint64_t limit);

/* Of a whole file. A missing one counts as empty. */
Checksum checksum_of_file(const char *path);
