#include "frame/checksum.h"

#include <fcntl.h>
#include <unistd.h>
#include <zlib.h>

enum {
    READ_SIZE = 64 << 10
};

bool checksum_extend(Checksum *checksum, int descriptor, uint64_t limit)
{
    Bytef bytes[READ_SIZE];
    while (checksum->length < limit) {
        uint64_t left = limit - checksum->length;
        ssize_t count =
            pread(descriptor, bytes, left < READ_SIZE ? left : READ_SIZE, (off_t)checksum->length);
        if (count <= 0)
            return count == 0;
        checksum->crc = (uint32_t)crc32_z(checksum->crc, bytes, (size_t)count);
        checksum->length += (uint64_t)count;
    }
    return true;
}

Checksum checksum_of_file(const char *path)
{
    Checksum checksum = {0};
    int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor >= 0) {
        checksum_extend(&checksum, descriptor, UINT64_MAX);
        close(descriptor);
    }
    return checksum;
}
