"""Set up what the benchmarks need, and run one. Further arguments go to it."""

import argparse
import os
import subprocess
import sys

from sitebuild import tools

IN_A_BROWSER = ("startup", "playing", "long_match")
NATIVE = ("strength", "challenges", "fit_expert", "calibrate_coach", "question_bank")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=(*IN_A_BROWSER, *NATIVE))
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    args = parser.parse_args()
    try:
        python = tools.virtual_environment("fit" if args.name == "fit_expert" else "test")
        if args.name in IN_A_BROWSER:
            tools.provide_chromium(python)
            tools.run(python, "scripts/build_site.py")
    except tools.BuildError as error:
        sys.exit(f"benchmark: {error}")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(["py", "scripts", "tests"])}
    command = [str(python), f"benchmarks/{args.name}.py", *args.arguments]
    return subprocess.run(command, cwd=tools.ROOT, env=environment).returncode


if __name__ == "__main__":
    sys.exit(main())
