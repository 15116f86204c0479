#include "grade/summary.h"

#include <inttypes.h>

enum {
    LONGEST_BAR = 40
};

static int compare(const Rating *a, const Rating *b)
{
    if (a->verdict != b->verdict)
        return (int)a->verdict - (int)b->verdict;
    return a->verdict == NONET_UNIQUE ? a->rank - b->rank : 0;
}

void summary_add(Summary *summary, const Rating *rating)
{
    size_t at = 0;
    while (at < summary->bar_count && compare(&summary->bars[at].rating, rating) < 0)
        at++;
    if (at == summary->bar_count || compare(&summary->bars[at].rating, rating) != 0) {
        summary->bars = must_reallocate(summary->bars, (summary->bar_count + 1) * sizeof(Bar));
        Bar *bar = &summary->bars[at];
        memmove(bar + 1, bar, (summary->bar_count++ - at) * sizeof *bar);
        *bar = (Bar){*rating, 0};
    }
    summary->bars[at].count++;
    summary->total++;
}

static const char *label_of(const Bar *bar)
{
    return bar->rating.verdict == NONET_UNIQUE ? bar->rating.label
                                               : nonet_verdict_name(bar->rating.verdict);
}

void summary_put_text(Text *out, const Summary *summary, const Scale *scale)
{
    const Bar *bars = summary->bars;
    uint64_t most = 1;
    for (size_t i = 0; i < summary->bar_count; i++)
        most = bars[i].count > most ? bars[i].count : most;

    text_add(out, "%-10s %9s %6s\n", scale->title, "puzzles", "share");
    for (size_t i = 0; i < summary->bar_count; i++) {
        text_add(out, "%-10s %9" PRIu64 " %5.1f%%  ", label_of(&bars[i]), bars[i].count,
                 100.0 * (double)bars[i].count / (double)summary->total);
        size_t length = (bars[i].count * LONGEST_BAR + most - 1) / most;
        memset(text_extend(out, length), '#', length);
        text_put_char(out, '\n');
    }
    text_add(out, "%-10s %9" PRIu64 "\n", "total", summary->total);
}

void summary_put_json(Text *out, const Summary *summary, const Scale *scale)
{
    Json json = json_begin(out);
    json_add_string(json, "scale", scale->name);
    json_add_number(json, "total", summary->total);
    Json counts = json_add_object(json, "counts");
    for (size_t i = 0; i < summary->bar_count; i++)
        json_add_number(counts, label_of(&summary->bars[i]), summary->bars[i].count);
    text_put_char(out, '\n');
}
