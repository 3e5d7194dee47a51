"""Packs the large files. Hosts offer only gzip, and xz is a quarter smaller."""

import hashlib
import lzma
import os

from sitebuild.tools import ROOT

CACHE = ROOT / "build/xz"
# The decoder sets aside the dictionary's size in memory. Bytecode has no alignment to model.
FILTER = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 8 << 20, "pb": 0}
# Smaller files pack in a moment, and change too often to be worth keeping.
LEAST_CACHED_BYTES = 1_000_000


def xz(data: bytes) -> bytes:
    path = CACHE / hashlib.sha256(repr(FILTER).encode() + data).hexdigest()
    if path.exists():
        return path.read_bytes()
    packed = lzma.compress(data, check=lzma.CHECK_CRC32, filters=[FILTER])
    if len(data) >= LEAST_CACHED_BYTES:
        CACHE.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(packed)
        draft.replace(path)
    return packed
