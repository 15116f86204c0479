#include "formats/reader.h"

#include <inttypes.h>

#include "formats/cage_strings.h"
#include "formats/gnome.h"
#include "formats/hodoku.h"
#include "formats/link_parts.h"
#include "formats/puzzle_line.h"
#include "formats/sized_line.h"
#include "formats/skim.h"
#include "formats/svl.h"
#include "formats/web_link.h"

#define NO_BREAK_SPACE "\xC2\xA0"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    SHORTEST_RECORD = 16
};

static void take_back(void *context, Slice line, uint64_t number);

void reader_start(Reader *reader)
{
    reader->line = 1;
    reader->stack.records = &reader->records;
    reader->block.stack = &reader->stack;
    reader->sized = (SizedRows){&reader->records, take_back, .reader = reader};
}

void reader_release(Reader *reader)
{
    records_free(&reader->records);
    reading_free(&reader->reading);
    reading_free(&reader->stack.held);
    reading_free(&reader->save.reading);
    document_free(&reader->document);
    sized_rows_free(&reader->sized);
    text_free(&reader->items.items);
    text_free(&reader->joined);
    text_free(&reader->link_note);
}

/* Fewer than nine such lines are puzzles after all. */
static void release_wrapped(Reader *reader)
{
    if (reader->wrapped_count == 0)
        return;
    Reading reading = {0};
    for (int i = 0; i < reader->wrapped_count; i++) {
        reading_accept_cells(&reading, reader->wrapped + i * CELL_COUNT, LAYOUT_LINE);
        records_add(&reader->records, &reading, reader->wrapped_lines[i]);
    }
    reading_free(&reading);
    reader->wrapped_count = 0;
}

static void release_grids(Reader *reader)
{
    row_block_close(&reader->block);
    grid_stack_release(&reader->stack);
}

static void release_gathered(Reader *reader)
{
    sized_rows_close(&reader->sized);
    iss_close(&reader->items, &reader->records);
}

void reader_settle(Reader *reader)
{
    release_gathered(reader);
    release_wrapped(reader);
    release_grids(reader);
    tatham_close(&reader->save, &reader->records);
}

static bool could_be_ninth_of_sukaku(const Reading *reading)
{
    for (int row = 0; row < DIGIT_COUNT; row++)
        if (!skim_is_sukaku_cell(reading->draft.givens + cell_at(row, 0)))
            return false;
    return reading->text.length == 0;
}

static void add_wrapped(Reader *reader)
{
    Reading *reading = &reader->reading;
    memcpy(reader->wrapped + reader->wrapped_count * CELL_COUNT, reading->draft.givens, CELL_COUNT);
    reader->wrapped_lines[reader->wrapped_count++] = reader->line;
    reading_clear(reading);
    if (reader->wrapped_count < DIGIT_COUNT)
        return;
    reader->wrapped_count = 0;
    draft_from_sukaku(&reading->draft, reader->wrapped);
    if (reader->records.rules.layout == LAYOUT_SUKAKU)
        reading_accept(reading, LAYOUT_SUKAKU);
    else
        reading_refuse(reading, "these nine lines look like one Sukaku, wrapped; give the format "
                                "as sukaku if so, or as line if they are nine puzzles");
    records_add(&reader->records, reading, reader->wrapped_lines[0]);
}

/* qqwing prints bare lines, each solution after its puzzle from the very first. */
static bool is_printed_solution(Reader *reader, Slice line)
{
    GridStack *stack = &reader->stack;
    const ReadingRules *rules = &reader->records.rules;
    if (reader->unpaired)
        return false;
    bool bare = line.length == CELL_COUNT && !slice_has(line, '0') &&
                (!rules->format || rules_force(rules, "qqwing"));
    bool was_first = !stack->awaits_solution;
    if (bare && grid_stack_is_solution(stack, reader->reading.draft.givens, reader->line))
        return true;
    bool may_pair = bare && was_first && stack->awaits_solution;
    reader->unpaired = !may_pair && !stack->seen_solution && !rules_force(rules, "qqwing");
    stack->awaits_solution &= !reader->unpaired;
    return false;
}

