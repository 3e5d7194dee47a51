"""The game screen.

Controls that follow one another never share a place: the reveal button is in the status, the
new-round button below it, and the hand below both. So a repeated tap finds nothing.
"""

from functools import cache, lru_cache, partial

from ronda.cards import Card
from ronda.controller import Controller
from ronda.events import Played, RoundEnded
from ronda.view import View
from ui.kit.actions import do
from ui.kit.frames import Frame, Regions
from ui.kit.nodes import Child, Node, el, read_aloud
from ui.kit.taps import HOLDS_BACK, KEEPS_SECRET, STEPS_ASIDE
from ui.kit.words import Words
from ui.shell.dialogs import go
from ui.shell.faces import BACK
from ui.shell.places import Menu
from ui.shell.tab import Tab
from ui.shell.table import parts, turns
from ui.shell.table.extras import Extras
from ui.shell.table.headline import headline
from ui.shell.table.history import is_fresh_deal, latest
from ui.shell.table.narration import Narrator, narrator_of

ROOMY_TABLE = 10  # cards
_GAP = el("span.gap")
_EMPTY_PLACE = do(turns.tap_place, None)
_PUT_BACK = do(turns.put_back)
_FIXED = [
    el("button", id="menu", on=do(go, Menu())),
    *(el("div", id=name) for name in ("status", "hand")),
]
_FELT = el("main", id="game", on=_PUT_BACK)


class _Surroundings:
    """The other seats, the player's own and the pack, which choosing a card does not change."""

    _made_from: tuple[Narrator, View] | None = None
    _parts: tuple[list[Child], list[Child], list[Child]]

    def of(self, narrator: Narrator, seen: View) -> tuple[list[Child], list[Child], list[Child]]:
        if self._made_from != (narrator, seen):
            players, label = len(seen.wins), _hand_label(narrator.about(seen.seat, "hand.label"))
            others = ((seen.seat + step) % players for step in range(1, players))
            self._parts = (
                [_opponent(narrator, seen, place) for place in others],
                [parts.seat(narrator, seen, seen.seat, "div", label)],
                _pack(narrator, seen) if narrator.classic and seen.turn is not None else [],
            )
            self._made_from = narrator, seen
        return self._parts


def view(tab: Tab, game: Controller | None, extras: Extras) -> Frame:
    words = tab.words
    if game is None:
        return Frame("game", empty(words), "")
    narrator, seen = narrator_of(tab.faces, game), game.view
    players = len(seen.wins)
    others, own, pack = tab.own(_Surroundings).of(narrator, seen)
    regions: dict[str, list[Child]] = {
        # First, since taking the focused slot out forces a layout of whatever has changed before.
        "table": [_table(narrator, game, turns.card_in_mind(tab, game), extras)],
        "scores": [*extras.banner] or [*_scores(narrator, seen.wins)],
        "game-name": [parts.game_name(words, game), *extras.caption],
        "seats": others,
        "deal": pack,
        "status": [*extras.notes, *(extras.status or _status(narrator, game, tab.places.focus))],
        "own": own,
        "round-end": [_new_round(words, game.over and not extras.banner), *extras.pills],
        "hand": _hand(narrator, game, extras),
        "corner": [*extras.corner],
    }
    dropping = game.chosen and not game.would_take
    choosing = game.classic and game.can_play
    playable = [place for place, card in enumerate(game.hand_places) if card and choosing]
    digits = {str(place + 1): do(turns.key_card, place) for place in playable}
    return Frame(
        "game",
        regions,
        focus="result" if game.over else "status" if game.covered else "hand",
        around_focus=("title", "round-end") if game.over else ("play-area",),
        job=turns.computer_job(game) or extras.job,
        keys={"Escape": _PUT_BACK} | digits if game.chosen else digits,
        gestures={f"hand-{place}": partial(turns.handle, place) for place in playable},
        aside=extras.aside or turns.choice_aloud(tab, game),
        marks={
            "game": {
                "data-deck": narrator.faces.deck,
                "data-rules": seen.rules.name,
                "data-talking": "" if extras.status or extras.notes else None,
                "data-look": " ".join(extras.looks) or None,
                "data-players": str(players),
                "data-over": "" if game.over else None,
            },
            "table-area": {"data-fresh": "" if game.classic and is_fresh_deal(seen) else None},
            "table": {"data-dropping": "" if dropping else None},
        },
        fixed=[*_FIXED, _FELT] if game.chosen else _FIXED,
    )


def empty(words: Words) -> Regions:
    """Behind the modal, with no match on. The build draws it too."""
    seat = el("div.seat", _hand_label(words.rich("hand.label", "you")))
    return {"own": [seat], "round-end": [_new_round(words, offered=False)]}


