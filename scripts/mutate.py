"""Plant one small fault at a time with mutmut, and print the share that the native tests catch.

Only function bodies are changed, so fitted numbers, which are constants and data, stay as they are.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
from collections import defaultdict
from fnmatch import fnmatch
from pathlib import Path

from sitebuild import tools

COPY = tools.ROOT / "build/mutation"
NOT_COPIED = (".*", "__pycache__", "build", "dist", "node_modules", "ronda.egg-info")
CAUGHT = ("killed", "timeout", "segfault")
# mutmut has no command that only writes the mutants, and a sample needs their names first.
GENERATE = "from mutmut.__main__ import *; copy_src_dir(); create_mutants(2)"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "only",
        nargs="*",
        default=["py/ronda", "py/ui"],
        metavar="CODE",
        help="a path or a module, such as py/ronda/engine.py, ronda.coach or 'ui.*.view'",
    )
    parser.add_argument("--skip", action="append", default=[], metavar="CODE")
    parser.add_argument(
        "--tests", action="append", default=[], metavar="PATH", help="default: all native tests"
    )
    parser.add_argument("--sample", type=int, metavar="N", help="try only N mutants, by chance")
    parser.add_argument("--seed", type=int, default=0, help="of the sample")
    parser.add_argument("--jobs", type=int, metavar="N", help="default: one for each core")
    args = parser.parse_args()
    files = _files(args.only) - _files(args.skip)
    if not files:
        parser.error(f"no Python file under py/ matches {' '.join(args.only)}")
    if args.sample is not None and args.sample < 1:
        parser.error("--sample must be at least 1")

    try:
        mutmut = [str(tools.virtual_environment("test", "mutate")), "-m", "mutmut"]
        _copy_project(files, args.tests)
        subprocess.run([mutmut[0], "-c", GENERATE], cwd=COPY, check=True)
        names = sorted(_results(mutmut))
        if not names:
            sys.exit("mutate: that code has no function to change")
        sample = random.Random(args.seed).sample(names, min(args.sample or 0, len(names)))
        jobs = ["--max-children", str(args.jobs)] if args.jobs else []
        subprocess.run([*mutmut, "run", *jobs, *sample], cwd=COPY, check=True)
        results = _results(mutmut)
    except tools.BuildError as error:
        sys.exit(f"mutate: {error}")
    except subprocess.CalledProcessError:
        sys.exit("mutate: mutmut stopped, for the cause above")
    _report({name: results[name] for name in sample or names}, len(names))
    return 0


def _files(patterns: list[str]) -> set[str]:
    """The files under py/ that the patterns name or contain, from there."""
    modules = [
        ".".join(Path(pattern).parts).removeprefix("py.").removesuffix(".py")
        for pattern in patterns
    ]
    paths = (path.relative_to(tools.ROOT / "py") for path in tools.ROOT.glob("py/*/**/*.py"))
    return {
        path.as_posix()
        for path in paths
        for module in modules
        if fnmatch(".".join(path.with_suffix("").parts) + ".", f"{module}.*")
    }


def _copy_project(files: set[str], tests: list[str]) -> None:
    """mutmut finds packages only under src/. Tests that read the source as text still read py/."""
    shutil.rmtree(COPY, ignore_errors=True)
    shutil.copytree(tools.ROOT, COPY, ignore=shutil.ignore_patterns(*NOT_COPIED))
    settings = {
        "also_copy": sorted(path.name for path in COPY.iterdir()),
        "pytest_add_cli_args_test_selection": [*(tests or ["tests"]), "--ignore=tests/browser"],
        "only_mutate": sorted(f"src/{file}" for file in files),
    }
    shutil.copytree(COPY / "py", COPY / "src")
    heading, project = "[tool.mutmut]\n", COPY / "pyproject.toml"
    added = "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
    project.write_text(project.read_text("utf-8").replace(heading, heading + added), "utf-8")


def _results(mutmut: list[str]) -> dict[str, str]:
    command = [mutmut[0], "-X", "utf8", *mutmut[1:], "results", "--all", "true"]
    lines = subprocess.check_output(command, cwd=COPY, encoding="utf-8").splitlines()
    return dict(line.strip().split(": ") for line in lines)


def _report(results: dict[str, str], total: int) -> None:
    by_module = defaultdict(list)
    for name, status in sorted(results.items()):
        by_module[name.rpartition(".")[0]].append(status in CAUGHT)
    print()
    for module, caught in by_module.items():
        print(f"{sum(caught):5} of {len(caught):<5} {module}")
    killed = sum(map(sum, by_module.values()))
    sampled = f", a sample of {total}" if len(results) < total else ""
    print(f"{killed} of {len(results)} mutants killed ({killed / len(results):.1%}){sampled}")
    print("In build/mutation, `mutmut results` lists the rest, and `mutmut show NAME` shows one.")


if __name__ == "__main__":
    sys.exit(main())
