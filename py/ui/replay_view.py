"""The replay dialog: both hands, the table, and the review's verdicts."""

from ronda.cards import Card
from ronda.events import Played
from ronda.review import Verdict
from ui import faces
from ui.board import Regions, breakdown, story
from ui.narration import Narrator
from ui.nodes import Child, Node, el
from ui.replay import Replay
from ui.words import Words, number


def replay_regions(replay: Replay, words: Words) -> Regions:
    narrator = Narrator(words, replay.solo)
    lines = narrator.lines(replay.events)
    if verdict := replay.verdict:
        lines.append(el("p.turn", *_advice(words, verdict)))
    return {
        "replay-position": _position(replay, narrator),
        "replay-story": [story(lines)],
        "replay-steps": _steps(replay, words),
        "replay-verdicts": _verdicts(replay, narrator),
    }


def _position(replay: Replay, narrator: Narrator) -> list[Child]:
    state, words = replay.state, narrator.words
    play = next((event for event in replay.events if isinstance(event, Played)), None)

    def face(card: Card) -> Node:
        played = play is not None and card == play.card
        better = replay.verdict is not None and card == replay.verdict.better
        taken = play is not None and card in play.taken
        note = words("review.played") if played else words("review.better") if better else ""
        return faces.face(words, card, note, data_played=played, data_better=better, data_run=taken)

    def hand(seat: int) -> Node:
        owner = el(
            "p",
            el("b", narrator.name(seat)),
            el("span", *words.rich("tally.captured", count=state.captured[seat])),
            el("span", *words.rich("tally.points", count=sum(state.scores[seat]))),
        )
        return el("div.open-hand", owner, el("div.cards", *map(face, state.hands[seat])))

    table = el("div.cards", *map(face, sorted(state.table)))
    middle = table if play else breakdown(narrator, state.scores)
    return [hand(1), el("div.felt", middle, role="group", aria_label=words("table.label")), hand(0)]


def _steps(replay: Replay, words: Words) -> list[Child]:
    last = len(replay.moves)

    def button(name: str, step: int) -> Node:
        return el(
            "button.pill",
            words(f"review.{name}"),
            id=f"replay-{name}",
            aria_disabled=None if 0 <= step <= last else "true",
            data_action="step",
            data_value=step,
            data_repeat=True,
        )

    if replay.step < last:
        deal = number(f"{replay.state.deal}/{replay.state.rules.deals}")
        move = number(f"{replay.step + 1}/{last}")
        place = [words.rich("review.move", move=move), words.rich("deal.label", deal=deal)]
    else:
        place = [words.rich("review.end")]
    where = el("p", *(el("span", *part) for part in place))
    return [button("previous", replay.step - 1), where, button("next", replay.step + 1)]


def _verdicts(replay: Replay, narrator: Narrator) -> list[Child]:
    words = narrator.words
    if not replay.verdicts:
        return [el("p", words("review.working" if replay.verdicts is None else "review.clean"))]
    return [
        el(
            "button.verdict",
            el("b", *words.rich("review.move", move=verdict.move)),
            " ",
            el(
                "span",
                *narrator.about(verdict.seat, "play.card", card=faces.chip(words, verdict.played)),
                " ",
                el("span.advice", *_advice(words, verdict)),
            ),
            aria_current="step" if verdict == replay.verdict else None,
            data_action="step",
            data_value=verdict.move - 1,
        )
        for verdict in replay.verdicts
    ]


def _advice(words: Words, verdict: Verdict) -> list[Child]:
    loss = f"{verdict.loss:.1f}".replace(".", words("number.decimal"))
    return words.rich("review.advice", card=faces.chip(words, verdict.better), loss=number(loss))
