/* The library's readers and writers. What needs a JSON, XML or CSV parser is tested through the
 * command. */
#include "tests/formats/expect.h"

int main(void)
{
    return test_lines() + test_grids() + test_links() + test_writing();
}
