"""Set up what the tests need, then run pytest and the linters. Arguments go to pytest."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sitebuild import tools

STYLES = ("style.css", "py/ui/**/*.css", "--no-error-on-unmatched-pattern")
ENVIRONMENT = os.environ | {
    "PYTHONPATH": str(tools.ROOT / "py"),
    "PYTHONIOENCODING": "utf-8",
    # The tests start over a hundred Pythons, and each would compile the game again.
    "PYTHONDONTWRITEBYTECODE": "",
}

Command = list[str | Path]


def main() -> int:
    try:
        python = tools.virtual_environment("test")
        tools.node_modules(for_tests=True)
        tools.provide_chromium(python)
    except tools.BuildError as error:
        sys.exit(f"run_tests: {error}")

    # The linters take turns beside pytest, in the time that it spends waiting for the browser.
    with ThreadPoolExecutor(max_workers=1) as beside:
        linting = {name: beside.submit(lint, command) for name, command in linters(python).items()}
        pytest: Command = [python, "-m", "pytest", "-n", "auto", "--dist", "worksteal"]
        tests = subprocess.run([*pytest, *sys.argv[1:]], cwd=tools.ROOT, env=ENVIRONMENT)

    failed = ["pytest"] if tests.returncode else []
    for name, each in linting.items():
        if (done := each.result()).returncode:
            print(f"\n{name}:\n{done.stdout}{done.stderr}")
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else f"Passed: pytest, {', '.join(linting)}")
    return 1 if failed else 0


def linters(python: Path) -> dict[str, Command]:
    mypy: Command = [python, "-m", "mypy", "--platform"]
    return {
        "ruff check": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "import-linter": [python.with_name("lint-imports"), "--no-cache"],
        "mypy": [*mypy, "linux"],
        "mypy for Windows": [*mypy, "win32", "--cache-dir", ".mypy_cache/win32"],
        "ESLint": ["node", "node_modules/eslint/bin/eslint.js", "js", *STYLES],
        "Prettier": ["node", "node_modules/prettier/bin/prettier.cjs", "--check", *STYLES],
    }


def lint(command: Command) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, cwd=tools.ROOT, env=ENVIRONMENT, capture_output=True, encoding="utf-8"
    )


if __name__ == "__main__":
    sys.exit(main())
