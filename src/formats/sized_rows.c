#include "formats/sized_rows.h"

#include "formats/grid_row.h"
#include "formats/symbols.h"

enum {
    WIDEST = MAX_SIZE + 1, /* with a label */
    LONGEST_ROW_TEXT = 512,
    MOST_LINES = 1200 /* a longer run is cut into grids on trust */
};

typedef enum {
    GAP,      /* a blank line or a border */
    DOUBTFUL, /* all blanks, of a kind that also makes borders and spacing */
    SURE
} Kind;

typedef struct {
    Kind kind;
    uint64_t number;
    size_t start, length;
    int box_width;
    uint16_t cells[WIDEST];
} Entry;

static Entry *entries_of(const SizedRows *rows)
{
    return (Entry *)(void *)rows->entries.chars;
}

static int entry_count(const SizedRows *rows)
{
    return (int)(rows->entries.length / sizeof(Entry));
}

static Slice text_of(const SizedRows *rows, const Entry *entry)
{
    return (Slice){text_chars(&rows->lines) + entry->start, entry->length};
}

/* The rows that may make one grid. */
typedef struct {
    const Entry *each[WIDEST + 1];
    int count, first_column, size;
} Block;

static bool follows(int symbol, int before)
{
    return symbol_value(before) >= 0 && symbol_value(symbol) == symbol_value(before) + 1;
}

static bool counts_across(const Entry *row, int from, int width)
{
    for (int column = from + 1; column < width; column++)
        if (!follows(row->cells[column], row->cells[column - 1]))
            return false;
    return true;
}

static bool counts_down(const Block *block, int from, int to)
{
    for (int row = from + 1; row < to; row++)
        if (!follows(block->each[row]->cells[0], block->each[row - 1]->cells[0]))
            return false;
    return true;
}

static bool ends_with_empty_fields(const Block *block, int width)
{
    for (int row = 0; row < block->count; row++)
        if (block->each[row]->cells[width - 1] != SYMBOL_EMPTY_FIELD)
            return false;
    return true;
}

/* Takes off any labels above and beside the rows, and a separator after each. False if no square is
 * left. */
static bool make_square(Block *block, int width)
{
    int count = block->count;
    if (count < MIN_SIZE)
        return false;
    width -=
        count == width - 1 && ends_with_empty_fields(block, width) && !counts_down(block, 0, count);
    bool has_corner = symbol_value(block->each[0]->cells[0]) < 0 || width == DIGIT_COUNT + 1;
    bool has_both = count == width && has_corner && counts_across(block->each[0], 1, width) &&
                    counts_down(block, 1, count);
    bool has_header = has_both || (count == width + 1 && counts_across(block->each[0], 0, width));
    block->first_column = has_both || (count == width - 1 && counts_down(block, 0, count));
    block->size = width - block->first_column;
    block->count -= has_header;
    for (int row = 0; row < block->count; row++)
        block->each[row] = block->each[row + has_header];
    return block->count == block->size && block->size >= MIN_SIZE && block->size <= MAX_SIZE;
}

/* Labels and remarks beside a row of nine may bring it to any width. */
static bool are_rows_of_nine(const SizedRows *rows, const Block *block)
{
    int count = 0;
    for (int i = 0; i < block->size; i++) {
        GridRow row;
        grid_row_read(&row, text_of(rows, block->each[i]));
        count += row.strict.width == DIGIT_COUNT || row.loose.width;
    }
    return count >= block->size - 1;
}

/* Sixteen lines with no digit above 4 are a list of 4x4 puzzles. Words have letters that are too
 * large, or that come twice in a row. */
static bool is_grid(const SizedRows *rows, const Block *block, const Symbols *symbols)
{
    int size = block->size, largest = 0, letters = 0, repeats = 0;
    if (strlen(rows->records->rules.symbols) == (size_t)size)
        return true;
    for (int cell = 0; cell < size * size; cell++) {
        int symbol = symbols->each[cell], value = symbol == 'X' ? -1 : symbol_value(symbol);
        largest = value > largest ? value : largest;
        letters += value > DIGIT_COUNT;
        for (int other = cell - cell % size; other < cell && value > 0; other++)
            repeats += symbols->each[other] == symbol;
    }
    bool is_list = size == MIN_SIZE * MIN_SIZE && largest && largest <= MIN_SIZE;
    bool is_forced = rows->records->rules.layout == LAYOUT_GRID;
    if (size == DIGIT_COUNT || (!is_forced && (repeats > size || is_list)))
        return false;
    return size < DIGIT_COUNT ? letters <= 1 : !are_rows_of_nine(rows, block);
}