/* Files the reading, which is of one line. */
static void take_reading(Reader *reader, Slice line)
{
    Reading *reading = &reader->reading;
    bool is_puzzle = reading->kind == NONET_RECORD_PUZZLE;
    bool is_plain = is_puzzle && reading->layout == LAYOUT_LINE && !reading->has_setup;
    if (is_plain && cage_strings_is_layout(slice_of_text(&reading->text)))
        reading->warning = "the note looks like a jigsaw's regions, which are read only if they "
                           "follow the givens with nothing between";
    release_grids(reader);
    reader->count_stated |= reader->records.count == 0 && reader->block.stated_count_line;
    if (is_plain && reader->records.rules.layout != LAYOUT_LINE &&
        could_be_ninth_of_sukaku(reading)) {
        add_wrapped(reader);
        return;
    }
    release_wrapped(reader);
    reader->unpaired |= is_puzzle && !is_plain;
    if (is_plain && is_printed_solution(reader, line))
        reading_clear(reading);
    else
        records_add(&reader->records, reading, reader->line);
}

static bool read_table_row(Reader *reader, const TableRow *row)
{
    if (puzzle_table_read(&reader->table, &reader->reading, row, &reader->records.rules))
        return true;
    if (!row_block_has_sure_row(&reader->block))
        puzzle_table_take_header(&reader->table, row);
    return false;
}

/* SudokuWiki's colours and sums would pass for a full grid and a note. */
static bool starts_with_killer(Slice line)
{
    return slice_at(line, CELL_COUNT) == ',' && line.length > 3 * (size_t)CELL_COUNT &&
           link_is_sudokuwiki_board(slice_token(&line, " \t"));
}

static bool read_usual_record(Reader *reader, Slice line)
{
    Reading *reading = &reader->reading;
    Slice note = line;
    if (tatham_read_id(reading, slice_token(&note, " \t"))) {
        if (reading->kind == NONET_RECORD_PUZZLE)
            reading_add_note(reading, note, ' ');
        return true;
    }
    if (line.length < SHORTEST_RECORD)
        return puzzle_line_is_meant(slice_head(line, slice_span_until(line, ";\t "))) &&
               puzzle_line_read(reading, line, &reader->records.rules);
    if (hodoku_read(reading, line))
        return true;
    if (web_link_leads(line))
        return web_link_read(reading, line);

    /* In a title or a remark, a link is the only thing that may be a puzzle. */
    Slice before_link = slice_head(line, slice_has(line, '/') ? slice_find(line, "://") : SIZE_MAX);
    if (before_link.length < CELL_COUNT && before_link.length < line.length)
        return web_link_read(reading, line);
    return svl_read(reading, line) || puzzle_line_read(reading, line, &reader->records.rules);
}

/* Whatever can be read as a classic puzzle is one. */
static bool read_record(Reader *reader, Slice line)
{
    Reading *reading = &reader->reading;
    const ReadingRules *rules = &reader->records.rules;
    if (iss_starts(line)) {
        iss_read(reading, slice_token(&line, " \t"));
        if (reading->kind == NONET_RECORD_PUZZLE)
            reading_add_note(reading, line, ' ');
        return true;
    }
    if ((rules_name_nine_symbols(rules) || starts_with_killer(line)) &&
        sized_line_read(reading, line, rules))
        return true;
    bool found = read_usual_record(reader, line);
    if ((found && reading->kind != NONET_RECORD_ERROR) || web_link_leads(line))
        return found;
    return sized_line_read(reading, line, rules) || found;
}

static bool is_comment(Slice line)
{
    return char_is_in(line.chars[0], "#%") || slice_starts(line, "//");
}

/* "#1 PUZZLE" was hardly meant as a comment, unlike "# PUZZLE". */
static bool numbers_a_puzzle(Slice line)
{
    bool numbered = false;
    for (Slice word; (word = slice_token(&line, "#% \t,;|)")).length;) {
        if (word.length > CELL_COUNT && web_link_leads(word))
            return numbered;
        for (Slice part; (part = slice_token(&word, ":")).length;) {
            if (puzzle_line_is_meant(part))
                return numbered;
            numbered |= slice_count(part, NUMERALS) > 0;
        }
    }
    return false;
}

/* The mark that starts a comment may also be a marker on pencil marks, or a grid's blank. */
static bool is_row_after_all(const Reader *reader, GridRow *row, Slice line)
{
    bool is_blank = typing_blank_mark(line) == line.chars[0];
    bool is_marker = line.chars[0] == '#' && char_is_digit(slice_at(line, 1));
    if (!(is_blank || is_marker) || grid_row_read(row, line) != ROW_CELLS)
        return false;
    return (is_marker && row->strict.width == DIGIT_COUNT && row->strict.several) ||
           (is_blank && row->marks.blank && (!row->doubtful || !row_block_empty(&reader->block)));
}

