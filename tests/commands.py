"""The `ronda` command in a process of its own."""

import os
import subprocess
import sys

from sitebuild.tools import ROOT


def command(*arguments, variables=(), **options):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")} | dict(variables)
    environment.pop("PYTHONUNBUFFERED", None)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(
        [sys.executable, "-m", "ronda", *arguments], env=environment, **pipes | options
    )
