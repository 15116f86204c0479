#include "frame/checkpoint.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "frame/call.h"
#include "frame/journal.h"
#include "frame/progress.h"

enum {
    FORMAT_VERSION = 1
};

/* Saving waits for the disk, so it is given only a share of the time. */
static const double LONGEST_INTERVAL = 2, INTERVALS_A_RUN = 4, INTERVALS_A_SAVE = 10;

struct Checkpoint {
    const char *final_path;
    Text path, new_path, partial_path, journal_path;
    json_t *job; /* the command, options and input, which a resumed run must share */
    Standing standing;
    Output output, journal;
    Text entries; /* not yet in the journal */
    double started_at, next_save_at;
};

static Text path_beside(const char *path, const char *ending)
{
    Text beside = {0};
    text_add(&beside, "%s%s", path, ending);
    return beside;
}

/* A string of any bytes, as JSON can hold it. */
static json_t *string_of(const char *bytes)
{
    char *quoted = must(nonet_json_string(bytes));
    json_t *string = must(json_loads(quoted, JSON_DECODE_ANY, NULL));
    nonet_free(quoted);
    return string;
}

static json_t *describe_job(const Call *call, uint64_t input_checksum)
{
    json_t *options = must(json_object());
    for (const Setting *each = call->settings; each < call->settings + call->setting_count;
         each++) {
        const char *name = each->option->name;
        if (!strcmp(name, "threads") || !strcmp(name, "resume") || !strcmp(name, "output") ||
            each->option->value == &input_file_value)
            continue;
        if (!json_object_get(options, name))
            json_object_set_new(options, name, must(json_array()));
        json_array_append_new(json_object_get(options, name), string_of(each->value));
    }
    return must(json_pack("{s:s, s:o, s:o}", "command", call->command->name, "options", options,
                          "input", json_sprintf("%016" PRIx64, input_checksum)));
}

static _Noreturn void refuse(const Checkpoint *checkpoint, const char *cause)
{
    fail("cannot resume %s: %s. To start again, delete %s", checkpoint->final_path, cause,
         checkpoint->path.chars);
}

static void require_same_job(const Checkpoint *checkpoint, const json_t *saved)
{
    static const char *const causes[][2] = {{"command", "it was begun by another command"},
                                            {"options", "it was begun with other options"},
                                            {"input", "it was begun with other input"}};
    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++)
        if (!json_equal(json_object_get(saved, causes[i][0]),
                        json_object_get(checkpoint->job, causes[i][0])))
            refuse(checkpoint, causes[i][1]);
}

static bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

/* False if there is no checkpoint, or the output that it spoke of has been removed. */
static bool load(Checkpoint *checkpoint, bool has_partial)
{
    if (!exists(checkpoint->path.chars))
        return false;
    json_t *state = json_load_file(checkpoint->path.chars, 0, NULL), *job;
    json_int_t records, output_bytes, journal_bytes, journal_crc;
    const char *release;
    int version, worst, complete;
    if (json_unpack(state, "{s:i}", "version", &version) == 0 && version > FORMAT_VERSION)
        refuse(checkpoint, "a later release of Nonet wrote its checkpoint");
    if (json_unpack(state, "{s:s, s:o, s:I, s:I, s:I, s:I, s:i, s:b}", "release", &release, "job",
                    &job, "records", &records, "output_bytes", &output_bytes, "journal_bytes",
                    &journal_bytes, "journal_crc", &journal_crc, "status", &worst, "complete",
                    &complete) != 0 ||
        (records | output_bytes | journal_bytes | worst) < 0 || worst > OUTCOME_ERROR)
        refuse(checkpoint, "its checkpoint is damaged");

    bool live = has_partial || (complete && exists(checkpoint->final_path));
    if (live) {
        require_same_job(checkpoint, job);
        if (!complete && strcmp(release, nonet_version()) != 0)
            report("%s was begun by release %s, whose wording and paths may differ",
                   checkpoint->final_path, release);
        checkpoint->standing =
            (Standing){(uint64_t)records,     (uint64_t)output_bytes, (uint64_t)journal_bytes,
                       (uint32_t)journal_crc, (Outcome)worst,         complete};
    }
    json_decref(state);
    return live;
}

