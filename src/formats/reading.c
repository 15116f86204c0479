#include "formats/reading.h"

#include <stdarg.h>
#include <stdio.h>

#include "formats/escape.h"
#include "formats/setup_finish.h"

enum {
    LONGEST_MESSAGE = 320
};

void reading_clear(Reading *reading)
{
    reading->kind = NONET_RECORD_NONE;
    reading->warning = NULL;
    reading->has_setup = false;
    text_clear(&reading->text);
    text_clear(&reading->payload);
}

void reading_free(Reading *reading)
{
    text_free(&reading->text);
    text_free(&reading->payload);
    setup_free(reading->setup);
    reading->setup = NULL;
}

void reading_swap(Reading *a, Reading *b)
{
    Reading first = *a;
    *a = *b;
    *b = first;
    a->text.failed |= b->text.failed || b->payload.failed;
    if (a->setup)
        a->setup->reading = a;
}

bool reading_accept(Reading *reading, Layout layout)
{
    reading->kind = NONET_RECORD_PUZZLE;
    reading->layout = layout;
    return true;
}

bool reading_accept_cells(Reading *reading, const char cells[CELL_COUNT], Layout layout)
{
    draft_from_cells(&reading->draft, cells);
    return reading_accept(reading, layout);
}

bool reading_refuse(Reading *reading, const char *format, ...)
{
    char message[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    reading_clear(reading);
    reading->kind = NONET_RECORD_ERROR;
    text_put(&reading->text, message);
    return true;
}

bool reading_refuse_size(Reading *reading, int side)
{
    return reading_refuse(reading, "this is a %dx%d grid, and only 9x9 is read in this form", side,
                          side);
}

bool reading_refuse_count(Reading *reading, size_t cell_count)
{
    int side = reading_other_side(cell_count);
    return side ? reading_refuse_size(reading, side)
                : reading_refuse(reading, "%zu cells, not 81", cell_count);
}

bool reading_refuse_zero(Reading *reading)
{
    return reading_refuse(reading, "there are both dots and zeros but no 9, so the digits may run "
                                   "from 0 to 8; if the zeros are blanks, name the format");
}

bool reading_refuse_rule(Reading *reading, const char *rule)
{
    return reading_refuse(reading,
                          "the puzzle has an extra rule (%.60s), and only classic Sudoku "
                          "is read in this form",
                          rule);
}

bool reading_take_pencil_marks(Reading *reading, const Digits marks[CELL_COUNT], Cell several,
                               const ReadingRules *rules)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (!marks[cell] && !rules_force(rules, "pencilmarks"))
            return reading_refuse(reading,
                                  "r%dc%d has several digits, but the grid has blanks; if these "
                                  "are pencil marks, give the format as pencilmarks",
                                  cell_row(several) + 1, cell_column(several) + 1);
    draft_from_pencil_marks(&reading->draft, marks);
    return reading_accept(reading, LAYOUT_GRID);
}

void reading_add_note(Reading *reading, Slice note, char separator)
{
    if (note.length && reading->text.length)
        text_append(&reading->text, &separator, 1);
    if (note.length)
        text_append(&reading->text, note.chars, note.length);
}

int reading_other_side(size_t cell_count)
{
    static const size_t sides[] = {4, 6, 12, 16, MAX_SIZE};
    for (int i = 0; i < COUNT_OF(sides); i++)
        if (sides[i] * sides[i] == cell_count)
            return (int)sides[i];
    return 0;
}

/* In the queue a record is this, its draft, its payload, and its text with a terminator. */
typedef struct {
    nonet_record kind;
    uint64_t line;
    size_t draft_size, payload_length;
    bool is_variant;
} RecordHead;

/* Its hold on the rules passes on with it. */
static const Variant *take_variant(Records *records)
{
    Text *variants = &records->variants;
    rules_release(records->taken_variant.rules);
    memcpy(&records->taken_variant, variants->chars + records->variants_taken, sizeof(Variant));
    records->variants_taken += sizeof(Variant);
    if (records->variants_taken == variants->length)
        records->variants_taken = variants->length = 0;
    return &records->taken_variant;
}

static void enqueue_variant(Records *records, const Variant *variant)
{
    size_t length = records->variants.length;
    text_append(&records->variants, variant, sizeof *variant);
    if (records->variants.length > length)
        rules_retain(variant->rules);
    records->queue.failed |= records->variants.failed;
}

void records_free(Records *records)
{
    text_free(&records->queue);
    while (records->variants.length)
        take_variant(records);
    rules_release(records->taken_variant.rules);
    text_free(&records->variants);
}

