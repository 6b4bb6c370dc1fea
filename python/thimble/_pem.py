"""PEM, as users really save it. asn1crypto is imported late, for a quick start-up."""

from __future__ import annotations

from collections.abc import Collection

from ._errors import InvalidKey


def armour(label: str, data: bytes) -> bytes:
    from asn1crypto import pem

    return bytes(pem.armor(label, data))


def unarmour(text: str, labels: Collection[str]) -> bytes:
    """The one block in it. Its lines are joined first, or a Wavelet key would take a minute."""
    from asn1crypto import pem

    lines = (line.strip() for line in text.replace("\ufeff", "").splitlines())
    tidy = "".join(f"\n{x.upper()}\n" if x.startswith("-----") or ":" in x else x for x in lines)
    try:
        blocks = list(pem.unarmor(tidy.encode("ascii", "replace"), multiple=True))
    except ValueError:
        raise InvalidKey("a PEM block that is cut off or damaged") from None
    for label, _, _ in blocks:
        if label not in labels:
            raise InvalidKey(f"not a HAETAE key: it holds a PEM block of type {label}")
    if len(blocks) > 1:
        raise InvalidKey(f"it holds {len(blocks)} keys; give a file with just one")
    return bytes(blocks[0][2])
