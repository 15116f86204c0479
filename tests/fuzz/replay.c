/* Stands in for libFuzzer: runs the target once on each file that is named. */
#include <stdio.h>
#include <stdlib.h>

#include "frame/text.h"
#include "require.h"
#include "target.h"

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        fprintf(stderr, "Running: %s\n", argv[i]);
        FILE *file = fopen(argv[i], "rb");
        REQUIRE(file);
        Text content = {0};
        for (int c; (c = getc(file)) != EOF;)
            text_put_char(&content, (char)c);
        fclose(file);
        char *bytes = exact_bytes((Slice){text_string(&content), content.length});
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, content.length);
        free(bytes);
        text_free(&content);
    }
    return 0;
}
