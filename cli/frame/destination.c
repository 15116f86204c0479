#include "frame/destination.h"

#include <sys/stat.h>
#include <unistd.h>

#include "frame/call.h"

/* NULL for standard output. */
static const char *output_path(const Call *call)
{
    const char *path = option_text(call, "output", "-");
    return call_has_table(call, batch_options) && strcmp(path, "-") != 0 ? path : NULL;
}

void destination_check(const Call *call)
{
    const char *path = output_path(call);
    struct stat status;
    if (option_given(call, "resume") &&
        (!path || (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))))
        usage_error(call, "--resume needs -o and the name of an ordinary file");
}

Standing destination_open(Outbox *outbox, const Call *call, uint64_t input_checksum)
{
    if (!option_given(call, "resume")) {
        outbox->output = output_open(output_path(call));
        return (Standing){0};
    }
    outbox->checkpoint = checkpoint_open(call, input_checksum);
    outbox->output = checkpoint_output(outbox->checkpoint);
    Standing standing = checkpoint_standing(outbox->checkpoint);
    outbox->worst = standing.worst;
    outbox->wrote_answer = standing.records && standing.output_bytes;
    outbox->collected_any = standing.journal_bytes > 0;
    return standing;
}

static bool is_an_input(const Call *call, const struct stat *file)
{
    for (size_t i = 0; i == 0 || i < call->operand_count; i++) {
        const char *name = call->operand_count ? call->operands[i] : "-";
        struct stat input;
        if ((strcmp(name, "-") == 0 ? fstat(STDIN_FILENO, &input) : stat(name, &input)) == 0 &&
            input.st_dev == file->st_dev && input.st_ino == file->st_ino)
            return true;
    }
    return false;
}

/* Why the file that is there must stay, or NULL if the output is to replace it. */
static const char *reason_to_keep(const Outbox *outbox, const Call *call)
{
    struct stat file;
    bool replaces = outbox->checkpoint || outbox->output.scratch_path;
    if (!replaces || stat(option_text(call, "output", ""), &file) != 0)
        return NULL;
    if (outbox->worst != OUTCOME_POSITIVE && !outbox->wrote_answer)
        return "there is no answer to put in it";
    if (outbox->worst == OUTCOME_ERROR && is_an_input(call, &file))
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
    if (outbox->checkpoint && reason)
        checkpoint_abandon(outbox->checkpoint);
    else if (outbox->checkpoint)
        checkpoint_complete(outbox->checkpoint, outbox->worst);
    else if (reason || worthless)
        output_abandon(&outbox->output);
    else
        output_close(&outbox->output);
}