static void enqueue(Records *records, RecordHead head, const Reading *reading, Slice text)
{
    Text *queue = &records->queue;
    if (!records_waiting(records)) {
        text_clear(queue);
        records->taken = 0;
    }
    text_append(queue, (const char *)&head, sizeof head);
    if (head.draft_size)
        text_append(queue, (const char *)&reading->draft, head.draft_size);
    if (head.payload_length)
        text_append(queue, reading->payload.chars, head.payload_length);
    if (text.length)
        escape_line(queue, text.chars, text.length);
    text_append(queue, "", 1);
}

static void hold_to_format(Reading *reading, const ReadingRules *rules)
{
    static const char *const descriptions[] = {
        [LAYOUT_LINE] = "a line of cells",
        [LAYOUT_SUKAKU] = "a line of pencil marks",
        [LAYOUT_HODOKU] = "a HoDoKu library line",
        [LAYOUT_SVL] = "a Yet Another Sudoku record",
        [LAYOUT_GRID] = "a grid of rows",
        [LAYOUT_LINK] = "a link",
        [LAYOUT_JSON] = "JSON",
        [LAYOUT_XML] = "XML",
    };
    /* A record of Yet Another Sudoku may be no more than its cells. */
    bool bare_record = rules->layout == LAYOUT_SVL && reading->layout == LAYOUT_LINE;
    if (rules->layout != LAYOUT_ANY && reading->layout != rules->layout && !bare_record)
        reading_refuse(reading, "this is %s, but the format was given as %s",
                       descriptions[reading->layout], rules->format);
}

void records_add(Records *records, Reading *reading, uint64_t line)
{
    if (reading->kind == NONET_RECORD_PUZZLE)
        hold_to_format(reading, &records->rules);
    bool is_plain_size = reading->has_setup && reading->layout <= LAYOUT_GRID;
    if (is_plain_size && reading->warning == records->told_of_symbols)
        reading->warning = NULL;
    else if (is_plain_size && reading->warning)
        records->told_of_symbols = reading->warning;
    if (reading->kind == NONET_RECORD_PUZZLE && !reading->has_setup &&
        assumed_adds_rules(&records->rules.assumed))
        setup_from_draft(reading);
    if (reading->kind == NONET_RECORD_PUZZLE && reading->has_setup)
        setup_finish(reading->setup, &records->rules);
    bool is_variant = reading->kind == NONET_RECORD_PUZZLE && reading->has_setup;
    if (reading->kind == NONET_RECORD_PUZZLE && !is_variant && reading->layout == LAYOUT_GRID &&
        reading->draft.basis == NONET_BASIS_SOLVED_CELLS && !records->told_givens_unknown) {
        records->told_givens_unknown = true;
        reading->warning = "a pencil-mark grid does not tell givens from other solved cells, so "
                           "the givens are unknown and all solved cells stand in for them";
    }
    if (reading->warning)
        records_warn(records, reading->warning, line);

    RecordHead head = {reading->kind, line, 0, reading->payload.length, is_variant};
    const Draft *draft = &reading->draft;
    if (is_variant)
        enqueue_variant(records, &reading->setup->variant);
    else if (reading->kind == NONET_RECORD_PUZZLE)
        head.draft_size =
            draft->has_entries || draft->has_marks ? sizeof *draft : offsetof(Draft, entries);
    enqueue(records, head, reading, slice_trim(slice_of_text(&reading->text)));
    records->count += reading->kind == NONET_RECORD_PUZZLE || reading->kind == NONET_RECORD_ERROR;
    records->queue.failed |= reading->text.failed || reading->payload.failed;
    reading_clear(reading);
}

void records_warn(Records *records, const char *message, uint64_t line)
{
    enqueue(records, (RecordHead){NONET_RECORD_WARNING, line, 0, 0, false}, NULL,
            slice_of(message));
}

bool records_take(Records *records, Record *record)
{
    if (!records_waiting(records) || records->queue.failed)
        return false;
    const char *next = records->queue.chars + records->taken;
    RecordHead head;
    memcpy(&head, next, sizeof head);
    next += sizeof head;
    record->kind = head.kind;
    record->line = head.line;
    record->variant = head.is_variant ? take_variant(records) : NULL;
    draft_clear(&record->draft);
    memcpy(&record->draft, next, head.draft_size);
    record->payload = (Slice){next + head.draft_size, head.payload_length};
    record->text = record->payload.chars + head.payload_length;
    records->taken = (size_t)(strchr(record->text, '\0') + 1 - records->queue.chars);
    return true;
}
