/* Stands in for libFuzzer: runs the target once on each file that is named. */
#include <stdio.h>
#include <stdlib.h>

#include "frame/buffer.h"
#include "require.h"
#include "target.h"

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        fprintf(stderr, "Running: %s\n", argv[i]);
        FILE *file = fopen(argv[i], "rb");
        REQUIRE(file);
        Buffer content = {0};
        for (int c; (c = getc(file)) != EOF;)
            buffer_put_char(&content, (char)c);
        fclose(file);
        char *bytes = exact_bytes((Slice){buffer_string(&content), content.length});
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, content.length);
        free(bytes);
        buffer_free(&content);
    }
    return 0;
}
