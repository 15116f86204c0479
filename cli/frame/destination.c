#include "frame/destination.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "frame/call.h"
#include "frame/output.h"

/* NULL for standard output. */
static const char *output_path(const Call *call)
{
    const char *path = option_text(call, "output", "-");
    return call_has_table(call, batch_options) && strcmp(path, "-") != 0 ? path : NULL;
}

static bool names_file(const char *name, const struct stat *file)
{
    struct stat named;
    return (strcmp(name, "-") == 0 ? fstat(STDIN_FILENO, &named) : stat(name, &named)) == 0 &&
           named.st_dev == file->st_dev && named.st_ino == file->st_ino;
}

/* The name by which the command reads an ordinary file, as an input or by an option; or NULL. */
static const char *name_as_input(const Call *call, const struct stat *file)
{
    if (!S_ISREG(file->st_mode))
        return NULL;
    for (size_t i = 0; i < call->operand_count; i++)
        if (names_file(call->operands[i], file))
            return call->operands[i];
    for (const Setting *each = call->settings; each < call->settings + call->setting_count;
         each++) {
        const Option *option = each->option;
        if (option->value && option->value->is_file && strcmp(option->name, "output") != 0 &&
            names_file(each->value, file))
            return each->value;
    }
    bool takes_input = !call->command->operands || *call->command->operands;
    return takes_input && !call->operand_count && names_file("-", file) ? "-" : NULL;
}

static bool is_an_input(const Call *call, const char *path)
{
    struct stat file;
    return path && stat(path, &file) == 0 && name_as_input(call, &file);
}

/* The run would read its own answers or messages, and answer those for ever. An empty file is
 * one that the shell has just emptied, and is reported as such. */
static void refuse_feedback(const Call *call, int descriptor, const char *stream)
{
    struct stat file;
    const char *name =
        fstat(descriptor, &file) == 0 && file.st_size ? name_as_input(call, &file) : NULL;
    if (name)
        fail("%s: the input file is also %s", strcmp(name, "-") == 0 ? "stdin" : name, stream);
}

static void check_resuming(const Call *call, const char *path)
{
    struct stat status;
    if (!path || (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        usage_error(call, "--resume needs -o and the name of an ordinary file");
    for (const char *const *ending = checkpoint_endings; *ending; ending++) {
        char *beside = path_with(path, *ending);
        if (is_an_input(call, beside))
            fail("%s is an input, and --resume would write over it", beside);
        free(beside);
    }
}

static void check_extension(const Call *call, const char *path)
{
    static const char *const not_text[] = {"pdf",  "png", "svg",  "jpg",  "jpeg", "gif",  "webp",
                                           "bmp",  "tif", "tiff", "ps",   "eps",  "epub", "doc",
                                           "docx", "odt", "xls",  "xlsx", "ods",  "zip",  "gz",
                                           "bz2",  "xz",  "zst",  NULL};
    for (const char *const *extension = not_text; *extension; extension++)
        if (has_extension(path, *extension))
            usage_error(call,
                        "%s writes text, which does not belong in a .%s file. For a picture or a "
                        "PDF, see 'nonet draw' and 'nonet book'",
                        call->command->name, *extension);
}

void destination_check(const Call *call)
{
    const char *named = option_text(call, "output", "-"), *path = output_path(call);
    if (!path || output_is_standard(path))
        refuse_feedback(call, STDOUT_FILENO, "standard output");
    refuse_feedback(call, STDERR_FILENO, "standard error");
    if (path)
        check_extension(call, path);
    else if (is_an_input(call, named))
        fail("%s is also the input, and its puzzles would be lost", named);
    if (option_given(call, "resume"))
        check_resuming(call, path);
}

Milestone destination_open(Outbox *outbox, const Call *call, uint64_t input_checksum)
{
    outbox->replaces_input = is_an_input(call, output_path(call));
    if (!option_given(call, "resume")) {
        outbox->output = output_open(output_path(call));
        return (Milestone){0};
    }
    outbox->checkpoint = checkpoint_open(call, input_checksum);
    outbox->output = outbox->checkpoint->output;
    Milestone milestone = outbox->checkpoint->milestone;
    outbox->worst = milestone.worst;
    outbox->wrote_answer = milestone.records && milestone.output_bytes;
    outbox->collected_any = milestone.journal_bytes > 0;
    return milestone;
}

/* Why the file that is there must stay, or NULL if the output is to replace it. */
static const char *reason_to_keep(const Outbox *outbox, const Call *call)
{
    bool replaces = outbox->checkpoint || outbox->output.scratch_path;
    if (!replaces || access(output_path(call), F_OK) != 0)
        return NULL;
    if (outbox->replaces_input && outbox->lost_puzzle)
        return "it is also the input, and the output would not hold all of its puzzles";
    if (outbox->worst != OUTCOME_POSITIVE && !outbox->wrote_answer)
        return "there is no answer to put in it";
    if (outbox->worst == OUTCOME_ERROR && outbox->replaces_input)
        return "it is also the input, and what could not be read would be lost";
    return NULL;
}

void destination_close(Outbox *outbox, const Call *call)
{
    /* Nothing but errors makes no new file either, unless the other shards need them to join. */
    bool worthless =
        outbox->worst == OUTCOME_ERROR && !outbox->wrote_answer && !option_given(call, "shard");
    const char *reason = reason_to_keep(outbox, call);
    if (reason)
        report("%s is left as it was: %s", output_path(call), reason);
    if (outbox->replaces_input && outbox->lost_puzzle)
        outbox->worst = OUTCOME_ERROR;
    if (outbox->checkpoint && reason)
        checkpoint_abandon(outbox->checkpoint);
    else if (outbox->checkpoint)
        checkpoint_complete(outbox->checkpoint, outbox->worst);
    else if (reason || worthless)
        output_abandon(&outbox->output);
    else
        output_close(&outbox->output);
}
