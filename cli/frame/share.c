#include "frame/share.h"

#include "frame/call.h"

enum {
    MAX_SHARDS = 1000000,
    SURVEY_PARCEL_SIZE = 1024
};

Share share_of(const Call *call)
{
    Share share = {.first_line = 1, .last_line = UINT64_MAX, .shard_count = 1, .end = UINT64_MAX};
    share.one_input = call->operand_count <= 1;
    option_range(call, "lines", &share.first_line, &share.last_line);
    const char *value = option_text(call, "shard", "1/1"), *rest = value;
    if (!call_read_number(&rest, &share.shard) || *rest++ != '/' ||
        !call_read_number(&rest, &share.shard_count) || *rest || share.shard < 1 ||
        share.shard > share.shard_count || share.shard_count > MAX_SHARDS)
        usage_error(call, "--shard takes I/N, with I from 1 to N and N up to a million, not '%s'",
                    value);
    share.is_first = share.shard == 1;
    share.is_last = share.shard == share.shard_count;
    share.shard--;
    return share;
}

/* What is said of a whole input has line 0, and concerns every range. */
static bool is_picked(const Share *share, const Item *item)
{
    return item->line == 0 || (item->line >= share->first_line && item->line <= share->last_line);
}

static uint64_t count_picked(const Share *share, Source *source)
{
    uint64_t count = 0;
    Parcel parcel = {0};
    for (bool more = true; more;) {
        parcel_clear(&parcel);
        more = source_fill(source, &parcel, SURVEY_PARCEL_SIZE, WAIT_FOREVER);
        const Item *items = parcel_items(&parcel);
        for (size_t i = 0; i < parcel_count(&parcel); i++)
            count += item_has_place(&items[i]) && is_picked(share, &items[i]);
    }
    parcel_free(&parcel);
    return count;
}

/* The first total % count shards have one record more. */
static uint64_t shard_start(uint64_t total, uint64_t shard, uint64_t count)
{
    return total / count * shard + (shard < total % count ? shard : total % count);
}

uint64_t share_measure(Share *share, Source *source, const Batch *batch)
{
    uint64_t total, checksum;
    if (batch->input == BATCH_INDICES) {
        uint64_t last =
            batch->index_count < share->last_line ? batch->index_count : share->last_line;
        total = last >= share->first_line ? last - share->first_line + 1 : 0;
        checksum = 0;
    } else {
        total = count_picked(share, source);
        checksum = source_rewind(source);
    }
    share->begin = shard_start(total, share->shard, share->shard_count);
    share->end = shard_start(total, share->shard + 1, share->shard_count);
    share->measured = true;
    return checksum;
}

void share_start(Share *share, Source *source, const Batch *batch, uint64_t done)
{
    share->next_wanted = share->begin + done;
    if (batch->input == BATCH_INDICES) {
        share->first_index = share->first_line - 1;
        share->position = share->next_wanted;
        source_skip_to(source, share->first_index + share->position);
    }
}

/* A message goes with the record after it, and those at the very end with the last shard. */
static bool is_wanted(Share *share, const Item *item)
{
    if (!is_picked(share, item)) {
        share->exhausted |= share->one_input && item->line > share->last_line;
        share->left_out = true;
        return false;
    }
    uint64_t position = share->position;
    if (item_has_place(item) && share->position++ == 0)
        share->first_index = item->index;
    bool beyond = position >= share->end && (item_has_place(item) || !share->is_last);
    share->exhausted |= beyond;
    share->left_out |= beyond || position < share->begin;
    return position >= share->next_wanted && !beyond;
}

size_t share_filter(Share *share, Parcel *parcel)
{
    Item *items = parcel_items(parcel);
    size_t count = parcel_count(parcel), kept = 0, records = 0;
    bool takes_all = !share->measured && share->first_line == 1 && share->last_line == UINT64_MAX;
    if (takes_all)
        return count - parcel->message_count;
    for (size_t i = 0; i < count; i++) {
        if (is_wanted(share, &items[i])) {
            records += item_has_place(&items[i]);
            items[kept++] = items[i];
        } else {
            nonet_puzzle_free(items[i].puzzle);
        }
    }
    parcel->items.length = kept * sizeof *items;
    parcel->message_count = kept - records;
    return records;
}
