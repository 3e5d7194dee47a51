"""Fetches the tools that the build and the tests need, into this checkout."""

import os
import shutil
import subprocess
import sys
import textwrap
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NODE_MAJOR = 20


class BuildError(Exception):
    pass


def run(*command: str | Path, given: str = "", variables: dict[str, str] | None = None) -> str:
    """Quiet unless it fails. `given` is its standard input."""
    program = shutil.which(command[0])
    if program is None:
        raise BuildError(f"{command[0]} was not found; the build needs Node {NODE_MAJOR} or newer")
    done = subprocess.run(
        [program, *command[1:]],
        cwd=ROOT,
        env=os.environ | (variables or {}),
        input=given,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        shown = textwrap.shorten(" ".join([Path(program).stem, *map(str, command[1:])]), 60)
        raise BuildError(f"`{shown}` failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


def virtual_environment(*groups: str) -> Path:
    """The Python of .venv, with these extras of pyproject.toml installed."""
    folder = ROOT / ".venv"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        run(sys.executable, "-m", "venv", folder)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    known = project["optional-dependencies"]
    for group in groups:
        stamp, wanted = folder / f"{group}.installed", "\n".join(known[group])
        if not _says(stamp, wanted):
            print(f"Installing the {group} tools into .venv", flush=True)
            run(python, "-m", "pip", "install", *known[group])
            stamp.write_text(wanted, "utf-8")
    return python


def node_modules(for_tests: bool = False) -> None:
    version = run("node", "--version").strip()
    if int(version.lstrip("v").partition(".")[0]) < NODE_MAJOR:
        raise BuildError(f"the build needs Node {NODE_MAJOR} or newer, and this is {version}")
    groups = ("build", "test") if for_tests else ("build",)
    stamps = [ROOT / f"node_modules/.{group}.installed" for group in groups]
    wanted = (ROOT / "package-lock.json").read_text("utf-8")
    if not _says(stamps[-1], wanted):
        print(f"Installing the {' and '.join(groups)} tools into node_modules", flush=True)
        run("npm", "ci", "--include=dev" if for_tests else "--omit=dev")
        for stamp in stamps:
            stamp.write_text(wanted, "utf-8")


def chromium() -> str | None:
    """The browser that RONDA_CHROMIUM names, or one on PATH. None leaves it to Playwright."""
    if setting := os.environ.get("RONDA_CHROMIUM"):
        if not (found := shutil.which(setting)):
            raise BuildError(f"RONDA_CHROMIUM is {setting}, which is not a program")
        return found
    # The first has no windows to prepare, and so runs the tests sooner.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def provide_chromium(python: Path) -> None:
    """If there is none: Debian's where this user may install it, or else Playwright's own."""
    if chromium():
        return
    print("Installing Chromium", flush=True)
    if sys.platform == "linux" and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        run("apt-get", "update")
        run("apt-get", "install", "--yes", "chromium")
    else:
        run(python, "-m", "playwright", "install", "chromium")


def _says(stamp: Path, text: str) -> bool:
    return stamp.exists() and stamp.read_text("utf-8") == text