static Output open_file(const char *path)
{
    Output file = {.descriptor = open(path, O_RDWR | O_CREAT, 0666), .name = path};
    if (file.descriptor < 0)
        ending_failed_write(path, errno);
    return file;
}

static void open_partial(Checkpoint *checkpoint)
{
    checkpoint->output = open_file(checkpoint->partial_path.chars);
    if (flock(checkpoint->output.descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        fail("another run is writing %s", checkpoint->final_path);
}

static void cut_back(const Checkpoint *checkpoint, const Output *file, uint64_t length)
{
    if (lseek(file->descriptor, 0, SEEK_END) < (off_t)length)
        refuse(checkpoint, "some of what was written has gone");
    if (ftruncate(file->descriptor, (off_t)length) != 0 || lseek(file->descriptor, 0, SEEK_END) < 0)
        ending_failed_write(file->name, errno);
}

static void put_in_place(Checkpoint *checkpoint)
{
    struct stat replaced;
    if (stat(checkpoint->final_path, &replaced) == 0)
        fchmod(checkpoint->output.descriptor, replaced.st_mode & ACCESSPERMS);
    if (rename(checkpoint->partial_path.chars, checkpoint->final_path) != 0)
        ending_failed_write(checkpoint->final_path, errno);
    unlink(checkpoint->journal_path.chars);
}

static void confirm_complete(Checkpoint *checkpoint, bool has_partial)
{
    struct stat status;
    if (stat(has_partial ? checkpoint->partial_path.chars : checkpoint->final_path, &status) != 0 ||
        (uint64_t)status.st_size != checkpoint->standing.output_bytes)
        refuse(checkpoint, "it was complete, and has changed since");
    if (has_partial)
        put_in_place(checkpoint);
    report("%s is already complete", checkpoint->final_path);
}

Checkpoint *checkpoint_open(const Call *call, uint64_t input_checksum)
{
    const char *path = option_text(call, "output", "-");
    Checkpoint *checkpoint = must(calloc(1, sizeof *checkpoint));
    *checkpoint = (Checkpoint){.final_path = path,
                               .path = path_beside(path, ".checkpoint"),
                               .new_path = path_beside(path, ".checkpoint-new"),
                               .partial_path = path_beside(path, ".partial"),
                               .journal_path = path_beside(path, ".journal"),
                               .job = describe_job(call, input_checksum),
                               .output.descriptor = -1,
                               .journal.descriptor = -1,
                               .started_at = progress_clock()};
    bool has_partial = exists(checkpoint->partial_path.chars);
    if (has_partial)
        open_partial(checkpoint);
    bool live = load(checkpoint, has_partial);
    if (checkpoint->standing.complete) {
        confirm_complete(checkpoint, has_partial);
        return checkpoint;
    }
    if (exists(path) && access(path, W_OK) != 0)
        ending_failed_write(path, errno);
    if (!live)
        unlink(checkpoint->path.chars);
    if (!has_partial)
        open_partial(checkpoint);
    cut_back(checkpoint, &checkpoint->output, checkpoint->standing.output_bytes);
    if (!live)
        checkpoint_save(checkpoint);
    ending_defer_interrupts();
    return checkpoint;
}

void checkpoint_free(Checkpoint *checkpoint)
{
    if (checkpoint->output.descriptor >= 0)
        close(checkpoint->output.descriptor);
    if (checkpoint->journal.descriptor >= 0)
        close(checkpoint->journal.descriptor);
    json_decref(checkpoint->job);
    text_free(&checkpoint->path);
    text_free(&checkpoint->new_path);
    text_free(&checkpoint->partial_path);
    text_free(&checkpoint->journal_path);
    text_free(&checkpoint->entries);
    free(checkpoint);
}

Standing checkpoint_standing(const Checkpoint *checkpoint)
{
    return checkpoint->standing;
}

Output checkpoint_output(const Checkpoint *checkpoint)
{
    return checkpoint->output;
}

void checkpoint_journal(Checkpoint *checkpoint, const Collected *answer)
{
    journal_put_entry(&checkpoint->entries, answer);
}

void checkpoint_replay(Checkpoint *checkpoint, const Batch *batch)
{
    checkpoint->journal = open_file(checkpoint->journal_path.chars);
    cut_back(checkpoint, &checkpoint->journal, checkpoint->standing.journal_bytes);
    if (!journal_replay(checkpoint->journal_path.chars, checkpoint->standing.journal_crc, batch))
        refuse(checkpoint, "its journal is damaged");
}

static void flush_to_disk(const Output *file)
{
    if (file->descriptor >= 0 && fsync(file->descriptor) != 0)
        ending_failed_write(file->name, errno);
}

void checkpoint_save(Checkpoint *checkpoint)
{
    double start = progress_clock();
    flush_to_disk(&checkpoint->output);
    flush_to_disk(&checkpoint->journal);

    const Standing *standing = &checkpoint->standing;
    json_t *state = must(json_pack(
        "{s:i, s:s, s:O, s:I, s:I, s:I, s:I, s:i, s:b}", "version", FORMAT_VERSION, "release",
        nonet_version(), "job", checkpoint->job, "records", (json_int_t)standing->records,
        "output_bytes", (json_int_t)standing->output_bytes, "journal_bytes",
        (json_int_t)standing->journal_bytes, "journal_crc", (json_int_t)standing->journal_crc,
        "status", standing->worst, "complete", standing->complete));
    char *text = must(json_dumps(state, JSON_INDENT(2)));
    ending_set_scratch_file(checkpoint->new_path.chars);
    Output file = open_file(checkpoint->new_path.chars);
    cut_back(checkpoint, &file, 0);
    output_write(&file, text, strlen(text));
    output_write(&file, "\n", 1);
    flush_to_disk(&file);
    if (close(file.descriptor) != 0 || rename(file.name, checkpoint->path.chars) != 0)
        ending_failed_write(checkpoint->path.chars, errno);
    ending_set_scratch_file(NULL);
    free(text);
    json_decref(state);

    double now = progress_clock();
    double interval = (now - checkpoint->started_at) / INTERVALS_A_RUN;
    interval = interval < LONGEST_INTERVAL ? interval : LONGEST_INTERVAL;
    double least = (now - start) * INTERVALS_A_SAVE;
    checkpoint->next_save_at = now + (interval > least ? interval : least);
}

static void note_standing(Checkpoint *checkpoint, Outcome worst)
{
    output_write(&checkpoint->journal, checkpoint->entries.chars, checkpoint->entries.length);
    checkpoint->standing.journal_bytes += checkpoint->entries.length;
    checkpoint->standing.journal_crc =
        journal_crc_after(checkpoint->standing.journal_crc, &checkpoint->entries);
    checkpoint->entries.length = 0;
    checkpoint->standing.output_bytes = (uint64_t)lseek(checkpoint->output.descriptor, 0, SEEK_CUR);
    checkpoint->standing.worst = worst;
}

void checkpoint_advance(Checkpoint *checkpoint, uint64_t records, Outcome worst)
{
    note_standing(checkpoint, worst);
    checkpoint->standing.records = records;
    if (progress_clock() >= checkpoint->next_save_at)
        checkpoint_save(checkpoint);
}

void checkpoint_complete(Checkpoint *checkpoint, Outcome worst)
{
    note_standing(checkpoint, worst);
    checkpoint->standing.complete = true;
    checkpoint_save(checkpoint);
    put_in_place(checkpoint);
}

void checkpoint_abandon(Checkpoint *checkpoint)
{
    unlink(checkpoint->path.chars);
    unlink(checkpoint->journal_path.chars);
    unlink(checkpoint->partial_path.chars);
}
