"""The `ronda` command in a process of its own."""

import os
import subprocess
import sys

from sitebuild.tools import ROOT


def command(*arguments, variables=(), **options):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py"), "PYTHONUNBUFFERED": ""}
    environment.update(variables)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(
        [sys.executable, "-m", "ronda", *arguments], env=environment, **pipes | options
    )


def outcome(process):
    """Waits for a command. One that hangs is killed, and fails the test."""
    try:
        out, err = process.communicate(timeout=30)
    finally:
        process.kill()
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)
