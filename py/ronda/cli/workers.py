"""Processes that send back results, and that end with the command however it ends.

The standard pools will not do: they hand each item to whichever worker is free, so a bot's modules
would see other rounds in each run, and they leave running what a worker has started.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import cycle
from multiprocessing.connection import Connection
from typing import Any, TypeVar

T = TypeVar("T")
Task = Callable[[], Iterable[T]]  # must be picklable


def interleaved(tasks: Sequence[Task[T]]) -> Iterator[T]:
    """Runs each task in a new interpreter, and yields from each in turn until one has no more.

    A lone task may read the terminal.
    """
    on_terminal = len(tasks) == 1 and os.isatty(0)
    spawning = multiprocessing.get_context("spawn")
    with ExitStack() as ending:
        if on_terminal:
            _restore_terminal_at(ending)
        # A new interpreter would import from the current folder, which may hold a bot's signal.py.
        os.environ["PYTHONSAFEPATH"] = "1"
        pipes = []
        for task in tasks:
            ours, theirs = spawning.Pipe()
            worker = spawning.Process(target=_work, args=(task, theirs, on_terminal), daemon=True)
            worker.start()
            theirs.close()
            ending.callback(worker.join)
            pipes.append(ending.enter_context(ours))
        del os.environ["PYTHONSAFEPATH"]
        for pipe in cycle(pipes):
            try:
                result = pipe.recv()
            except EOFError:
                raise ChildProcessError("a worker's process ended before its work did") from None
            if isinstance(result, StopIteration):
                return
            if isinstance(result, Exception):
                raise result
            yield result


def _restore_terminal_at(ending: ExitStack) -> None:
    """A bot that is ended at its debugger's prompt would leave the terminal without an echo."""
    if sys.platform != "win32":
        import termios  # noqa: PLC0415 - Windows has none

        def restore(settings: list[Any]) -> None:
            with suppress(OSError, termios.error):
                if os.tcgetpgrp(0) == os.getpgrp():  # a job in the background would be stopped
                    termios.tcsetattr(0, termios.TCSANOW, settings)

        ending.callback(restore, termios.tcgetattr(0))


def _work(task: Task[T], pipe: Connection, on_terminal: bool) -> None:
    """Once the command's end of the pipe closes, ends with every process that the task started.

    It leads a process group of its own, so it also survives to do that when a whole job is killed.
    """
    del os.environ["PYTHONSAFEPATH"]
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    elif on_terminal:
        os.setsid()  # a mere group would be in the background, where it cannot read
    else:
        os.setpgrp()  # a session would escape `nice`, as Linux shares the cores among sessions
        for stops_a_background_group in (signal.SIGTTIN, signal.SIGTTOU):
            signal.signal(stops_a_background_group, signal.SIG_IGN)
    threading.Thread(target=_send, args=(task, pipe), daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.recv()
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(os.getpid())], capture_output=True)
    else:
        os.killpg(0, signal.SIGKILL)


def _send(task: Task[T], pipe: Connection) -> None:
    with suppress(OSError):  # the command has ended
        try:
            for result in task():
                pipe.send(result)
            pipe.send(StopIteration())
        except Exception as error:
            error.add_note(traceback.format_exc())
            pipe.send(error)
