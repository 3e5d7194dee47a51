"""The game screen, as a function of the controller."""

from ronda.cards import RANKS, Card
from ronda.controller import Controller
from ronda.state import Score
from ronda.view import View
from ui import faces
from ui.narration import Narrator
from ui.nodes import Child, Node, el, read_aloud
from ui.words import Words, number

Regions = dict[str, list[Child]]

SLOTS = {
    rank: el("span.slot", aria_hidden="true", data_rank=rank, data_action="place") for rank in RANKS
}
ROOMY_TABLE = 10
# Past so many lines or characters the status takes a smaller type, and then runs its lines on.
DENSITIES = (("packed", 5, 260), ("dense", 3, 120))


def board(game: Controller, words: Words, can_share: bool, warns_unsaved: bool) -> Regions:
    """The contents of each part of the screen, by its id."""
    view, narrator = game.view, Narrator(words, game.solo)
    seats = [(view.seat + step) % game.players for step in range(1, game.players)]
    owner = narrator.about(view.seat, "hand.label")
    return {
        "scores": [_score(narrator, view, seat) for seat in range(game.players)],
        "seats": [_opponent(narrator, view, seat) for seat in seats],
        "game-name": _game_name(game, words),
        "table": [_classic_table(game, words) if game.classic else _quick_table(view, words)],
        "summary": [breakdown(narrator, view.scores)] if game.over and game.classic else [],
        "status": [_status(game, narrator, warns_unsaved)],
        "hand-label": owner,
        "hand-tally": _tally(words, view, view.seat),
        "hand": _hand(game, narrator),
        "hint-corner": _hint_pill(game, words),
        "learn": _learning_pills(game, words, can_share),
    }


def empty_board(words: Words) -> Regions:
    regions = "scores seats game-name table summary status hand-tally hand hint-corner learn"
    return {name: [] for name in regions.split()} | {
        "hand-label": words.rich("hand.label", you=True)
    }


def breakdown(narrator: Narrator, scores: tuple[Score, ...]) -> Node:
    words = narrator.words
    columns = (*Score._fields, "total")
    heads = (el("th", words(f"breakdown.{column}"), scope="col") for column in columns)
    rows = (
        el(
            "tr",
            el("th", narrator.name(seat), scope="row"),
            *(el("td", str(points)) for points in (*score, sum(score))),
        )
        for seat, score in enumerate(scores)
    )
    corner = el("th", words("breakdown.points"), scope="col")
    return el("table.breakdown", el("thead", el("tr", corner, *heads)), el("tbody", *rows))


def _score(narrator: Narrator, view: View, seat: int) -> Node:
    return el("li", el("span", narrator.name(seat)), " ", el("b", str(view.wins[seat])))


def _opponent(narrator: Narrator, view: View, seat: int) -> Node:
    held, over = view.hand_sizes[seat], view.turn is None
    label = narrator.words("count.held", count=held)
    return el(
        f"li.seat{'.done' * over}{'.active' * (seat == view.turn)}",
        el("b", narrator.name(seat)),
        None if over else faces.backs(held, role="img", aria_label=label),
        el("span.tally", *_tally(narrator.words, view, seat)),
    )


def _tally(words: Words, view: View, seat: int) -> list[Child]:
    tally: list[Child] = [el("span", *words.rich("tally.captured", count=view.captured[seat]))]
    if view.rules.points:
        tally += [" ", el("span", *words.rich("tally.points", count=view.points[seat]))]
    if call := view.calls[seat]:
        tally += [" ", el("span.call", words(f"call.{call}"))]
    return tally


def _game_name(game: Controller, words: Words) -> list[Child]:
    name = words.rich(f"game.{game.rules.name}")
    if not game.classic:
        return name
    if game.solo:
        name += [" · ", words(f"level.{game.level}")]
    deal = number(f"{game.view.deal}/{game.rules.deals}")
    return [*name, " · ", *words.rich("deal.label", deal=deal)]


def _quick_table(view: View, words: Words) -> Node:
    cards = (faces.face(words, card, data_new=card == view.dropped) for card in view.table)
    return el("div.cards.crowded" if len(view.table) > ROOMY_TABLE else "div.cards", *cards)


def _classic_table(game: Controller, words: Words) -> Node:
    """Each rank has its own slot, so that runs and their gaps can be seen."""
    view, run = game.view, game.would_take
    lying = {card.rank: card for card in view.table}

    def place(rank: int) -> Node:
        card = lying.get(rank)
        if game.chosen and game.chosen.rank == rank:
            return _target(words, game.chosen, card)
        if card is None:
            return SLOTS[rank]
        return faces.face(words, card, data_new=card == view.dropped, data_run=card in run)

    return el("div.cards", *([] if game.over else map(place, RANKS)))


def _target(words: Words, chosen: Card, match: Card | None) -> Node:
    if match:
        return faces.button(words, match, data_run=True, data_action="place", data_value=match)
    label = words("table.slot", card=faces.name(words, chosen))
    return el("button.slot", aria_label=label, data_rank=chosen.rank, data_action="place")


def _status(game: Controller, narrator: Narrator, warns_unsaved: bool) -> Node:
    lines = narrator.lines(game.news)
    if warns_unsaved:
        lines.append(el("p.warning", narrator.words("notice.unsaved")))
    if prompt := narrator.prompt(game):
        turn: list[Child] = [el("b", *prompt)]
        if advice := narrator.advice(game):
            turn += [" ", el("span.advice", *advice)]
        lines.append(el("p.turn", *turn))
    return story(lines)


def story(lines: list[Node]) -> Node:
    """Lines for a box of fixed height."""
    length = len(read_aloud(lines))
    exceeded = (name for name, most, longest in DENSITIES if len(lines) > most or length > longest)
    return el("div.lines", *lines, data_dense=next(exceeded, None))


def _hand(game: Controller, narrator: Narrator) -> list[Child]:
    view, words = game.view, narrator.words
    if game.covered:
        invitation = el("span", *narrator.about(view.seat, "hand.reveal"))
        backs = faces.backs(len(view.hand))
        return [el("button", backs, invitation, id="reveal", data_action="reveal")]
    return [
        faces.button(
            words,
            card,
            aria_disabled=None if game.can_play else "true",
            aria_pressed=str(card == game.chosen).lower() if game.classic else None,
            data_hint=bool(game.hint and game.hint.card == card),
            data_repeat=card == game.chosen,
            data_action="card",
            data_value=card,
        )
        for card in view.hand
    ]


def _hint_pill(game: Controller, words: Words) -> list[Child]:
    if not (game.classic and game.solo) or game.over:
        return []
    disabled = None if game.can_hint else "true"
    label = words("button.hint")
    return [el("button.pill.corner", label, id="hint", aria_disabled=disabled, data_action="hint")]


def _learning_pills(game: Controller, words: Words, can_share: bool) -> list[Child]:
    if not (game.classic and game.over):
        return []
    actions = ["review", "share"] if can_share else ["review"]
    return [
        el("button.pill", words(f"button.{name}"), id=name, data_action=name) for name in actions
    ]
