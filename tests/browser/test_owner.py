"""The owner's way in: the top-level page, and editing under `--serve` in a copy with no history."""

import json
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from litter import litter
from offline import CACHED, wait_until
from ronda.cli import serve
from sitebuild import parts, sources
from sitebuild.colours import colours
from sitebuild.tools import ROOT, virtual_environment
from ui.shell.language import words_for
from visitor import PYTHON_FILE, Visitor

NOT_COPIED = (".*", "build", "dist", "docs", "node_modules", "tests", "*venv", "__pycache__")
PURPLE = "#402060"
COLOUR_OF = "name => getComputedStyle(document.documentElement).getPropertyValue(name).trim()"


@pytest.fixture
def copy(tmp_path):
    """The sources as a ZIP download gives them, after editors and a Mac have been at them."""
    ignore = shutil.ignore_patterns(*NOT_COPIED)
    return litter(shutil.copytree(ROOT, tmp_path / "ronda", ignore=ignore))


@pytest.fixture
def set_up_copy(copy, built):
    """With the tools and the caches that a first build has left."""
    virtual_environment("build")
    for name in (".venv", "node_modules", "build"):
        (copy / name).symlink_to(ROOT / name)
    return copy


@pytest.fixture
def owner(browser):
    visitor = Visitor(browser, "", offline_support=True)
    yield visitor
    visitor.context.close()


@contextmanager
def served(folder):
    handler = partial(serve.Handler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def serving_edits(folder, port):
    options = ("--serve", "--no-browser", f"--port={port}")
    command = [sys.executable, folder / "scripts/build_site.py", *options]
    with (
        (folder / "errors.log").open("w") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as server,
    ):
        try:
            assert any(line.startswith("Ronda is at") for line in server.stdout)
            yield
        finally:
            server.terminate()


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def test_before_the_build_the_top_page_gives_the_command_in_the_games_colours(copy, owner):
    edit(copy / "style.css", f"--felt: {colours()['felt']}", f"--felt: {PURPLE}")
    with served(copy) as address:
        for each in (address, (copy / "index.html").as_uri()):
            owner.page.goto(each)
            expect(owner["#command"]).to_be_in_viewport()
            expect(owner["#command"]).to_have_text("python scripts/build_site.py --serve")
            expect(owner["main"]).to_contain_text("Python 3.11 and Node 20")
            expect(owner["main"]).to_have_css("background-color", "rgb(64, 32, 96)")


def test_edits_show_a_slip_is_told_at_the_next_reload_and_the_top_page_opens_the_game(
    set_up_copy, hollow_dist, owner
):
    """One story with one whole build. `test_building.py` has the builds that follow it."""
    copy, alerts = set_up_copy, []
    owner.page.on("dialog", lambda dialog: (alerts.append(dialog.message), dialog.accept()))

    # An installed `ronda` has used the same port, and has left its service worker there.
    with served(hollow_dist) as owner.url:
        owner.open()
        wait_until(owner, CACHED, lambda urls: any("/page." in url for url in urls))
    # Starting Python takes seconds too, so only the one-file game does, at the end.
    owner.context.route(PYTHON_FILE, lambda route: route.abort())
    edit(copy / "style.css", f"--felt: {colours()['felt']}", f"--felt: {PURPLE}")
    edit(copy / "py/main.py", "import js\n", "import js\njs.edited = True\n")
    words = copy / "py/ui/shell/locales/ary.json"
    edit(words, f'"{words_for("ary")("name")}"', '"روندا ديالي"')
    with serving_edits(copy, urlsplit(owner.url).port):
        owner.page.reload()
        owner.page.wait_for_function(f"({COLOUR_OF})('--felt') === '{PURPLE}'")
        for picture in ("icon-192.*.png", "preview.*.png"):
            assert next(copy.glob(f"dist/{picture}")).name != next(hollow_dist.glob(picture)).name
        assert alerts == []

        edit(words, "{", "{,")
        owner.page.reload()
        assert "py/ui/shell/locales/ary.json:1: " in alerts.pop()
        assert "py/ui/shell/locales/ary.json:1: " in (copy / "errors.log").read_text("utf-8")
        assert owner.page.title() == "روندا ديالي"

    with served(copy) as address:
        for top in (address, (copy / "index.html").as_uri()):
            owner.page.goto(f"{top}?seed=7#kept", wait_until="commit")
            owner.page.wait_for_url("**/dist/*.html?seed=7#kept", wait_until="commit")
            expect(owner["#setup"]).to_be_attached()
        assert owner.ready().page.evaluate("edited")


@pytest.mark.parametrize(
    ("name", "slip"), [("style.css", "main { color red; }"), ("js/sw.js", "const = 1;")]
)
def test_a_slip_in_a_style_or_a_script_is_named_with_its_line(set_up_copy, name, slip):
    path = set_up_copy / name
    text = path.read_text("utf-8")
    path.write_text(text + slip, "utf-8")
    bundle = ["node", "scripts/sitebuild/bundle.mjs", "out", parts.trimmed_pyodide()]
    given = json.dumps({"sources": sources.names(), "colours": {}})
    done = subprocess.run(
        bundle, cwd=set_up_copy, input=given, capture_output=True, encoding="utf-8"
    )
    assert done.returncode
    assert f"{name}:{len(text.splitlines()) + 1}:" in done.stderr
    assert "node:internal" not in done.stderr
