"""What the owner meets outside the browser: a slip in a file, a rebuild and a missing test tool."""

import os
import shutil
import subprocess
import sys
import threading
import zipfile
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from http.server import HTTPServer

import pytest

from litter import litter
from needs import INSTALL
from sitebuild import sources, watch
from sitebuild.parts import WITHOUT_SITE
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


@pytest.fixture(scope="module")
def littered(tmp_path_factory):
    project = tmp_path_factory.mktemp("littered")
    for name in sources.names():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, project / name)
    return litter(project)


def test_the_sources_are_what_the_owner_edits_and_nothing_left_beside_it(littered, monkeypatch):
    names = sources.names()
    assert {"style.css", "py/main.py", "js/sw.js", "licenses/README.md"} <= set(names)
    monkeypatch.setattr(sources, "ROOT", littered)
    assert sources.names() == names


@pytest.mark.slow
def test_the_wheel_holds_the_package_and_nothing_left_beside_it(littered, tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(command, cwd=littered, env=os.environ | {WITHOUT_SITE: "1"}, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = {f"py/{name}" for name in wheel.namelist() if "dist-info" not in name}
    assert packed == {name for name in sources.names() if name.startswith("py/ronda/")}
    assert {"py/ronda/py.typed", "py/ronda/bots/fitted.json"} <= packed


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_default_windows_clone_has_the_same_bytes(tmp_path):
    for name in (".gitattributes", "style.css", "docs/screenshot.jpg"):
        shutil.copy(ROOT / name, tmp_path)
    for step in ("init", "add .", "checkout-index --all --prefix=clone/"):
        git = ["git", "-c", "core.autocrlf=true", *step.split()]
        subprocess.run(git, cwd=tmp_path, check=True, capture_output=True)
    for name in ("style.css", "screenshot.jpg"):
        assert (tmp_path / "clone" / name).read_bytes() == (tmp_path / name).read_bytes()


def test_a_site_that_is_deleted_in_whole_or_in_part_is_built_again(tmp_path):
    site = tmp_path / "dist"
    build = f"import os; os.makedirs({str(site / 'part')!r}, exist_ok=True)"
    builder = watch.Builder([sys.executable, "-S", "-c", build], list, site)
    for gone in (site, site / "part"):
        builder.catch_up()
        shutil.rmtree(gone)
        builder.catch_up()
        assert (site / "part").exists()


def test_a_reload_waits_for_the_build_of_the_latest_edit_or_is_told_why_it_failed(tmp_path):
    source, site = tmp_path / "source", tmp_path / "dist"
    site.mkdir()
    build = f"""
text = open({str(source)!r}).read()
if "<" in text:
    raise SystemExit(text)
open({str(site / "index.html")!r}, "w").write(text)
"""
    builder = watch.Builder([sys.executable, "-S", "-c", build], lambda: [source], site)

    def reload_after(edit):
        source.write_text(edit)
        threading.Thread(target=server.handle_request, daemon=True).start()
        with closing(HTTPConnection(*server.server_address)) as browser:
            browser.request("GET", "/")
            return browser.getresponse().read().decode()

    handler = partial(watch.handler_for(builder), directory=site)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        assert "a &lt; b" in reload_after("a < b")  # with no game to fall back on
        assert reload_after("one") == "one"
        assert reload_after("a < b").startswith("one<script>alert(")
        assert reload_after("mended") == "mended"


def test_a_build_runs_once_for_each_change_and_its_failure_lasts_until_the_next(tmp_path):
    folder, log = tmp_path / "sources", tmp_path / "log"
    folder.mkdir()
    source = folder / "a.txt"
    source.write_text("")
    build = (
        f"open({str(log)!r}, 'a').write('.'); raise SystemExit(open({str(source)!r}).read() or 0)"
    )
    builder = watch.Builder([sys.executable, "-S", "-c", build], folder.iterdir, tmp_path / "dist")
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
    watch.Builder(
        [sys.executable, "-S", "-c", build], lambda: [source], tmp_path / "dist"
    ).catch_up()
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
