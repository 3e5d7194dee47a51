"""Packs the large files. Hosts offer only gzip, and xz is a quarter smaller."""

import hashlib
import lzma
import os

from sitebuild.tools import ROOT

CACHE = ROOT / "build/xz"
# The decoder sets aside the dictionary's size in memory. Bytecode has no alignment to model.
FILTER = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 8 << 20, "pb": 0}


def xz(data: bytes) -> bytes:
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=[FILTER])


def kept_xz(data: bytes) -> bytes:
    """For what seldom changes from one build to the next."""
    path = CACHE / hashlib.sha256(repr(FILTER).encode() + data).hexdigest()
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(xz(data))
        draft.replace(path)
    return path.read_bytes()
