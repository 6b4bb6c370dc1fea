/* Glue for MCUboot: refuse any image without a good HAETAE signature, and leave the rest to
 * MCUboot's own checks, which include the classical signature and the security counter.
 *
 * Build it into MCUboot with image_check.c and your keys, and define MCUBOOT_IMAGE_ACCESS_HOOKS.
 * docs/booting.md has its limits. It has been compiled against MCUboot, but never run inside it. */
#include <bootutil/boot_hooks.h>
#include <bootutil/fault_injection_hardening.h>
#include <flash_map_backend/flash_map_backend.h>

#include "keys.h"

static bool read_area(const void *area, uint32_t offset, uint8_t *out, size_t len)
{
    return flash_area_read(area, offset, out, (uint32_t)len) == 0;
}

fih_ret boot_image_check_hook(int img_index, int slot)
{
    const struct flash_area *area = NULL;
    int id = flash_area_id_from_multi_image_slot(img_index, slot);
    if (id < 0 || flash_area_open((uint8_t)id, &area) != 0) {
        FIH_RET(FIH_FAILURE);
    }
    const image_slot source = {read_area, area, flash_area_get_size(area)};
    const image_policy policy = {boot_keys, boot_key_count, 0};
    image_facts facts;
    image_verdict verdict = image_check(&facts, &source, &policy);
    flash_area_close(area);
    if (verdict != IMAGE_GOOD) {
        FIH_RET(FIH_FAILURE);
    }
    FIH_RET(FIH_BOOT_HOOK_REGULAR);
}
