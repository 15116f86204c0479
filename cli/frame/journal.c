#include "frame/journal.h"

#include <stdio.h>

/* An entry is its index, outcome and memo length in these many bytes, lowest first, and then the
 * memo. */
enum {
    INDEX_BYTES = 8,
    OUTCOME_BYTES = 1,
    LENGTH_BYTES = 4,
    HEAD_BYTES = INDEX_BYTES + OUTCOME_BYTES + LENGTH_BYTES
};

static void put_number(Text *entries, uint64_t number, int size)
{
    for (int i = 0; i < size; i++)
        text_put_char(entries, (char)(number >> 8 * i));
}

static uint64_t number_at(const unsigned char *bytes, int size)
{
    uint64_t number = 0;
    while (size-- > 0)
        number = number << 8 | bytes[size];
    return number;
}

void journal_put_entry(Text *entries, const Collected *answer)
{
    put_number(entries, answer->index, INDEX_BYTES);
    put_number(entries, answer->outcome, OUTCOME_BYTES);
    put_number(entries, answer->memo_length, LENGTH_BYTES);
    text_append(entries, answer->memo, answer->memo_length);
}

bool journal_replay(const char *path, const Batch *batch)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool sound = true;
    Text memo = {0}, discarded = {0};
    for (unsigned char head[HEAD_BYTES]; sound && fread(head, sizeof head, 1, file) == 1;) {
        size_t length = number_at(head + INDEX_BYTES + OUTCOME_BYTES, LENGTH_BYTES);
        memo.length = discarded.length = 0;
        sound = fread(text_extend(&memo, length), 1, length, file) == length;
        if (sound)
            batch->collect(batch->context,
                           &(Collected){number_at(head, INDEX_BYTES), head[INDEX_BYTES], memo.chars,
                                        length, &discarded});
    }
    sound = sound && !ferror(file);
    fclose(file);
    text_free(&memo);
    text_free(&discarded);
    return sound;
}
