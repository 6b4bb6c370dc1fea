/* The keys that are built into the boot loader. */
#ifndef KEYS_H
#define KEYS_H

#include "image_check.h"

extern const image_key boot_keys[];
extern const size_t boot_key_count;

#endif
