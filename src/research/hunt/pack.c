#include "research/hunt/pack.h"

#include <inttypes.h>
#include <stdio.h>

#include "search/search.h"

void pack_free(Pack *pack)
{
    hash_set_free(&pack->joined);
    hash_set_free(&pack->found);
    free(pack->finds);
    text_free(&pack->log);
}

#define LOG_HEAD "hunt %d round %" PRIu64 "\n"
#define LOG_END "end\n"

void pack_begin_round(Pack *pack)
{
    pack->find_count = 0;
    text_clear(&pack->log);
    text_add(&pack->log, LOG_HEAD, NONET_HUNT_FORMAT, ++pack->rounds);
}

nonet_status pack_end_round(Pack *pack)
{
    text_put(&pack->log, LOG_END);
    pack->failed |= pack->log.failed || pack->joined.failed || pack->found.failed;
    return pack->failed ? NONET_ERROR_MEMORY : NONET_OK;
}

void pack_take(Pack *pack, int count)
{
    text_add(&pack->log, "take %d\n", count);
    for (; count > 0 && pack->count; count--) {
        uint16_t freed = pack->order[0];
        memmove(pack->order, pack->order + 1, (size_t)--pack->count * sizeof *pack->order);
        pack->order[pack->count] = freed;
    }
    if (!pack->count)
        pack->last_fresh_round = pack->rounds;
}

static int rank_for(const Pack *pack, int32_t merit)
{
    int low = 0, high = pack->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (pack_member(pack, middle)->merit >= merit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void pack_admit(Pack *pack, const Member *member)
{
    if (member->merit <= pack_floor(pack, PACK_ROOM) ||
        (!hash_set_add(&pack->joined, member->hash) && !member->moves))
        return;
    pack->count -= pack->count == PACK_ROOM;
    if (pack->count == pack->places_used)
        pack->order[pack->count] = (uint16_t)pack->places_used++;
    uint16_t place = pack->order[pack->count];
    int rank = rank_for(pack, member->merit);
    memmove(pack->order + rank + 1, pack->order + rank,
            (size_t)(pack->count++ - rank) * sizeof *pack->order);
    pack->order[rank] = place;
    pack->members[place] = *member;

    char line[CELL_COUNT + 1];
    line_of_givens(member->givens.digits, line);
    text_add(&pack->log, "join %s %" PRId32 " %d\n", line, member->merit, member->moves);
}

static void log_find(Pack *pack, const char *word, const nonet_find *find)
{
    text_add(&pack->log, "%s %s %d %d %d %d", word, find->cells, find->er, find->ep, find->ed,
             find->bxb);
}

void pack_add_find(Pack *pack, const nonet_find *find)
{
    Givens givens = givens_of_line(find->cells);
    if (!hash_set_add(&pack->found, class_hash(&givens)))
        return;
    pack->failed |=
        !array_append(&pack->finds, &pack->find_count, &pack->find_capacity, find, sizeof *find);
    pack->last_fresh_round = pack->rounds;
    log_find(pack, "find", find);
    text_put_char(&pack->log, '\n');
}

void pack_set_best(Pack *pack, const nonet_find *find, int32_t score)
{
    pack->best = *find;
    pack->best_score = score;
    pack->last_fresh_round = pack->rounds;
    log_find(pack, "best", find);
    text_add(&pack->log, " %" PRId32 "\n", score);
}

/* ---- Reading a log ---- */

typedef enum {
    ENTRY_TAKE,
    ENTRY_JOIN,
    ENTRY_FIND,
    ENTRY_BEST,
    ENTRY_KINDS
} EntryKind;

enum {
    WORD_LENGTH = 4,
    MOST_NUMBERS = 5,
    MOST_NUMBER_LENGTH = 9
};

typedef struct {
    EntryKind kind;
    const char *cells;
    int numbers[MOST_NUMBERS];
} Entry;

/* Returns where the next line starts, or NULL if this is no entry. */
static const char *read_entry(const char *text, Entry *entry)
{
    static const struct {
        char word[WORD_LENGTH + 1];
        int numbers;
    } kinds[ENTRY_KINDS] = {{"take", 1}, {"join", 2}, {"find", 4}, {"best", 5}};
    *entry = (Entry){0};
    while (strncmp(text, kinds[entry->kind].word, WORD_LENGTH) != 0)
        if (++entry->kind == ENTRY_KINDS)
            return NULL;
    text += WORD_LENGTH;
    if (entry->kind != ENTRY_TAKE) {
        if (*text++ != ' ' || strspn(text, ".123456789") != CELL_COUNT)
            return NULL;
        entry->cells = text;
        text += CELL_COUNT;
    }
    for (int i = 0; i < kinds[entry->kind].numbers; i++) {
        if (*text++ != ' ')
            return NULL;
        size_t sign = *text == '-', digits = strspn(text + sign, "0123456789");
        if (!digits || digits > MOST_NUMBER_LENGTH)
            return NULL;
        entry->numbers[i] = (int)strtol(text, NULL, 10);
        text += sign + digits;
    }
    return *text == '\n' ? text + 1 : NULL;
}

/* The search relies on every member having one solution. */
static bool entry_is_sound(const Entry *entry)
{
    if (!entry->cells)
        return true;
    Givens givens = givens_of_line(entry->cells);
    return search_solve_givens(givens.digits, NULL) == NONET_UNIQUE;
}

static void apply_entry(Pack *pack, const Entry *entry)
{
    const int *numbers = entry->numbers;
    if (entry->kind == ENTRY_TAKE) {
        pack_take(pack, numbers[0]);
        return;
    }
    Givens givens = givens_of_line(entry->cells);
    if (entry->kind == ENTRY_JOIN) {
        pack_admit(pack, &(Member){givens, (uint8_t)numbers[1], numbers[0], class_hash(&givens)});
        return;
    }
    nonet_find find = {given_count(&givens), numbers[0], numbers[1], numbers[2], numbers[3], ""};
    line_of_givens(givens.digits, find.cells);
    if (entry->kind == ENTRY_FIND)
        pack_add_find(pack, &find);
    else
        pack_set_best(pack, &find, numbers[4]);
}

nonet_status pack_replay(Pack *pack, const char *log)
{
    char head[sizeof LOG_HEAD + DECIMAL_SIZE];
    size_t length =
        (size_t)snprintf(head, sizeof head, LOG_HEAD, NONET_HUNT_FORMAT, pack->rounds + 1);
    if (strncmp(log, head, length) != 0)
        return NONET_ERROR_INPUT;
    Entry entry;
    for (const char *at = log + length; strcmp(at, LOG_END) != 0;) {
        at = read_entry(at, &entry);
        if (!at || !entry_is_sound(&entry))
            return NONET_ERROR_INPUT;
    }
    pack_begin_round(pack);
    for (const char *at = log + length; (at = read_entry(at, &entry));)
        apply_entry(pack, &entry);
    return pack_end_round(pack);
}
