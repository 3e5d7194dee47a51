"""What the commands share to tell their results."""

import os
from typing import TextIO

from ronda.cards import notation
from ronda.events import Played


def player(seat: int) -> str:
    return f"Player {seat + 1}"


def deed(play: Played) -> str:
    taking = f"plays {play.card} and takes {notation(play.taken)}"
    bonuses = "".join(f", {name.capitalize()} +{points}" for name, points in play.bonuses.items())
    return f"{player(play.seat)} {taking if play.taken else f'drops {play.card}'}{bonuses}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def discard_output(stream: TextIO) -> None:
    """Silences a stream whose pipe has closed, which Python would flush once more as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
