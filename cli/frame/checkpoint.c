#include "frame/checkpoint.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

#include "frame/journal.h"
#include "frame/progress.h"

enum {
    FORMAT_VERSION = 1
};

/* Saving waits for the disk, so it is given only a share of the time. */
static const double LONGEST_INTERVAL = 2, INTERVALS_A_RUN = 4, INTERVALS_A_SAVE = 10;

const char *const checkpoint_endings[] = {".checkpoint", ".checkpoint-new", ".partial", ".journal",
                                          NULL};

/* Inputs count by their content and not their names, and so does any other file that is read. */
static json_t *describe_job(const Call *call, uint64_t input_checksum)
{
    json_t *options = must(json_object()), *files = must(json_array());
    for (const Setting *each = call->settings; each < call->settings + call->setting_count;
         each++) {
        const char *name = each->option->name;
        if (!strcmp(name, "threads") || !strcmp(name, "resume") || !strcmp(name, "output") ||
            each->option->value == &input_file_value)
            continue;
        if (!json_object_get(options, name))
            json_object_set_new(options, name, must(json_array()));
        json_array_append_new(json_object_get(options, name),
                              json_take(nonet_json_string(each->value)));
        if (each->option->value && each->option->value->is_file)
            json_array_append_new(files, must(json_integer(checksum_of_file(each->value).crc)));
    }
    return must(json_pack("{s:s, s:o, s:o, s:o}", "command", call->command->name, "options",
                          options, "input", json_sprintf("%016" PRIx64, input_checksum), "files",
                          files));
}

static _Noreturn void refuse(const Checkpoint *checkpoint, const char *cause)
{
    fail("cannot resume %s: %s. To start again, delete %s", checkpoint->final_path, cause,
         checkpoint->path);
}

