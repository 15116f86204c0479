#include "input/operand.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    SHORTEST_PUZZLE = 16
};

static int open_nameless_file(void)
{
    Text path = {0};
    int descriptor = open_temporary_file(&path, "");
    unlink(path.chars);
    text_free(&path);
    return descriptor;
}

Operand operand_of(const char *word, bool will_rewind)
{
    bool standard = strcmp(word, "-") == 0;
    Operand operand = {word, standard ? "stdin" : word, .kept = standard ? STDIN_FILENO : -1,
                       .origin = -1};
    struct stat status;
    if ((standard ? fstat(STDIN_FILENO, &status) : stat(word, &status)) != 0) {
        operand.is_text = errno != EACCES && strlen(word) >= SHORTEST_PUZZLE;
        operand.error = operand.is_text ? 0 : errno;
        operand.name = operand.is_text ? "argument" : operand.name;
    } else if (S_ISDIR(status.st_mode)) {
        operand.error = EISDIR;
    } else if (S_ISREG(status.st_mode)) {
        operand.size = (uint64_t)status.st_size;
        operand.origin = standard ? lseek(STDIN_FILENO, 0, SEEK_CUR) : -1;
    } else if (will_rewind) {
        operand.needs_copy = true;
    } else {
        operand.is_terminal = standard && isatty(STDIN_FILENO);
    }
    return operand;
}

void operand_free(Operand *operand)
{
    if (operand->kept > STDIN_FILENO)
        close(operand->kept);
}

bool operand_open(Operand *operand, Stream *stream)
{
    if (operand->error)
        return false;
    if (operand->is_text) {
        stream_open_text(stream, operand->word);
        return true;
    }
    int descriptor = operand->kept >= 0 ? operand->kept : open(operand->word, O_RDONLY);
    if (descriptor < 0 ||
        (operand->origin >= 0 && lseek(descriptor, operand->origin, SEEK_SET) < 0))
        operand->error = errno;
    else
        stream_open(stream, descriptor);
    if (!operand->error && operand->needs_copy)
        stream->copy =
            (Output){.descriptor = open_nameless_file(), .name = "a temporary copy of the input"};
    return !operand->error;
}

void operand_close(Operand *operand, const Stream *stream)
{
    if (stream->descriptor >= 0 && stream->descriptor != operand->kept)
        close(stream->descriptor);
    if (operand->needs_copy) {
        operand->needs_copy = false;
        operand->kept = stream->copy.descriptor;
        operand->origin = 0;
    }
}
