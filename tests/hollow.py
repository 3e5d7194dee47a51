"""The site with no Python in it. It loads as the real one does, in a fraction of the time."""

import lzma
import random

WASM_BYTES = 2**19
EMPTY_MODULE = b"\0asm\1\0\0\0"
# A custom section of WASM_BYTES, with an empty name.
SECTION = b"\0\x80\x80\x20\0"
WITHOUT_PYTHON = b"""
rondaRuntime = { ...rondaRuntime, async startPython(parts) {
  await Promise.all(Object.values(parts));
  return { start: () => document.documentElement.setAttribute("data-ready", "") };
} }"""


def hollow(parts):
    noise = random.Random(0).randbytes
    wasm = EMPTY_MODULE + SECTION + noise(WASM_BYTES - 1)
    parts = holding(parts, stdlib=noise(20_000), wasm=wasm, game=noise(20_000))
    runtime = parts.bundled["runtime.js"] + WITHOUT_PYTHON
    return parts._replace(bundled=parts.bundled | {"runtime.js": runtime})


def holding(parts, **files):
    changed = {
        key: parts.downloads[key]._replace(
            data=data, packed=lzma.compress(data, check=lzma.CHECK_CRC32, preset=0)
        )
        for key, data in files.items()
    }
    return parts._replace(downloads=parts.downloads | changed)