static bool emit(SizedRows *rows, Block *block)
{
    if (!make_square(block, rows->width))
        return false;
    Symbols symbols = {.box_width = block->each[0]->box_width - block->first_column};
    for (int row = 0; row < block->size; row++)
        for (int column = block->first_column; column < block->first_column + block->size; column++)
            symbols.each[symbols.count++] = block->each[row]->cells[column];
    if (!is_grid(rows, block, &symbols))
        return false;
    rows->give_back(rows->reader, (Slice){NULL, 0}, 0);
    Reading reading = {0};
    symbols_read(&reading, &symbols, block->size, LAYOUT_GRID, &rows->records->rules);
    records_add(rows->records, &reading, block->each[0]->number);
    reading_free(&reading);
    return true;
}

static bool is_blank_of_sure_row(const SizedRows *rows, int from, int to, int symbol)
{
    for (const Entry *entry = entries_of(rows) + from; entry < entries_of(rows) + to; entry++)
        for (int column = 0; column < rows->width && entry->kind == SURE; column++)
            if (entry->cells[column] == symbol)
                return true;
    return false;
}

/* Reads these entries as one grid, without their doubtful rows or else with them. */
static bool emit_one(SizedRows *rows, int from, int to)
{
    for (Kind least = SURE; least >= DOUBTFUL; least--) {
        Block block = {0};
        for (const Entry *entry = entries_of(rows) + from; entry < entries_of(rows) + to; entry++) {
            if (entry->kind < least ||
                (entry->kind == DOUBTFUL && !is_blank_of_sure_row(rows, from, to, entry->cells[0])))
                continue;
            if (block.count < COUNT_OF(block.each))
                block.each[block.count] = entry;
            block.count++;
        }
        if (block.count <= COUNT_OF(block.each) && emit(rows, &block))
            return true;
    }
    return false;
}

static void give_back(SizedRows *rows, int from, int to)
{
    for (const Entry *entry = entries_of(rows) + from; entry < entries_of(rows) + to; entry++)
        rows->give_back(rows->reader, text_of(rows, entry), entry->number);
}

static int sure_rows(const SizedRows *rows, int from, int to)
{
    int count = 0;
    for (int i = from; i < to; i++)
        count += entries_of(rows)[i].kind == SURE;
    return count;
}

/* An unbroken run may be several whole grids. */
static void emit_each(SizedRows *rows, int from, int to)
{
    for (int end = from; from < to; from = end) {
        for (int taken = 0; end < to && taken < rows->width; end++)
            taken += entries_of(rows)[end].kind == SURE;
        if (!emit_one(rows, from, end))
            give_back(rows, from, end);
    }
}

static void forget(SizedRows *rows)
{
    rows->records->queue.failed |= rows->lines.failed || rows->entries.failed;
    text_clear(&rows->lines);
    text_clear(&rows->entries);
    rows->width = rows->row_count = 0;
}

/* Gaps may part a grid's bands, but a grid ends only at one. So if there are too many rows, the
 * earliest belonged to a grid that lacked some. */
static void settle(SizedRows *rows, bool is_end)
{
    int count = rows->lines.failed ? 0 : entry_count(rows), from = 0;
    while (from < count && !emit_one(rows, from, count)) {
        int sure = sure_rows(rows, from, count), next = from;
        if (sure < rows->width && !is_end) {
            rows->row_count = sure;
            memmove(entries_of(rows), entries_of(rows) + from,
                    (size_t)(count - from) * sizeof(Entry));
            rows->entries.length -= (size_t)from * sizeof(Entry);
            return;
        }
        while (next < count && entries_of(rows)[next].kind != GAP)
            next++;
        if (sure_rows(rows, from, next) % rows->width == 0)
            emit_each(rows, from, next);
        else
            give_back(rows, from, next);
        from = next + (next < count);
        give_back(rows, next, from);
    }
    forget(rows);
}