def _hand_label(text: list[Child]) -> Node:
    return el("h2", *text, id="hand-label")


@lru_cache(maxsize=1)
def _scores(narrator: Narrator, wins: tuple[int, ...]) -> list[Node]:
    return [
        el("li", el("span", narrator.name(place)), " ", el("b", str(won)))
        for place, won in enumerate(wins)
    ]


def _opponent(narrator: Narrator, seen: View, place: int) -> Node:
    held = seen.hand_sizes[place]
    backs = None if seen.turn is None else narrator.faces.backs(held, small=True)
    return parts.seat(narrator, seen, place, "li", el("b", narrator.name(place)), backs)


def _pack(narrator: Narrator, seen: View) -> list[Child]:
    """A card's back for each deal that is still to come."""
    left, label = seen.rules.deals - seen.deal, read_aloud(narrator.deal(seen))
    backs = el("span.pack", *[BACK] * left, role="img", aria_label=label, title=label)
    news = "deal.last" if not left else "deal.new" if is_fresh_deal(seen) and seen.deal > 1 else ""
    said = [narrator.words(news), " · "] if news else []
    return [el("span", *said, *narrator.about(seen.leader, "deal.leads")), *[backs][:left]]


def _table(narrator: Narrator, game: Controller, in_mind: Card | None, extras: Extras) -> Node:
    seen = game.view
    run = seen.takes(in_mind) if in_mind else ()
    if game.over:
        return parts.result(
            narrator, seen, id="result", tabindex=-1, role="group", data_no_stops=True
        )
    cards = {card: parts.lying(narrator, seen, card, card in run) for card in seen.table}
    if not game.classic:
        return el("div.cards.crowded" if len(cards) > ROOMY_TABLE else "div.cards", *cards.values())
    places = {card.rank: face for card, face in cards.items()}
    if game.chosen:
        places[game.chosen.rank] = _target(narrator, game.chosen, next(iter(run), None))
    elif in_mind and not run:
        places[in_mind.rank] = el(
            "span.slot", aria_hidden="true", data_rank=in_mind.rank, data_run=True
        )
    return parts.slots(places, _EMPTY_PLACE, extras.slots)


def _target(narrator: Narrator, chosen: Card, match: Card | None) -> Node:
    name = f"place-{chosen.rank}"
    if match:
        return narrator.faces.button(match, id=name, data_run=True, on=do(turns.tap_place, match))
    label = narrator.words("table.slot", card=narrator.faces.name(chosen))
    return el("button.slot", id=name, aria_label=label, data_rank=chosen.rank, on=_EMPTY_PLACE)


def _status(narrator: Narrator, game: Controller, focus: str | None) -> list[Node]:
    words, history = narrator.words, game.view.history
    if game.classic:
        # No word may come between the resting focus and the button that goes on.
        lines = headline(narrator, game.view, data_no_stops=game.covered or game.over)
    else:
        play = latest(history, Played)
        lines = [el("p", *narrator.play(play))] if play else []
    if isinstance(history[-1], RoundEnded):
        return [*lines, el("p.turn", *narrator.ending(history[-1]))]
    prompt = el("b", *narrator.prompt(game))
    if game.covered:
        how = el("span", words("hand.reveal"))
        marks = {"data_guard": KEEPS_SECRET, "data_pointed": focus == "reveal"}
        return [*lines, el("button", prompt, " ", how, id="reveal", on=do(turns.reveal), **marks)]
    if game.classic and game.can_play:
        choice = "capture" if game.would_take else "drop" if game.chosen else "none"
        how = el("span", words(f"choice.{choice}"))
        return [*lines, el("p.turn", prompt, " ", how)]
    return [*lines, el("p.turn", prompt)]


@cache
def _new_round(words: Words, offered: bool) -> Node:
    return el(
        "button.gold",
        words("button.new_round"),
        id="new-round",
        hidden=not offered,
        data_guard=STEPS_ASIDE if offered else None,
        on=do(turns.next_round) if offered else None,
    )


def _hand(narrator: Narrator, game: Controller, extras: Extras) -> list[Child]:
    if game.over:
        return []
    if game.covered:
        backs = narrator.faces.backs(len(game.view.hand))
        return [el("div", backs, id="covered", on=do(turns.point_to_reveal))]

    def held(place: int, card: Card) -> Node:
        return narrator.faces.button(
            card,
            id=f"hand-{place}",
            aria_disabled=None if game.can_play else "true",
            aria_pressed=str(card == game.chosen).lower() if game.classic else None,
            data_hint=card in extras.starred,
            data_drag="table" if game.classic and game.can_play else None,
            data_guard=HOLDS_BACK,
            on=do(turns.tap_card, card),
        )

    return [held(place, card) if card else _GAP for place, card in enumerate(game.hand_places)]
