"""A picture for the ear: its beeps, the voice's few words, and the screen reader's sentences."""

from collections.abc import Iterable

from ronda.events import Played, RoundEnded
from ronda.view import View
from ui.kit.effects import Cue
from ui.kit.nodes import read_aloud
from ui.shell.beats import Beat
from ui.shell.narration.narrator import Narrator
from ui.shell.narration.past import latest


def cue_of(narrator: Narrator, view: View, beat: Beat | None, is_covered: bool) -> Cue:
    """With no beat it says where things stand, and tells no old play again."""
    closing = [] if beat and beat.is_held else [_closing(narrator, view)]
    tells_all = beat is None or beat.kind in ("deal", "result")
    if beat and not tells_all:
        heard = _happened(narrator, beat)
    else:
        heard = _standing(narrator, view, is_covered)
    is_old_news = beat is None and view.turn is None
    said = [*(_exclaimed(narrator, beat) if beat else ()), *([] if is_old_news else closing)]
    play = beat.events[0] if beat else None
    return Cue(
        _joined([*heard, *closing]),
        _joined(said),
        _beeps(narrator, beat) if beat else (),
        interrupts=beat is None
        or (isinstance(play, Played) and narrator.seats.is_person(play.seat)),
        unspoken=_joined(heard),
        is_private=tells_all and not is_covered,
    )


def overview(narrator: Narrator, view: View, is_covered: bool) -> Cue:
    """All that the eye takes in at a glance, for whoever asks."""
    wins = (f"{narrator.name(seat)} {won}" for seat, won in enumerate(view.wins))
    words = narrator.words
    tally = words("heard.wins", wins=words.listed(wins))
    told = _joined([*_standing(narrator, view, is_covered), tally, _closing(narrator, view)])
    return Cue(told, interrupts=True, is_private=not is_covered)


def own_hand(narrator: Narrator, view: View) -> Cue:
    return Cue(_joined([_hand(narrator, view)]), is_private=True)


def _happened(narrator: Narrator, beat: Beat) -> list[str]:
    event = beat.events[0]
    if isinstance(event, Played):
        key = "heard.capture" if event.taken else "heard.drop"
        taken = narrator.faces.ranks(event.taken)
        news = narrator.about(event.seat, key, rank=event.card.rank, ranks=taken)
    else:
        news = narrator.news(beat)
    told = [read_aloud(news)]
    for seat, names, points in beat.shouts:
        # A play's sentence has just said whose they are.
        whose = _names(narrator, names) if isinstance(event, Played) else narrator.name(seat)
        told.append(
            narrator.words("heard.gain", what=whose, points=narrator.counted("points", points))
        )
    return told


def _standing(narrator: Narrator, view: View, is_covered: bool) -> list[str]:
    words, seats = narrator.words, range(len(view.wins))
    has_begun = latest(view.history, Played)
    scores = [_score(narrator, view, seat) for seat in seats] if has_begun else []
    if view.turn is None:
        return [*scores, read_aloud(narrator.tie_break(view))]
    calls = (
        read_aloud(narrator.about(seat, "deal.call", call=words(f"word.{call}")))
        for seat, call in enumerate(view.calls)
        if call
    )
    table = narrator.faces.ranks(sorted(view.table)) or words("table.empty")
    return [
        read_aloud(narrator.deal(view)) if narrator.classic else "",
        words("table.cards", cards=table),
        "" if is_covered or not view.hand else _hand(narrator, view),
        *calls,
        *scores,
    ]


def _hand(narrator: Narrator, view: View) -> str:
    return narrator.words("heard.hand", ranks=narrator.faces.ranks(view.hand))


def _score(narrator: Narrator, view: View, seat: int) -> str:
    words = narrator.words
    counts = [words("tally.points", count=view.points[seat])] if narrator.classic else []
    counts.append(words("heard.taken", cards=words("tally.cards", count=view.captured[seat])))
    return words("heard.points", what=narrator.name(seat), points=words.listed(counts))


def _closing(narrator: Narrator, view: View) -> str:
    """Whose turn it is, or who won. The computer would play before its turn had been said."""
    last = view.history[-1]
    if isinstance(last, RoundEnded):
        if last.winner is None:
            return narrator.words("voice.drawn")
        return _said_of(narrator, last.winner, "voice.won")
    if view.turn is None or not narrator.seats.is_person(view.turn):
        return ""
    return _said_of(narrator, view.turn, "turn.play")


def _said_of(narrator: Narrator, seat: int, key: str) -> str:
    """A message about a seat, whose number is spelt out for the voice."""
    words, who = narrator.words, narrator.who(seat)
    number = words("voice.number", count=seat + 1)
    name = narrator.seats.given_name(seat) or words("player.name", who, number=number)
    return words(key, who, player=name, number=number)


def _exclaimed(narrator: Narrator, beat: Beat) -> list[str]:
    """What a person at the table would say: a call, an Este, a Mesa, or else a capture."""
    event = beat.events[0]
    if beat.kind in ("play", "deal") and beat.shouts:
        return [_names(narrator, shout.names) for shout in beat.shouts]
    if isinstance(event, Played) and event.taken:
        count = narrator.words("voice.number", count=event.captured)
        return [narrator.words("voice.capture", narrator.who(event.seat), cards=count)]
    return []


def _beeps(narrator: Narrator, beat: Beat) -> tuple[str, ...]:
    """What the computer gains gets falling notes."""
    is_person, event = narrator.seats.is_person, beat.events[0]
    if isinstance(event, RoundEnded):
        return () if event.winner is None else ("win" if is_person(event.winner) else "loss",)
    if beat.kind == "deal":
        return ("call",) * len(beat.shouts)
    if beat.shouts:
        return tuple("point" if is_person(shout.seat) else "their-point" for shout in beat.shouts)
    return ("miss" if isinstance(event, Played) and not event.taken else "capture",)


def _names(narrator: Narrator, names: Iterable[str]) -> str:
    words = narrator.words
    return words.listed(words(f"word.{name}") for name in names)


def _joined(sentences: Iterable[str]) -> str:
    """Full stops give voices their pauses."""
    return " ".join(text if text[-1] in ".!?…" else f"{text}." for text in sentences if text)
