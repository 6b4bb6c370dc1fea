"""The loops that CBMC proves by induction: what each may change, and what holds at each turn.

CBMC checks both. A contract is put after the loop's head, which must occur once in its file.
"""

SHORT_NAMES = """
#define OLD __CPROVER_loop_entry
#define AT __CPROVER_POINTER_OFFSET
#define SAME(p, q) __CPROVER_same_object(p, q)
#define ALL_OF __CPROVER_object_whole
#define MOVED(p) (AT(p) - AT(OLD(p)))
#define WALKS(p, n, size) (SAME(p, OLD(p)) && (n) <= OLD(n) && MOVED(p) == (size) * (OLD(n) - (n)))
#define BETWEEN(low, p, high) (SAME(p, high) && AT(low) <= AT(p) && AT(p) <= AT(high))
#define FROM(t, low, high, holds) \
    __CPROVER_forall { unsigned t; t < 256 ==> (low <= t && t < high ==> holds) }
#define STATE(s) (s)->position
#define BELOW_RATE(s) ((s)->position < (s)->rate)
#define IN_LANES(s) ((s)->position <= (s)->rate && (s)->position % 8 == 0)
"""

WRITER = (
    "SAME(writer.out, OLD(writer.out)) && AT(writer.out) % 8 == 0 && AT(writer.out) <= 728"
    " && writer.used < 32 && count <= 2887 && 4 * AT(writer.out) + writer.used + count == 2887"
)
LOOPS = {
    "src/keccak/shake.c": {
        "i < len; i++)": ("i, ALL_OF(lane)", "i <= len"),
        "in, size_t len)\n{\n    while (len != 0)": (
            "in, len, STATE(sponge)",
            "WALKS(in, len, 1) && BELOW_RATE(sponge)",
        ),
        "out, size_t len)\n{\n    while (len != 0)": (
            "out, len, STATE(sponge), ALL_OF(out)",
            "WALKS(out, len, 1) && len % 8 == 0 && IN_LANES(sponge)",
        ),
    },
    "src/haetae/rans_decode.c": {
        "value < values->c + THM_N; value++)": (
            "value, state, next, ALL_OF(values)",
            "SAME(value, values) && AT(value) <= 512 && AT(value) % 2 == 0"
            " && BETWEEN(OLD(next), next, end)"
            " && FROM(t, 0, AT(value) / 2, (-16 <= values->c[t] && values->c[t] <= 16))",
        ),
        ">= thm_rans_frequency(symbol)))": (
            "symbol",
            "(symbol >> 6 & 63) <= 2 * table->radius"
            " && symbol == table->symbol[symbol >> 6 & 63] && symbol >> 22 <= slot",
        ),
        "< THM_RANS_LEAST_STATE) && next < end)": ("state, next", "BETWEEN(OLD(next), next, end)"),
    },
    "src/haetae/rans_encode.c": {
        "t-- > 0;)": (
            "t, state, encoder->next, ALL_OF(encoder->limit)",
            "t <= 256 && BETWEEN(encoder->limit, encoder->next, OLD(encoder->next))",
        ),
        "; state >>= 8)": (
            "state, encoder->next, ALL_OF(encoder->limit)",
            "BETWEEN(encoder->limit, encoder->next, OLD(encoder->next))",
        ),
    },
    "src/haetae/poly.c": {
        "i < count; i++)": ("i, t, ALL_OF(sum)", "t <= i && i <= count"),
        "t < count; t++)": ("t, ALL_OF(sum)", "t <= count"),
        "t < THM_N; t++)": ("t, ALL_OF(a)", "t <= 256"),
        "t < THM_N; t += 2)": (
            "t, norm",
            "t <= 256 && t % 2 == 0 && 0 <= norm && norm <= (int64_t)t << 30",
        ),
    },
    "src/haetae/uniform.c": {
        "in < end; in += 2)": (
            "in, next, ALL_OF(values)",
            "BETWEEN(values, in, end) && BETWEEN(values, next, in) && MOVED(in) % 2 == 0",
        ),
        "for (;;)": (
            "values, count, squeezed, STATE(stream), ALL_OF(values)",
            "WALKS(values, count, 2) && squeezed <= count && IN_LANES(stream)",
        ),
        "while (count != 0)": (
            "values, count, STATE(stream), ALL_OF(values)",
            "WALKS(values, count, 2) && IN_LANES(stream)",
        ),
        "i < 2 * kept; i++)": (
            "i, values, ALL_OF(values)",
            "i <= 2 * kept && SAME(values, OLD(values)) && MOVED(values) == i",
        ),
        "t < count; t++)": ("t, ALL_OF(sum)", "t <= count"),
        "done < count;)": ("done, STATE(stream), ALL_OF(sum)", "done <= count && IN_LANES(stream)"),
    },
    "src/haetae/challenge.c": {
        "% sizeof lane)": (
            "i, next, ALL_OF(lane), ALL_OF(c), STATE(stream)",
            "i <= 256 && next < 8 && IN_LANES(stream)",
        ),
    },
    "src/haetae/verify.c": {
        "i < p->sig_bytes; i++)": ("i", "i <= p->sig_bytes"),
        "first < THM_N; first += 32)": (
            "first, norm, ALL_OF(row)",
            "first <= 256 && first % 32 == 0 && 0 <= norm && norm <= (int64_t)first << 32"
            " && FROM(t, first, 256, (-32256 <= row->c[t] && row->c[t] <= 32256))",
        ),
        "j < 32; j++)": (
            "j, norm, ALL_OF(row)",
            "j <= 32 && 0 <= norm && norm <= (int64_t)(first + j) << 32"
            " && FROM(t, first + j, 256, (-32256 <= row->c[t] && row->c[t] <= 32256))",
        ),
    },
    "src/wavelet/hash.c": {
        "while (count != 0)": (
            "count, writer, STATE(sponge), ALL_OF(writer.out)",
            f"IN_LANES(sponge) && {WRITER}",
        ),
        "i < sizeof lane; i++)": ("i, count, writer, ALL_OF(writer.out)", f"i <= 8 && {WRITER}"),
        "i-- > 0;)": ("i, rest, ALL_OF(g)", "i <= 64 && rest < 243"),
    },
    "src/wavelet/syndrome.c": {
        "while (sum->rows_left != 0)": (
            "key, sum->rows_left, sum->weight",
            "WALKS(key, sum->rows_left, 728)",
        ),
        "factors = thm_trits_after(factors, 1))": (
            "j, run, factors, sum->rows_left, sum->weight, STATE(sponge)",
            "j <= 5605 && sum->rows_left <= 5605 - j && run.count < 32 && run.count <= j"
            " && run.offset == 728 * (j - run.count)"
            " && run.factors.l >> run.count == 0 && (run.count + 1) * 728 <= reader->buffer_len"
            " && (!sponge || BELOW_RATE(sponge))",
        ),
    },
    "src/wavelet/host/public_key.c": {
        "j < THM_WAVE_K; j++)": (
            "j, out, ALL_OF(row), ALL_OF(out)",
            "j <= 5605 && SAME(out, OLD(out)) && MOVED(out) == 728 * j",
        ),
        "at += THM_MAX_TAKE)": (
            "at, writer, ALL_OF(row)",
            "at <= 2912 && at % 28 == 0 && SAME(writer.out, row) && AT(writer.out) % 8 == 0"
            " && AT(writer.out) <= 728"
            " && writer.used < 32 && 4 * AT(writer.out) + writer.used == (at < 2887 ? at : 2887)",
        ),
        "out += sizeof *row)": (
            "i, out, ALL_OF(out)",
            "i <= 91 && SAME(out, OLD(out)) && MOVED(out) == 8 * i",
        ),
    },
    "src/wavelet/verifier_calls.c": {
        "rows += THM_WAVE_ROW_BYTES)": ("len, rows", "WALKS(rows, len, 1)"),
        "at += sizeof(thm_trits))": ("at, stray, any", "at <= 728 && at % 8 == 0"),
    },
    "examples/boot/image_check.c": {
        "while (len != 0)": (
            "len, r->offset, r->failed, __CPROVER_object_upto(r->buffer, 36)",
            "true",
        ),
        "while (r->offset < end)": (
            "found, *security_counter, r->offset, r->failed, __CPROVER_object_upto(r->buffer, 36)",
            "true",
        ),
    },
}
