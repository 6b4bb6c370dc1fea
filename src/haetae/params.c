#include "haetae/params.h"

#include "haetae/rans_tables.h"
#include "thimble/haetae.h"

#if !defined(THIMBLE_OMIT_HAETAE2)
const thm_params thm_haetae2 = {
    .level = 2,
    .k = 2,
    .l = 4,
    .d = 1,
    .tau = 58,
    .log2_alpha = 9,
    .spread_count = THM_N / 58 + 1,
    .spread_rest = THM_N % 58,
    .m = 252,
    .pk_bytes = THIMBLE_HAETAE2_PUBLIC_KEY_BYTES,
    .sk_bytes = THIMBLE_HAETAE2_SECRET_KEY_BYTES,
    .sig_bytes = THIMBLE_HAETAE2_SIGNATURE_BYTES,
    .base_z = 132,
    .base_h = 7,
    .key_bound = 611098,
    .b0sq = 96944109,
    .b1sq = 96805527,
    .b2sq = 163265017,
    .radius = 80658615,
    .newton1 = {{0x61ad937b, 0xaa566938, 0x9c}},
    .newton3 = {{0x77e2e41a, 0x11627700, 0x0}},
    .table_z = RANS_TABLE_Z2,
    .table_h = RANS_TABLE_H2,
};
#endif

#if !defined(THIMBLE_OMIT_HAETAE3)
const thm_params thm_haetae3 = {
    .level = 3,
    .k = 3,
    .l = 6,
    .d = 1,
    .tau = 80,
    .log2_alpha = 9,
    .spread_count = THM_N / 80 + 1,
    .spread_rest = THM_N % 80,
    .m = 252,
    .pk_bytes = THIMBLE_HAETAE3_PUBLIC_KEY_BYTES,
    .sk_bytes = THIMBLE_HAETAE3_SECRET_KEY_BYTES,
    .sig_bytes = THIMBLE_HAETAE3_SIGNATURE_BYTES,
    .base_z = 376,
    .base_h = 127,
    .key_bound = 852505,
    .b0sq = 335438492,
    .b1sq = 335171879,
    .b2sq = 479901314,
    .radius = 150036340,
    .newton1 = {{0x15218533, 0xf1c97ad2, 0x7f}},
    .newton3 = {{0x35cfae68, 0x9781a29, 0x0}},
    .table_z = RANS_TABLE_Z3,
    .table_h = RANS_TABLE_H3,
};
#endif

#if !defined(THIMBLE_OMIT_HAETAE5)
const thm_params thm_haetae5 = {
    .level = 5,
    .k = 4,
    .l = 7,
    .d = 0,
    .tau = 128,
    .log2_alpha = 8,
    .spread_count = THM_N / 128 + 1,
    .spread_rest = THM_N % 128,
    .m = 504,
    .pk_bytes = THIMBLE_HAETAE5_PUBLIC_KEY_BYTES,
    .sk_bytes = THIMBLE_HAETAE5_SECRET_KEY_BYTES,
    .sig_bytes = THIMBLE_HAETAE5_SIGNATURE_BYTES,
    .base_z = 501,
    .base_h = 358,
    .key_bound = 778065,
    .b0sq = 499239142,
    .b1sq = 498849991,
    .b2sq = 597386433,
    .radius = 183039289,
    .newton1 = {{0x588eed31, 0xbd405768, 0x73}},
    .newton3 = {{0xf3e8890d, 0x702700f, 0x0}},
    .table_z = RANS_TABLE_Z5,
    .table_h = RANS_TABLE_H5,
};
#endif
