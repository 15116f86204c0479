/* Resumes a run from files that are damaged. The first line of the input picks a command. The
 * second is JSON whose members replace those of the command's true checkpoint, or else is the whole
 * file. The rest flips bits of the true journal, and may run on past its end. */
#include <fcntl.h>
#include <getopt.h>
#include <jansson.h>
#include <setjmp.h>
#include <stdlib.h>
#include <unistd.h>

#include "frame/call.h"
#include "frame/text.h"
#include "frame/threads.h"
#include "require.h"
#include "support/bits.h"
#include "target.h"

#define OUTPUT "fuzzed"
#define INPUT OUTPUT ".input"
#define JOURNAL OUTPUT ".journal"
#define KEPT_JOURNAL OUTPUT ".kept"
#define CHECKPOINT OUTPUT ".checkpoint"
#define CASE                                                                                       \
    ":0000:7:.6598342.189254763234761589653412978921378654847596132416837295578129346392645817"    \
    ":::711:\n"

enum {
    MOST_WORDS = 16,
    MOST_BYTES = 8192,
    MOST_DESCRIPTORS = 6 /* that a command has open when it gives up */
};

/* One for each command that keeps a journal, and one that keeps none. */
static const char *const commands[] = {"canon --unique " INPUT,
                                       "grade --summary " INPUT,
                                       "regress " INPUT,
                                       "regress --mine full-house " INPUT,
                                       "generate -n 2 --seed 1 --clues 70",
                                       "check " INPUT};

/* What a run leaves if it is stopped just before its end. */
typedef struct {
    json_t *checkpoint;
    Text output, journal;
} Leftovers;

static jmp_buf *way_out;

/* The linker sends the command's calls here: giving up ends only the run, and no disk is awaited.
 */
_Noreturn void leave_program(int status) __asm__("__real__Exit");
_Noreturn void leave_run(int status) __asm__("__wrap__Exit");
int skip_fsync(int descriptor) __asm__("__wrap_fsync");

void leave_run(int status)
{
    if (!way_out)
        leave_program(status);
    REQUIRE(status == OUTCOME_ERROR);
    longjmp(*way_out, 1);
}

int skip_fsync(int descriptor)
{
    return 0;
}

static void run_command(const char *words)
{
    char line[256], *argv[MOST_WORDS] = {0}, *rest = line;
    snprintf(line, sizeof line, "%s -o " OUTPUT " --resume", words);
    int argc = 0;
    while (rest)
        argv[argc++] = strsep(&rest, " ");
    const Command *const *command = command_list;
    while (strcmp((*command)->name, argv[0]) != 0)
        command++;
    optind = 1;
    Call call = call_parse(*command, argc, argv);
    threads_set_count(1);
    REQUIRE((*command)->run(&call) <= OUTCOME_ERROR);
    call_free(&call);
}

static void run_or_give_up(const char *words)
{
    int first_free = dup(STDERR_FILENO);
    close(first_free);
    jmp_buf here;
    way_out = &here;
    if (setjmp(here) == 0)
        run_command(words);
    way_out = NULL;
    for (int i = 0; i < MOST_DESCRIPTORS; i++)
        close(first_free + i);
}

static void save(const char *path, const char *bytes, size_t length)
{
    unlink(path);
    int file = open(path, O_WRONLY | O_CREAT, 0600);
    REQUIRE(file >= 0 && write(file, bytes, length) == (ssize_t)length && close(file) == 0);
}

static Text load(const char *path)
{
    Text content = {0};
    int file = open(path, O_RDONLY);
    ssize_t length = read(file, text_extend(&content, MOST_BYTES), MOST_BYTES);
    REQUIRE(length >= 0 && length < MOST_BYTES && close(file) == 0);
    content.length = (size_t)length;
    return content;
}

/* A run that completes removes its journal, which a second name keeps. */
static Leftovers true_leftovers(const char *words)
{
    save(INPUT, CASE CASE, strlen(CASE CASE));
    save(JOURNAL, "", 0);
    unlink(KEPT_JOURNAL);
    unlink(CHECKPOINT);
    REQUIRE(link(JOURNAL, KEPT_JOURNAL) == 0);
    run_command(words);
    json_t *checkpoint = must(json_load_file(CHECKPOINT, 0, NULL));
    json_object_set_new(checkpoint, "complete", json_false());
    return (Leftovers){checkpoint, load(OUTPUT), load(KEPT_JOURNAL)};
}

static void save_checkpoint(const json_t *truth, Slice changes)
{
    json_t *changed = json_loadb(changes.chars, changes.length, 0, NULL);
    json_t *state = json_deep_copy(truth);
    if (json_object_update(state, changed) == 0) {
        char *text = must(json_dumps(state, 0));
        save(CHECKPOINT, text, strlen(text));
        free(text);
    } else {
        save(CHECKPOINT, changes.chars, changes.length);
    }
    json_decref(changed);
    json_decref(state);
}

static void save_journal(const Text *truth, Slice flips)
{
    Text journal = {0};
    for (size_t i = 0; i < truth->length || i < flips.length; i++)
        text_put_char(&journal,
                      (char)((i < truth->length ? truth->chars[i] : 0) ^ slice_at(flips, i)));
    save(JOURNAL, text_string(&journal), journal.length);
    text_free(&journal);
}

void fuzz_checkpoint(Slice input)
{
    static Leftovers leftovers[COUNT_OF(commands)];
    int which = (unsigned char)slice_at(slice_cut(&input, '\n'), 0) % COUNT_OF(commands);
    Leftovers *truth = &leftovers[which];
    if (!truth->checkpoint)
        *truth = true_leftovers(commands[which]);
    unlink(OUTPUT);
    save(OUTPUT ".partial", truth->output.chars, truth->output.length);
    save_checkpoint(truth->checkpoint, slice_cut(&input, '\n'));
    save_journal(&truth->journal, input);
    run_or_give_up(commands[which]);
}
