/* All that image_check.c needs of it. */
#include <stddef.h>

int memcmp(const void *a, const void *b, size_t len);
