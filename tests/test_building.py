"""What the owner meets outside the browser: a slip in a file, a rebuild and a missing test tool."""

import subprocess
import sys

import pytest

from needs import INSTALL
from sitebuild import sources, watch
from sitebuild.tools import ROOT

COLOURS = "/* two\nlines */\n:root {\n  --felt: %s /* the table */\n  --gold: #fc6;\n}"


@pytest.mark.parametrize(
    ("name", "source", "line", "reason"),
    [
        ("en.json", b'{\n"a": "b"\n"c": "d"}', 3, "Expecting ','"),
        ("en.json", b"", 1, "Expecting value"),
        ("fr.json", '{\n"a": "é"}'.encode("cp1252"), 2, "UTF-8"),
        ("turns.py", b"import math\nPAUSE = 0,7 s\n", 2, "syntax"),
        ("icon.svg", b"<svg>\n<g>\n</svg>", 3, "mismatched tag"),
        ("style.css", COLOURS.encode() % b"#123456", 4, "semicolon"),
        ("style.css", COLOURS.encode() % b"#12345;", 4, "--felt needs a colour"),
        ("style.css", COLOURS.encode() % b"123456;", 4, "--felt needs a colour"),
    ],
)
def test_a_slip_is_found_at_its_line(name, source, line, reason):
    found_line, found_reason = sources.slip_in(name, source)
    assert found_line == line
    assert reason in found_reason


@pytest.mark.parametrize("colour", ["#ABC", "#12345680", "navy", "rgb(1, 2, 3)", "hsl(9, 5%, 5%)"])
def test_the_usual_ways_to_write_a_colour_are_no_slip(colour):
    assert sources.slip_in("style.css", (COLOURS % f"{colour};").encode("utf-8-sig")) is None


def test_the_watched_files_hold_what_the_owner_edits_and_nothing_that_a_build_writes():
    names = {path.relative_to(ROOT).as_posix() for path in sources.files()}
    assert {"style.css", "py/main.py", "js/audio.js", "assets/icon.svg"} <= names
    assert any(name.endswith("locales/ary.json") for name in names)
    assert not [name for name in names if "__pycache__" in name]


def test_a_build_runs_once_for_each_change_and_its_failure_lasts_until_the_next(tmp_path):
    folder, log = tmp_path / "sources", tmp_path / "log"
    folder.mkdir()
    source = folder / "a.txt"
    source.write_text("")
    build = (
        f"open({str(log)!r}, 'a').write('.'); raise SystemExit(open({str(source)!r}).read() or 0)"
    )
    builder = watch.Builder([sys.executable, "-S", "-c", build], folder.iterdir)
    assert (builder.catch_up(), builder.catch_up(), log.read_text()) == ("", "", ".")

    source.write_text("broken")
    assert builder.catch_up() == builder.catch_up() == "broken\n"
    source.write_text("")
    assert (builder.catch_up(), log.read_text()) == ("", "...")

    (folder / "new.txt").touch()
    assert (builder.catch_up(), log.read_text()) == ("", "....")


def test_an_edit_made_during_a_build_is_built_before_the_reload_is_answered(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    source.write_text("first")
    build = f"""
import pathlib
source = pathlib.Path({str(source)!r})
pathlib.Path({str(site)!r}).write_text(text := source.read_text())
if text == "first":
    source.write_text("second")
"""
    watch.Builder([sys.executable, "-S", "-c", build], lambda: [source]).catch_up()
    assert site.read_text() == "second"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tool", "folder"),
    [("hypothesis", "tests/game"), ("playwright", "tests/browser"), ("filelock", "tests")],
)
def test_a_missing_test_tool_is_named_with_its_install(tool, folder):
    without_tool = f"""
import sys, pytest
class Hide:
    def find_spec(self, name, *_):
        if name == {tool!r}:
            raise ModuleNotFoundError(name=name)
sys.meta_path.insert(0, Hide())
sys.exit(pytest.main([{folder!r}, "--collect-only", "--disable-plugin-autoload"]))
"""
    command = [sys.executable, "-c", without_tool]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode
    (said,) = done.stderr.strip().splitlines()
    assert tool in said
    assert INSTALL in said
    assert "INTERNALERROR" not in done.stdout