static void require_same_job(const Checkpoint *checkpoint, const json_t *saved)
{
    static const char *const causes[][2] = {{"command", "it was begun by another command"},
                                            {"options", "it was begun with other options"},
                                            {"input", "it was begun with other input"},
                                            {"files", "a file that an option names has changed"}};
    size_t count = sizeof causes / sizeof *causes - !json_object_get(saved, "files");
    for (size_t i = 0; i < count; i++)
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
    if (!exists(checkpoint->path))
        return false;
    json_t *state = json_load_file(checkpoint->path, 0, NULL), *job;
    json_int_t records, output_bytes, journal_bytes, journal_crc, output_crc = -1;
    const char *release, *messages = "";
    int version, worst, complete;
    if (json_unpack(state, "{s:i}", "version", &version) == 0 && version > FORMAT_VERSION)
        refuse(checkpoint, "a later release of Nonet wrote its checkpoint");
    if (json_unpack(state, "{s:s, s:o, s:I, s:I, s:I, s:I, s:i, s:b, s?I, s?s}", "release",
                    &release, "job", &job, "records", &records, "output_bytes", &output_bytes,
                    "journal_bytes", &journal_bytes, "journal_crc", &journal_crc, "status", &worst,
                    "complete", &complete, "output_crc", &output_crc, "messages", &messages) != 0 ||
        (records | output_bytes | journal_bytes | worst) < 0 || worst > OUTCOME_ERROR)
        refuse(checkpoint, "its checkpoint is damaged");

    bool live = has_partial || (complete && exists(checkpoint->final_path));
    if (live) {
        require_same_job(checkpoint, job);
        if (!complete && strcmp(release, nonet_version()) != 0)
            report("%s was begun by release %s, whose wording and paths may differ",
                   checkpoint->final_path, release);
        checkpoint->milestone = (Milestone){(uint64_t)records, (uint64_t)output_bytes,
                                            (uint64_t)journal_bytes, (Outcome)worst, complete};
        checkpoint->output_sum = (Checksum){(uint64_t)output_bytes, (uint32_t)output_crc};
        checkpoint->journal_sum = (Checksum){(uint64_t)journal_bytes, (uint32_t)journal_crc};
        checkpoint->knows_output_sum = output_crc >= 0;
        text_put(&checkpoint->earlier_messages, messages);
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
    checkpoint->output = open_file(checkpoint->partial_path);
    if (flock(checkpoint->output.descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        fail("another run is writing %s", checkpoint->final_path);
}

static void cut_back(const Output *file, uint64_t length)
{
    if (ftruncate(file->descriptor, (off_t)length) != 0 || lseek(file->descriptor, 0, SEEK_END) < 0)
        ending_failed_write(file->name, errno);
}

/* The checksum of as much of the file as was saved. */
static Checksum read_back(const Checkpoint *checkpoint, const Output *file, uint64_t length)
{
    Checksum found = {0};
    if (!checksum_extend(&found, file->descriptor, length) || found.length < length)
        refuse(checkpoint, "some of what was written has gone");
    return found;
}

static void put_in_place(Checkpoint *checkpoint)
{
    struct stat replaced;
    if (stat(checkpoint->final_path, &replaced) == 0)
        fchmod(checkpoint->output.descriptor, replaced.st_mode & ACCESSPERMS);
    if (rename(checkpoint->partial_path, checkpoint->final_path) != 0)
        ending_failed_write(checkpoint->final_path, errno);
    unlink(checkpoint->journal_path);
}

static bool is_newer(const char *path, const char *than)
{
    struct stat first, second;
    if (stat(path, &first) != 0 || stat(than, &second) != 0)
        return true;
    return first.st_mtim.tv_sec != second.st_mtim.tv_sec
               ? first.st_mtim.tv_sec > second.st_mtim.tv_sec
               : first.st_mtim.tv_nsec > second.st_mtim.tv_nsec;
}

/* Without a checksum there is only the time to go by: the checkpoint was written last. */
static void confirm_complete(Checkpoint *checkpoint, bool has_partial)
{
    const char *path = has_partial ? checkpoint->partial_path : checkpoint->final_path;
    Checksum found = checksum_of_file(path);
    if (found.length != checkpoint->output_sum.length ||
        (checkpoint->knows_output_sum ? found.crc != checkpoint->output_sum.crc
                                      : is_newer(path, checkpoint->path)))
        refuse(checkpoint, "it was complete, and has changed since");
    if (has_partial)
        put_in_place(checkpoint);
    console_print("%s", text_chars(&checkpoint->earlier_messages));
    report("%s is already complete", checkpoint->final_path);
}

Checkpoint *checkpoint_open(const Call *call, uint64_t input_checksum)
{
    const char *path = option_text(call, "output", "-");
    Checkpoint *checkpoint = must(calloc(1, sizeof *checkpoint));
    *checkpoint = (Checkpoint){.final_path = path,
                               .path = path_with(path, checkpoint_endings[0]),
                               .new_path = path_with(path, checkpoint_endings[1]),
                               .partial_path = path_with(path, checkpoint_endings[2]),
                               .journal_path = path_with(path, checkpoint_endings[3]),
                               .job = describe_job(call, input_checksum),
                               .output.descriptor = -1,
                               .journal.descriptor = -1,
                               .started_at = progress_clock()};
    bool has_partial = exists(checkpoint->partial_path);
    if (has_partial)
        open_partial(checkpoint);
    bool live = load(checkpoint, has_partial);
    if (checkpoint->milestone.complete) {
        confirm_complete(checkpoint, has_partial);
        return checkpoint;
    }
    if (exists(path) && access(path, W_OK) != 0)
        ending_failed_write(path, errno);
    if (!live)
        unlink(checkpoint->path);
    if (!has_partial)
        open_partial(checkpoint);
    Checksum found = read_back(checkpoint, &checkpoint->output, checkpoint->output_sum.length);
    if (checkpoint->knows_output_sum && found.crc != checkpoint->output_sum.crc)
        refuse(checkpoint, "what was written has changed");
    checkpoint->output_sum = found;
    cut_back(&checkpoint->output, found.length);
    console_start_keeping();
    console_print("%s", text_chars(&checkpoint->earlier_messages));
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
    free(checkpoint->path);
    free(checkpoint->new_path);
    free(checkpoint->partial_path);
    free(checkpoint->journal_path);
    text_free(&checkpoint->entries);
    text_free(&checkpoint->earlier_messages);
    free(checkpoint);
}

void checkpoint_replay(Checkpoint *checkpoint, const Batch *batch)
{
    checkpoint->journal = open_file(checkpoint->journal_path);
    Checksum found = read_back(checkpoint, &checkpoint->journal, checkpoint->journal_sum.length);
    cut_back(&checkpoint->journal, found.length);
    if (found.crc != checkpoint->journal_sum.crc ||
        !journal_replay(checkpoint->journal_path, batch))
        refuse(checkpoint, "its journal is damaged");
}

/* A checkpoint may speak only of bytes that have reached the disk. */
static void secure(const Output *file, Checksum *checksum, uint64_t length)
{
    if (file->descriptor >= 0 &&
        (fsync(file->descriptor) != 0 || !checksum_extend(checksum, file->descriptor, length)))
        ending_failed_write(file->name, errno);
}

void checkpoint_save(Checkpoint *checkpoint)
{
    double start = progress_clock();
    const Milestone *milestone = &checkpoint->milestone;
    secure(&checkpoint->output, &checkpoint->output_sum, milestone->output_bytes);
    secure(&checkpoint->journal, &checkpoint->journal_sum, milestone->journal_bytes);

    flockfile(stderr);
    json_t *messages = json_take(nonet_json_string(console_kept()));
    funlockfile(stderr);
    json_t *state = must(json_pack(
        "{s:i, s:s, s:O, s:I, s:I, s:I, s:I, s:I, s:i, s:b, s:o}", "version", FORMAT_VERSION,
        "release", nonet_version(), "job", checkpoint->job, "records",
        (json_int_t)milestone->records, "output_bytes", (json_int_t)milestone->output_bytes,
        "output_crc", (json_int_t)checkpoint->output_sum.crc, "journal_bytes",
        (json_int_t)milestone->journal_bytes, "journal_crc",
        (json_int_t)checkpoint->journal_sum.crc, "status", milestone->worst, "complete",
        milestone->complete, "messages", messages));
    char *text = must(json_dumps(state, JSON_INDENT(2)));
    ending_set_scratch_file(checkpoint->new_path);
    Output file = open_file(checkpoint->new_path);
    cut_back(&file, 0);
    output_write(&file, text, strlen(text));
    output_write(&file, "\n", 1);
    if (fsync(file.descriptor) != 0 || close(file.descriptor) != 0 ||
        rename(file.name, checkpoint->path) != 0)
        ending_failed_write(checkpoint->path, errno);
    ending_set_scratch_file(NULL);
    free(text);
    json_decref(state);

    double now = progress_clock();
    double interval = MIN((now - checkpoint->started_at) / INTERVALS_A_RUN, LONGEST_INTERVAL);
    checkpoint->next_save_at = now + MAX(interval, (now - start) * INTERVALS_A_SAVE);
}

static void note_milestone(Checkpoint *checkpoint, Outcome worst)
{
    output_write(&checkpoint->journal, checkpoint->entries.chars, checkpoint->entries.length);
    checkpoint->milestone.journal_bytes += checkpoint->entries.length;
    checkpoint->entries.length = 0;
    checkpoint->milestone.output_bytes =
        (uint64_t)lseek(checkpoint->output.descriptor, 0, SEEK_CUR);
    checkpoint->milestone.worst = worst;
}

void checkpoint_advance(Checkpoint *checkpoint, uint64_t records, Outcome worst)
{
    note_milestone(checkpoint, worst);
    checkpoint->milestone.records = records;
    if (progress_clock() >= checkpoint->next_save_at)
        checkpoint_save(checkpoint);
}

void checkpoint_complete(Checkpoint *checkpoint, Outcome worst)
{
    note_milestone(checkpoint, worst);
    checkpoint->milestone.complete = true;
    checkpoint_save(checkpoint);
    put_in_place(checkpoint);
}

void checkpoint_abandon(Checkpoint *checkpoint)
{
    unlink(checkpoint->path);
    unlink(checkpoint->journal_path);
    unlink(checkpoint->partial_path);
}
