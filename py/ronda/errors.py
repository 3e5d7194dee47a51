"""What the package raises when it refuses something."""

import reprlib

LONGEST_QUOTE = 80

FAULTS = {
    "too_big": "the record is larger than {detail} MB",
    "too_deep": "this is not a Ronda record: it is nested more than {detail} levels deep",
    "not_json": "the record is not JSON at line:column {detail}",
    "not_record": "this is not a Ronda record: it needs a version, rules, players and rounds",
    "newer": "the record has version {detail}, which needs a newer Ronda",
    "field": "missing or wrong value: {detail}",
    "link": "the link is cut off or altered: {detail}",
    "link_altered": "some of the link's characters have been changed",
    "wrapped": "a line break has changed one of the record's values",
    "not_card": "{detail} is not a card; write rank and suit, such as 7s or 12h",
    "deck_size": "the deck has {detail} cards instead of 40",
    "deck_double": "the deck holds {detail} twice",
    "deck_table": "the opening table ({detail}) must have four different ranks",
    "not_in_hand": "{detail} is not in the hand of the player whose turn it is",
    "round_over": "{detail} comes after the end of the round",
    "unfinished": "this move is missing, and only the last round may be unfinished",
}


class IllegalMove(ValueError):
    """The rules do not allow this now. The match is unchanged."""


class BadRecord(ValueError):
    """A record cannot be loaded. `round` and `move` count from 1, and are None where unknown."""

    def __init__(
        self, fault: str, detail: object = "", round: int | None = None, move: int | None = None
    ) -> None:
        super().__init__(fault, str(detail), round, move)
        self.fault = fault
        self.detail = str(detail)
        self.round = round
        self.move = move

    def __str__(self) -> str:
        why = FAULTS.get(self.fault, "{fault}").format(fault=self.fault, detail=self.detail)
        if cause := getattr(self.__cause__, "msg", ""):
            why += f" ({cause})"
        places = (("round", self.round), ("move", self.move))
        where = ", ".join(f"{name} {number}" for name, number in places if number)
        return f"{where}: {why}" if where else why


def quoted(value: object) -> str:
    """A value for a message, cut short because it may be megabytes of someone's file."""
    text = reprlib.repr(value)
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."
