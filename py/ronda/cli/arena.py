"""`ronda arena`: a progress bar, then the result."""

import sys

from ronda.arena import Entrant, Pair, estimate, play_pairs

BAR_WIDTH = 30


def compare(entrants: list[tuple[str, Entrant]], pairs: int, seed: int) -> None:
    (first_name, first), (second_name, second) = entrants
    results: list[Pair] = []
    for result in play_pairs(first, second, pairs, seed):
        results.append(result)
        _show_progress(len(results), pairs)

    share = estimate([result.share for result in results])
    margin = estimate([result.margin for result in results])
    print(f"{first_name} against {second_name}: {pairs} pairs of rounds, seed {seed}")
    print(f"rounds won     {share.mean:.1%} +/- {share.error * 100:.1f} (95% interval)")
    print(f"points margin  {margin.mean:+.2f} +/- {margin.error:.2f} a round (95% interval)")


def _show_progress(done: int, total: int) -> None:
    filled = done * BAR_WIDTH // total
    # A log file gets the bar only when it grows.
    if sys.stderr.isatty() or filled > (done - 1) * BAR_WIDTH // total:
        bar = f"\r[{'#' * filled:.<{BAR_WIDTH}}] {done}/{total}"
        print(bar, end="\n" if done == total else "", file=sys.stderr, flush=True)
