"""`ronda arena`: a progress bar, then the result."""

import os
import sys
from pathlib import Path

from ronda.arena import Entrant, Estimate, Result, estimate, play_pairs
from ronda.cli.telling import counted, discard_output, player

BAR_WIDTH = 30


def compare(
    entrants: list[tuple[str, Entrant]],
    pairs: int,
    seed: int,
    worst_file: Path | None = None,
    jobs: int | None = None,
) -> None:
    (first_name, first), (second_name, second) = entrants
    if worst_file:
        _check_writable(worst_file)
    percents: list[float] = []
    margins: list[float] = []
    worst: Result | None = None
    try:
        for result in play_pairs(first, second, pairs, seed, jobs):
            percents.append(100 * result.share)
            margins.append(result.margin)
            worst = min(worst or result.worst, result.worst)
            _show_progress(len(margins), pairs)
    finally:
        if margins:
            _draw("\n")

    share, margin = estimate(percents), estimate(margins)
    interval = "(95% interval)" if pairs > 1 else "(one pair gives no interval)"
    report = [
        f"{first_name} against {second_name}: {counted(pairs, 'pair')} of rounds, seed {seed}",
        f"rounds won     {share.mean:.1f}%{_spread(share, 1, pairs)} {interval}",
        f"points margin  {margin.mean:+z.2f}{_spread(margin, 2, pairs)} a round {interval}",
    ]
    try:
        if worst_file and worst:
            worst_file.write_text(worst.record, "utf-8")
            report.append(f"worst round    {_told(worst)} as {player(worst.seat)}, in {worst_file}")
    finally:  # a full disk must not lose the figures, nor a closed pipe the record
        print(*report, sep="\n")


def _check_writable(file: Path) -> None:
    """Raises the error that writing would, and leaves the file as it was."""
    if file.is_fifo():
        return  # its reader would take the trial for the record
    is_new = not os.path.lexists(file)
    file.open("a").close()
    if is_new:
        file.unlink()


def _spread(found: Estimate, digits: int, pairs: int) -> str:
    return f" +/- {found.error:.{digits}f}" if pairs > 1 else ""


def _told(worst: Result) -> str:
    if worst.margin < 0:
        return f"lost by {counted(-worst.margin, 'point')}"
    if worst.margin == 0 and worst.card_margin < 0:
        return "lost on cards"
    return "none was lost; the closest was"


def _show_progress(done: int, total: int) -> None:
    filled = done * BAR_WIDTH // total
    # A log file gets the bar only when it grows.
    if sys.stderr.isatty() or filled > (done - 1) * BAR_WIDTH // total:
        _draw(f"\r[{'#' * filled:.<{BAR_WIDTH}}] {done}/{total}")


def _draw(progress: str) -> None:
    """The run goes on when nobody reads its progress any more."""
    try:
        print(progress, end="", file=sys.stderr, flush=True)
    except OSError:
        discard_output(sys.stderr)
