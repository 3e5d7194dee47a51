"""Runs a job without blocking the page."""

import asyncio
from time import monotonic

from ui.app import Job

SLICE_SECONDS = 0.008


async def run(job: Job) -> None:
    """The clock decides only where the work pauses, never what it finds."""
    due = monotonic() + job.pause
    while True:
        slice_end = monotonic() + SLICE_SECONDS
        try:
            while monotonic() < slice_end:
                next(job.work)
        except StopIteration as stop:
            result = stop.value
            break
        await asyncio.sleep(0)
    if job.pause:
        await asyncio.sleep(max(0, due - monotonic()))
    job.then(result)