void sized_rows_close(SizedRows *rows)
{
    if (rows->width)
        settle(rows, true);
}

/* One line of 16 with no digit above 4 is likelier a puzzle that waits for its answer. */
void sized_rows_pause(SizedRows *rows)
{
    bool is_small = rows->width == MIN_SIZE * MIN_SIZE;
    for (int i = 0; i < entry_count(rows); i++)
        for (int column = 0; column < rows->width; column++)
            is_small &= symbol_value(entries_of(rows)[i].cells[column]) <= MIN_SIZE;
    if (rows->width)
        settle(rows, is_small);
}

static Kind kind_of(const Symbols *symbols)
{
    int alike = 0, dots = 0;
    for (int i = 0; i < symbols->count; i++) {
        if (symbol_is_alphanumeric(symbols->each[i]))
            return SURE;
        alike += symbols->each[i] == symbols->each[0];
        dots += symbols->each[i] == '.';
    }
    return !symbols->count || alike < symbols->count ? GAP : dots ? SURE : DOUBTFUL;
}

/* A short line with several letters is a title, unless they label the columns or are the digits. */
static bool is_title(const SizedRows *rows, const Symbols *symbols)
{
    int letters = 0;
    for (int i = 0; i < symbols->count; i++)
        letters += symbols->each[i] != 'X' && symbols->each[i] < SYMBOL_NUMBER &&
                   symbol_value(symbols->each[i]) > DIGIT_COUNT &&
                   (!i || !follows(symbols->each[i], symbols->each[i - 1]));
    return letters > 1 && symbols->count <= DIGIT_COUNT && !rows->records->rules.symbols[0];
}

static bool may_start(const SizedRows *rows, const Symbols *symbols, Kind kind)
{
    bool is_named = strlen(rows->records->rules.symbols) == (size_t)symbols->count;
    return rows->records->rules.layout != LAYOUT_LINE && kind != GAP &&
           symbols->count >= MIN_SIZE && symbols->count <= WIDEST &&
           (symbols->count != DIGIT_COUNT || is_named);
}

/* Column labels have no cell above the rows' own labels. */
static bool is_lone_header(const SizedRows *rows, int width)
{
    return rows->row_count == 1 && width == rows->width + 1 && rows->width != DIGIT_COUNT &&
           entries_of(rows)->kind == SURE && counts_across(entries_of(rows), 0, rows->width);
}

bool sized_rows_take(SizedRows *rows, Slice line, uint64_t number)
{
    Symbols symbols;
    symbols.box_width = 0;
    bool is_split = line.length <= LONGEST_ROW_TEXT && symbols_split(&symbols, line) &&
                    !is_title(rows, &symbols);
    if (!is_split && !slice_is_all(line, BORDER_SYMBOLS)) {
        sized_rows_close(rows);
        return false;
    }
    symbols.count = is_split ? symbols.count : 0;
    Kind kind = kind_of(&symbols);
    if (kind == DOUBTFUL && rows->width && symbols.count != rows->width)
        kind = sure_rows(rows, 0, entry_count(rows)) ? GAP : kind;
    if (rows->width && kind == SURE && is_lone_header(rows, symbols.count))
        forget(rows);
    if (kind != GAP && symbols.count != rows->width)
        sized_rows_close(rows);
    if (!rows->width && !may_start(rows, &symbols, kind))
        return false;

    Entry entry = {kind, number, rows->lines.length, line.length, symbols.box_width, {0}};
    if (kind != GAP) {
        rows->width = symbols.count;
        memcpy(entry.cells, symbols.each, (size_t)symbols.count * sizeof *entry.cells);
    }
    rows->row_count += kind == SURE;
    text_append(&rows->lines, line.chars, line.length);
    text_append(&rows->entries, &entry, sizeof entry);
    bool is_long = entry_count(rows) >= MOST_LINES &&
                   (rows->row_count % rows->width == 0 || entry_count(rows) >= 2 * MOST_LINES);
    if (is_long || (kind == GAP && rows->row_count >= rows->width - 1))
        settle(rows, is_long);
    return true;
}

void sized_rows_free(SizedRows *rows)
{
    text_free(&rows->lines);
    text_free(&rows->entries);
}
