#include "tests/hardening/scenarios/run.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length)
{
    hash ^= 0xCBF29CE484222325U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3U;
    return hash;
}

void complain(Run *run, const char *format, ...)
{
    if (*run->complaint)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(run->complaint, sizeof run->complaint, format, arguments);
    va_end(arguments);
}

void note_text(Run *run, const char *text)
{
    if (!text || run->digest.count == MOST_NOTES) {
        complain(run, "%s", text ? "there are too many notes" : "a text is missing");
        return;
    }
    size_t at = run->digest.count++;
    run->digest.notes[at] = hash_bytes(0, text, strlen(text));
    const Digest *expected = run->expected;
    if (expected && (at >= expected->count || expected->notes[at] != run->digest.notes[at]))
        complain(run, "result %zu is wrong: %s", at + 1, text);
}

void note(Run *run, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    note_text(run, text);
}

void note_puzzle(Run *run, const nonet_puzzle *puzzle)
{
    unsigned cells[81][3];
    for (int cell = 0; cell < 81; cell++) {
        cells[cell][0] = (unsigned)nonet_puzzle_digit(puzzle, cell);
        cells[cell][1] = nonet_puzzle_is_given(puzzle, cell);
        cells[cell][2] = nonet_puzzle_candidates(puzzle, cell);
    }
    note(run, "a puzzle of basis %d, hashed %llx", nonet_puzzle_basis(puzzle),
         (unsigned long long)hash_bytes(0, cells, sizeof cells));
}

bool gives(Run *run, nonet_status status, nonet_status expected)
{
    if (status == expected)
        return true;
    if (status != NONET_OK && run->lift_fault && run->lift_fault() == status)
        run->reported = run->abandoned = true;
    else
        complain(run, "after result %zu, a call gave '%s'", run->digest.count,
                 nonet_status_message(status));
    return false;
}

bool succeeds(Run *run, nonet_status status)
{
    return gives(run, status, NONET_OK);
}

bool made(Run *run, const void *handle)
{
    return succeeds(run, handle ? NONET_OK : NONET_ERROR_MEMORY);
}

bool take_text(Run *run, char *text)
{
    if (!made(run, text))
        return false;
    note_text(run, text);
    nonet_free(text);
    return true;
}

bool must_retry(Run *run, nonet_status status)
{
    bool stopped = !succeeds(run, status);
    run->abandoned = false;
    return stopped && !*run->complaint;
}