/* It may be the blank of a one-line puzzle too, and it starts GNOME Sudoku's code. */
static bool is_puzzle_after_all(Reader *reader, Slice line)
{
    Slice cells = slice_head(line, CELL_COUNT);
    if (typing_blank_mark(cells) == line.chars[0] &&
        slice_count_char(cells, line.chars[0]) > DIGIT_COUNT)
        return puzzle_line_read(&reader->reading, line, &reader->records.rules);
    return gnome_read_code(&reader->reading, line);
}

static void take_comment(Reader *reader, Slice line)
{
    GridRow row;
    if (is_row_after_all(reader, &row, line)) {
        row.line = reader->line;
        row_block_add(&reader->block, row);
    } else if (is_puzzle_after_all(reader, line)) {
        take_reading(reader, line);
    } else {
        row_block_gap(&reader->block);
        if (line.length > CELL_COUNT && numbers_a_puzzle(line))
            records_warn(&reader->records,
                         "this line starts as a comment does, so the puzzle in it is skipped",
                         reader->line);
    }
}

/* A link with no puzzle in it may be a list's source, so it is an error only if nothing else
 * comes. */
static void report_empty_link(Reader *reader, bool is_all)
{
    if (!reader->empty_link_line)
        return;
    link_refuse_id(&reader->reading, "web");
    if (!is_all)
        reader->reading.kind = NONET_RECORD_WARNING;
    records_add(&reader->records, &reader->reading, reader->empty_link_line);
    reader->empty_link_line = 0;
}

static void take_words(Reader *reader, Slice line)
{
    row_block_close(&reader->block);
    if (!grid_stack_take_heading(&reader->stack, line) && reader->stack.section == SECTION_NONE)
        grid_stack_release(&reader->stack);
    if (web_link_may_be_id(line)) {
        report_empty_link(reader, false);
        reader->empty_link_line = reader->line;
        if (reader->records.count)
            report_empty_link(reader, false);
    }
}

static void take_grid_line(Reader *reader, Slice line)
{
    release_wrapped(reader);
    if (grid_stack_is_move(slice_trim(line))) {
        row_block_close(&reader->block);
        if (grid_stack_take_move(&reader->stack, slice_trim(line)))
            return;
    }
    GridRow row;
    RowKind kind = grid_row_read(&row, line);
    row.line = reader->line;
    if (kind == ROW_GARBLED && row_block_whole(&reader->block))
        row_block_close(&reader->block);
    if (kind == ROW_CELLS || kind == ROW_GARBLED) {
        row_block_add(&reader->block, row);
    } else if (kind == ROW_BORDER) {
        row_block_border(&reader->block, slice_trim(line));
    } else {
        take_words(reader, slice_trim(line));
    }
}

/* Such a line's blanks may be empty fields, even at its ends. */
static bool has_a_tab_for_each_cell(Slice line)
{
    return slice_has(line, '\t') && slice_count(line, "\t") + 1 >= CELL_COUNT;
}

/* `row` is the line's fields, if it has any. */
static void take_line(Reader *reader, Slice line, const TableRow *row)
{
    Slice trimmed = slice_trim(line);
    if (reader->stack.section == SECTION_OTHER) {
        grid_stack_take_heading(&reader->stack, trimmed);
    } else if (!trimmed.length && slice_count(line, "\t") < DIGIT_COUNT - 1) {
        row_block_gap(&reader->block);
    } else if (trimmed.length && is_comment(trimmed) && !(row && row->each[0].length == 1)) {
        take_comment(reader, trimmed);
    } else if (row && read_table_row(reader, row)) {
        take_reading(reader, slice_of(""));
    } else if (read_record(reader, has_a_tab_for_each_cell(line) ? line : trimmed)) {
        take_reading(reader, trimmed);
    } else {
        take_grid_line(reader, line);
    }
}

static void split_and_take(Reader *reader, Slice line)
{
    TableRow row;
    take_line(reader, line, puzzle_table_split(&reader->table, line, &row) ? &row : NULL);
}

