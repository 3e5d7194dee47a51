"""The one list of sources that every step of the build reads, and the check of them for slips.

A slip is named with its file and its line. Scripts and styles are left to esbuild, which does so.
"""

import ast
import json
import os
import re
from fnmatch import fnmatchcase
from pathlib import Path
from xml.etree import ElementTree

from sitebuild.tools import ROOT, BuildError

FOLDERS = ("assets", "js", "licenses", "py", "scripts")
SUFFIXES = (".css", ".html", ".js", ".json", ".md", ".mjs", ".py", ".svg", ".txt", ".typed")
# The forms that both the browser and the icons' renderer read.
COLOUR = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|[a-z]+|(rgb|hsl)a?\([^()]+\)", re.I)


def names() -> list[str]:
    """From the project's folder, sorted. What editors and systems leave about is hidden."""
    found = ["style.css", "package.json", "pyproject.toml"]
    for top in FOLDERS:
        for folder, subfolders, leaves in os.walk(ROOT / top):
            subfolders[:] = [name for name in subfolders if not name.startswith(".")]
            shown = (name for name in leaves if name.endswith(SUFFIXES) and name[0] != ".")
            found += (Path(folder, name).relative_to(ROOT).as_posix() for name in shown)
    return sorted(found)


def files(pattern: str = "*") -> list[Path]:
    """Those whose name from the project's folder fits the pattern, in which `*` spans folders."""
    return [ROOT / name for name in names() if fnmatchcase(name, pattern)]


def check() -> None:
    for name in names():
        if slip := slip_in(name, (ROOT / name).read_bytes()):
            line, reason = slip
            raise BuildError(f"{name}:{line}: {reason}")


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
