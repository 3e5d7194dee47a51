"""Finds a slip in a source file before the build trips on it, and names the file and the line.

Scripts and styles are left to esbuild, which names both.
"""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from sitebuild.tools import ROOT, BuildError

FOLDERS = ("assets", "js", "licenses", "py", "scripts")
# The forms that both the browser and the icons' renderer read.
COLOUR = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|[a-z]+|(rgb|hsl)a?\([^()]+\)", re.I)


def files() -> Iterator[Path]:
    """All that the site is built from, without what editors and Python leave beside it."""
    yield from (ROOT / name for name in ("style.css", "package.json", "pyproject.toml"))
    for folder in FOLDERS:
        for path in sorted((ROOT / folder).rglob("[!.]*.*")):
            if path.suffix in (".css", ".html", ".js", ".json", ".mjs", ".py", ".svg", ".txt"):
                yield path


def check() -> None:
    for path in files():
        if slip := slip_in(path.name, path.read_bytes()):
            line, reason = slip
            raise BuildError(f"{path.relative_to(ROOT).as_posix()}:{line}: {reason}")


def slip_in(name: str, source: bytes) -> tuple[int, str] | None:
    """The line of the file's first slip, and what is wrong there."""
    try:
        text = source.decode("utf-8-sig")
        if name.endswith(".json"):
            json.loads(text)
        elif name.endswith(".py"):
            ast.parse(text, name)
        elif name.endswith(".svg"):
            ElementTree.fromstring(text)
        elif name == "style.css":
            return _bad_colour(text)
    except UnicodeDecodeError as error:
        return source.count(b"\n", 0, error.start) + 1, "save this file as UTF-8"
    except ElementTree.ParseError as error:
        return error.position[0], error.msg.partition(":")[0]
    except (json.JSONDecodeError, SyntaxError) as error:
        return error.lineno or 1, error.msg
    return None


def _bad_colour(sheet: str) -> tuple[int, str] | None:
    """To CSS, any text is a valid named value, so the page would lose its colour in silence."""
    sheet = re.sub(r"(?s)/\*.*?\*/", lambda comment: "\n" * comment[0].count("\n"), sheet)
    for named in re.finditer(r"(--[\w-]+)\s*:([^;}]*)", sheet):
        if not COLOUR.fullmatch(named[2].strip()):
            line = sheet.count("\n", 0, named.start()) + 1
            return line, f"{named[1]} needs a colour such as #0b3a1f, and then a semicolon"
    return None