/* A line that waited for a grid of another size in vain. With no line, such a grid is to follow. */
static void take_back(void *context, Slice line, uint64_t number)
{
    Reader *reader = context;
    if (!line.chars) {
        release_wrapped(reader);
        release_grids(reader);
        return;
    }
    uint64_t next = reader->line;
    reader->line = number;
    split_and_take(reader, line);
    reader->line = next;
}

/* Whether the line is one of several that make a puzzle of other size or rules. */
static bool is_gathered(Reader *reader, Slice line)
{
    Slice trimmed = slice_trim(line);
    if (iss_starts(trimmed) && !reader->items.first_line)
        reader_settle(reader);
    if (iss_take_line(&reader->items, &reader->records, trimmed, reader->line))
        return true;
    bool is_remark = trimmed.length && is_comment(trimmed);
    if (!is_remark && reader->stack.section == SECTION_NONE)
        return sized_rows_take(&reader->sized, line, reader->line);
    sized_rows_close(&reader->sized);
    return false;
}

static bool read_leading_puzzle(Reader *reader, Slice line)
{
    return !reader->table.separator && reader->stack.section != SECTION_OTHER &&
           !reader->records.rules.symbols[0] && !reader->sized.width && !reader->items.first_line &&
           !starts_with_killer(line) && puzzle_line_read_leading(&reader->reading, line);
}

void reader_feed(Reader *reader, Slice line)
{
    slice_skip(&line, BYTE_ORDER_MARK);
    line.length -= slice_at(line, line.length - 1) == '\r';
    while (line.length >= 2 && slice_is(slice_from(line, line.length - 2), NO_BREAK_SPACE))
        line.length -= 2;
    reader->in_link = false;

    if (tatham_starts_save(line))
        reader_settle(reader);
    if (!tatham_take_line(&reader->save, &reader->records, line, reader->line)) {
        if (read_leading_puzzle(reader, line))
            take_reading(reader, slice_trim(line));
        else if (!is_gathered(reader, line))
            split_and_take(reader, line);
    }
    reader->line++;
}

void reader_feed_row(Reader *reader, const TableRow *row)
{
    text_clear(&reader->joined);
    for (int i = 0; i < row->count; i++) {
        text_append(&reader->joined, &row->separator, i > 0);
        text_append(&reader->joined, row->each[i].chars, row->each[i].length);
    }
    reader->records.queue.failed |= reader->joined.failed;
    reader->in_link = false;
    bool has_cells = reader->joined.length < 3 * (size_t)row->count;
    if (!has_cells)
        release_gathered(reader);
    if (!has_cells || !is_gathered(reader, slice_of_text(&reader->joined)))
        take_line(reader, slice_of_text(&reader->joined), row);
    reader->line++;
}

size_t reader_skim(Reader *reader, Slice text, size_t most, size_t *width, size_t *stride)
{
    bool idle = reader->unpaired && !records_waiting(&reader->records) && !reader->wrapped_count &&
                row_block_empty(&reader->block) && reader->stack.held.kind == NONET_RECORD_NONE &&
                reader->stack.section == SECTION_NONE && !reader->save.first_line &&
                !reader->sized.width && !reader->items.first_line;
    const ReadingRules *rules = &reader->records.rules;
    Layout wanted = rules->layout;
    size_t count = idle && !rules->symbols[0] && !assumed_adds_rules(&rules->assumed)
                       ? skim_lines(text.chars, text.length, most, width, stride)
                       : 0;
    if (count && wanted != LAYOUT_ANY &&
        wanted != (*width == CELL_COUNT ? LAYOUT_LINE : LAYOUT_SUKAKU))
        return 0;
    reader->line += count;
    reader->records.count += count;
    return count;
}

void reader_pause(Reader *reader)
{
    iss_close(&reader->items, &reader->records);
    sized_rows_pause(&reader->sized);
    if (reader->stack.section == SECTION_NONE && row_block_whole(&reader->block))
        release_grids(reader);
}

void reader_finish(Reader *reader)
{
    reader_settle(reader);
    report_empty_link(reader, reader->records.count == 0);
    uint64_t stated = (uint64_t)reader->block.stated_count;
    if (reader->count_stated && stated != reader->records.count) {
        Text message = {0};
        text_add(&message, "the list says that it has %" PRIu64 " puzzles, but it has %" PRIu64,
                 stated, reader->records.count);
        records_warn(&reader->records, text_chars(&message), reader->block.stated_count_line);
        reader->records.queue.failed |= message.failed;
        text_free(&message);
    }
    reader->count_stated = false;
}
