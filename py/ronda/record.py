"""The record format: reading it, writing it, and stepping through one of its rounds."""

import json
import re
from collections.abc import Collection, Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from ronda import engine
from ronda.cards import DECK, Card, Cards, as_card, notation
from ronda.errors import BadRecord, IllegalMove, quoted
from ronda.rules import GAMES, HAND_SIZE, TABLE_SIZE, Rules
from ronda.state import State

VERSION = 1
MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_DEPTH = 100

# It stays text until it is used, so that the page's start does not compile it.
STRING = r'"(?:[^"\\]++|\\.)*+"?'  # of JSON, perhaps cut off


class Round(NamedTuple):
    """One shuffle and its moves, with all that is needed to replay it alone."""

    rules: Rules
    players: int
    leader: int
    deck: Cards
    moves: Cards = ()

    def states(self, number: int | None = None) -> Iterator[State]:
        """The state after the first deal, then after each move. `number` is for messages."""
        state = engine.open_round(self.rules, self.deck, self.players, self.leader)
        yield state
        for move, card in enumerate(self.moves, 1):
            try:
                state = engine.play(state, card)
            except IllegalMove:
                fault = "round_over" if state.turn is None else "not_in_hand"
                raise BadRecord(fault, card, number, move) from None
            yield state

    def last_state(self) -> State:
        *_, state = self.states()
        return state

    def dealt(self, deal: int, seat: int) -> Cards:
        hands_before = (deal - 1) * self.players + (seat - self.leader) % self.players
        return self.deck[hands_before * HAND_SIZE + TABLE_SIZE * (deal > 1) :][:HAND_SIZE]

    def up_to(self, moves: int) -> "Round":
        """As it stood after so many moves."""
        return self._replace(moves=self.moves[:moves])

    def same_cards(self, other: "Round") -> bool:
        return self.up_to(0) == other.up_to(0)

    def points(self) -> tuple[int, ...]:
        """Each seat's, after the last move."""
        return tuple(map(sum, self.last_state().scores))

    def check_deck(self, number: int | None = None) -> None:
        if len(self.deck) != len(DECK):
            raise BadRecord("deck_size", len(self.deck), number)
        if len(set(self.deck)) != len(DECK):
            double = next(card for card in self.deck if self.deck.count(card) > 1)
            raise BadRecord("deck_double", double, number)
        if not self.rules.can_open(self.deck, self.players):
            table = self.rules.opening_table(self.deck, self.players)
            raise BadRecord("deck_table", notation(table), number)

    def heading(self) -> dict[str, Any]:
        """Of a record that opens with this round."""
        heading = {"version": VERSION, "rules": self.rules.name, "players": self.players}
        return heading | ({"leader": self.leader} if self.leader else {})

    def entry(self) -> dict[str, str]:
        return {"deck": notation(self.deck), "moves": notation(self.moves)}


def write(record: dict[str, Any]) -> str:
    """The rounds come last, with a line for each deck and one for its moves."""
    text = json.dumps(dict(sorted(record.items(), key=lambda item: item[0] == "rounds")))
    return re.sub(r' ?\{"deck"', '\n {"deck"', text).replace(' "moves"', '\n  "moves"') + "\n"


def compact(text: str) -> str:
    return json.dumps(json.loads(text), separators=(",", ":"))


def goes_on_from(later: dict[str, Any], earlier: dict[str, Any]) -> bool:
    """Whether one parsed record has every deck and move of another, and perhaps more."""
    try:
        now, before = (
            " ".join(f"{entry['deck']} {entry['moves']}" for entry in each["rounds"])
            for each in (later, earlier)
        )
    except (KeyError, TypeError):
        return False
    return now.startswith(before)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadRecord("too_big", MAX_MEGABYTES)


def parse(text: str | bytes) -> dict[str, Any]:
    """The record's JSON object, of a version that this release reads."""
    if not isinstance(text, str | bytes | bytearray):
        raise ValueError(
            f"pass the record's JSON as str or bytes, not {type(text).__name__}; "
            "for a file, that is path.read_bytes()"
        )
    data = text.encode(errors="replace") if isinstance(text, str) else text
    decoded = data.decode(json.detect_encoding(data), errors="replace")
    # A photo or a web page is no record, whatever its size and its brackets.
    if not decoded.lstrip().startswith("{"):
        raise BadRecord("not_record")
    check_size(len(data))
    record = read_object(decoded)
    # Other programs' files have versions too, and must not be taken for a newer Ronda's.
    if "version" not in record or record.keys().isdisjoint(("rules", "rounds")):
        raise BadRecord("not_record")
    version = record["version"]
    if type(version) is int and version > VERSION:
        raise BadRecord("newer", quoted(version))
    _number(record, "version", (VERSION,))
    return record


def read_object(text: str) -> dict[str, Any]:
    """Nesting is measured first: in a browser, the parser would overflow the stack for good."""
    brackets = re.sub(rf'{STRING}|[^][{{}}"]++', "", text, flags=re.DOTALL)
    if any(depth > MAX_DEPTH for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise BadRecord("too_deep", MAX_DEPTH)
    try:
        fields: dict[str, Any] = json.loads(text, strict=False)  # which allows wrapped lines
    except json.JSONDecodeError as error:
        raise BadRecord("not_json", f"{error.lineno}:{error.colno}") from error
    except ValueError:  # a number with thousands of digits
        raise BadRecord("not_record") from None
    return fields


def read_rounds(record: dict[str, Any]) -> Iterator[Round]:
    """A parsed record's rounds, with decks checked and moves not yet replayed."""
    rules = GAMES[read_name(record, "rules", GAMES)]
    players = _number(record, "players", rules.player_counts)
    leader = _number({"leader": 0} | record, "leader", tuple(rules.leaders(players)))
    entries = record.get("rounds")
    if not isinstance(entries, list) or not entries:
        raise wrong_field(record, "rounds", '[{"deck": "...", "moves": "..."}]')

    for number, entry in enumerate(entries, 1):
        fields = entry if isinstance(entry, dict) else {}
        deck, moves = _cards(fields, "deck", number), _cards(fields, "moves", number)
        played = Round(rules, players, rules.leader_of(number - 1, leader, players), deck, moves)
        played.check_deck(number)
        yield played


def read_name(fields: dict[str, Any], key: str, allowed: Collection[str]) -> str:
    """In either case, and with any spaces around it."""
    value = fields.get(key)
    if isinstance(value, str) and (name := value.strip().lower()) in allowed:
        return name
    raise wrong_field(fields, key, " | ".join(allowed))


def wrong_field(
    fields: dict[str, Any], key: str, expected: str, number: int | None = None
) -> BadRecord:
    found = f" = {quoted(fields[key])}" if key in fields else ""
    return BadRecord("field", f'"{key}"{found} ({key}: {expected})', number)


def _number(fields: dict[str, Any], key: str, allowed: tuple[int, ...]) -> int:
    value = fields.get(key)
    if type(value) is not int or value not in allowed:
        raise wrong_field(fields, key, " | ".join(map(str, allowed)))
    return value


def _cards(fields: dict[str, Any], key: str, number: int) -> Cards:
    words = fields.get(key)
    if not isinstance(words, str):
        raise wrong_field(fields, key, '"7s 12h ..."', number)
    cards: list[Card] = []
    for place, word in enumerate(words.split(), 1):
        try:
            cards.append(as_card(word))
        except ValueError:
            move = place if key == "moves" else None
            raise BadRecord("not_card", quoted(word), number, move) from None
    return tuple(cards)
