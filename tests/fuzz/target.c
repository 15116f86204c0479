#include "target.h"

#include <stdlib.h>
#include <zlib.h>

#include "frame/command.h"
#include "require.h"

enum {
    PATIENCE = 10000 /* units of work */
};

Target *target_chosen(void)
{
    const char *wanted = getenv("NONET_FUZZ_TARGET");
#define MATCH_TARGET(name)                                                                         \
    if (wanted && strcmp(wanted, #name) == 0)                                                      \
        return fuzz_##name;
    TARGETS(MATCH_TARGET)
    fail("NONET_FUZZ_TARGET must name a target");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Target *target;
    if (!target)
        target = target_chosen();
    target((Slice){(const char *)data, size});
    return 0;
}

char *exact_string(Slice slice)
{
    return must(strndup(slice.chars, slice.length));
}

char *exact_bytes(Slice slice)
{
    return memcpy(must(malloc(slice.length ? slice.length : 1)), slice.chars, slice.length);
}

uint32_t hash_of(Slice slice)
{
    return (uint32_t)crc32_z(0, (const Bytef *)slice.chars, slice.length);
}

static bool is_early(void *context, uint64_t work_done)
{
    return work_done < PATIENCE;
}

nonet_options *impatient_options(void)
{
    nonet_options *options = must(nonet_options_new());
    nonet_options_set_progress(options, is_early, NULL);
    return options;
}
