"""Set up what the tests need, then run ruff, mypy and pytest. Arguments go to pytest."""

import subprocess
import sys

from sitebuild import tools


def main() -> int:
    try:
        python = tools.virtual_environment("build", "test")
        tools.node_modules()
        tools.provide_chromium(python)
    except tools.BuildError as error:
        sys.exit(f"run_tests: {error}")
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["pytest", *sys.argv[1:]]]
    results = [subprocess.run([python, "-m", *check], cwd=tools.ROOT) for check in checks]
    return int(any(result.returncode for result in results))


if __name__ == "__main__":
    sys.exit(main())
