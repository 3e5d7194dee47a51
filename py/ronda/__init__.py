"""Ronda, the Moroccan card game: its rules, records and computer players.

The names in `__all__` are the public API. The modules behind them may change.
"""

from ronda.bots.roster import bot
from ronda.cards import Card
from ronda.errors import BadRecord, IllegalMove
from ronda.match import Match
from ronda.view import View

__all__ = ["BadRecord", "Card", "IllegalMove", "Match", "View", "bot"]
