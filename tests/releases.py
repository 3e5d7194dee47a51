"""Sites for a browser to update between: earlier releases from the git history, and a next one."""

import contextlib
import io
import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from hollow import holding
from sitebuild import site
from sitebuild.tools import ROOT

FIRST, LAST = "ed9152e", "b6ed0f2"
NEXT_ADDRESS = "https://example.org/ronda/?next"
BUILD = """
import pathlib, sys
sys.path[:0] = ["py", "scripts"]
from sitebuild import parts, site
site.write_site(parts.build(pathlib.Path(sys.executable)), pathlib.Path("dist"), "")
"""
ONLY_REGISTERS = """<link rel="icon" href="data:,">
<script>navigator.serviceWorker.register("sw.js")</script>"""


def last_release():
    """Built by its own scripts, and kept in build/."""
    sources = _sources_of(LAST)
    folder = ROOT / "build" / f"site-{LAST}"
    if not folder.exists():
        # Another test process may be building it too, so each works in a folder of its own.
        with tempfile.TemporaryDirectory() as scratch, _beside(folder) as draft:
            sources.extractall(scratch)
            # What is slow to make is named after its recipe there, so releases can share it.
            Path(scratch, "build").symlink_to(ROOT / "build")
            if sources.read("package-lock.json") == (ROOT / "package-lock.json").read_bytes():
                Path(scratch, "node_modules").symlink_to(ROOT / "node_modules")
            subprocess.run([sys.executable, "-c", BUILD], cwd=scratch, check=True)
            shutil.copytree(Path(scratch, "dist"), draft)
    return folder


def first_worker(folder):
    """The first release's service worker, on a page that does nothing else."""
    sources = _sources_of(FIRST)
    code = b"".join(sources.read(f"js/{name}.js") for name in ("cache-name", "sw")).decode()
    page = "index.html?release=1"
    release = json.dumps({"page": page, "files": {page: ""}})
    worker = re.sub(r"(?m)^(export |import .*)", "", code)
    (folder / "sw.js").write_text(f"const RELEASE={release};{worker}", "utf-8")
    (folder / "index.html").write_text(ONLY_REGISTERS, "utf-8")
    return folder


def next_release(parts, folder):
    """Differs in the game's code alone, and in an address by which a test can tell it."""
    site.write_site(holding(parts, game=parts.downloads["game"].data + b"!"), folder, NEXT_ADDRESS)
    return folder


def is_next_release(visitor):
    return NEXT_ADDRESS in visitor.page.content()


def _sources_of(commit):
    git = shutil.which("git")
    command = [git, "archive", "--format=zip", "-0", commit]
    archived = git and subprocess.run(command, cwd=ROOT, capture_output=True)
    if not archived or archived.returncode:
        pytest.skip(f"this copy has no git history with the release {commit} to update from")
    return zipfile.ZipFile(io.BytesIO(archived.stdout))


@contextlib.contextmanager
def _beside(folder):
    """Gives a draft that then takes the folder's place, unless another process was first."""
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        yield Path(scratch, "site")
        with contextlib.suppress(OSError):
            Path(scratch, "site").rename(folder)
