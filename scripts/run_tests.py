"""Set up what the tests need, then run the linters, mypy and pytest. Arguments go to pytest."""

import os
import subprocess
import sys
from pathlib import Path

from sitebuild import tools

STYLES = ("style.css", "py/ui/**/*.css", "--no-error-on-unmatched-pattern")


def main() -> int:
    try:
        python = tools.virtual_environment("build", "test")
        tools.node_modules(for_tests=True)
        tools.provide_chromium(python)
    except tools.BuildError as error:
        sys.exit(f"run_tests: {error}")
    checks: list[list[str | Path]] = [
        [python, "-m", "ruff", "check"],
        [python, "-m", "ruff", "format", "--check"],
        [python.with_name("lint-imports"), "--no-cache"],
        [python, "-m", "mypy", "--platform", "linux"],
        [python, "-m", "mypy", "--platform", "win32", "--cache-dir", ".mypy_cache/win32"],
        ["node", "node_modules/eslint/bin/eslint.js", "js", *STYLES],
        ["node", "node_modules/prettier/bin/prettier.cjs", "--check", *STYLES],
        [python, "-m", "pytest", *sys.argv[1:]],
    ]
    environment = os.environ | {"PYTHONPATH": str(tools.ROOT / "py")}
    results = [subprocess.run(check, cwd=tools.ROOT, env=environment) for check in checks]
    return int(any(result.returncode for result in results))


if __name__ == "__main__":
    sys.exit(main())
