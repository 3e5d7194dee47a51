"""A round that plays itself from its first card, at the table's own pace."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

from ronda.events import RoundEnded
from ronda.record import Round
from ronda.view import view_of
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.jobs import timer
from ui.kit.nodes import Node, el
from ui.kit.words import Words
from ui.shell.beats import Beat, beats_of
from ui.shell.dialogs import close
from ui.shell.match.saved import FinishedRound
from ui.shell.narration.cues import cue_of
from ui.shell.scene import Hand, Scene
from ui.shell.tab import SideTable, Tab
from ui.shell.table import board
from ui.shell.wishes import LookAt

SEAT = 0  # whose hand shows
# The first picture has a whole table to take in.
OPENING_SECONDS = 1.4


@dataclass(frozen=True)
class Watching(SideTable):
    played: FinishedRound
    picture: int = 0
    is_paused: bool = False

    def title(self, words: Words) -> str:
        return words("challenge.watch")

    def is_stale(self, tab: Tab) -> bool:
        return bool(tab.session.in_play(self.played.round))

    def view(self, tab: Tab) -> Frame:
        words, narrator = tab.words, tab.narrator(self.played.seats)
        beat = _film(self.played.round)[self.picture]
        hand = Hand(self.played.round.dealt(beat.view.deal, SEAT))
        leave = el("button.pill", words("button.close"), id="watch-close", on=do(close))
        scene = Scene(narrator, beat.view, hand, focus="status", keys={"Escape": do(close)})
        scene = scene.during(beat).showing("scores", el("span")).showing("start-corner", leave)
        if isinstance(end := beat.events[0], RoundEnded):
            verdict = el("p.turn", *narrator.ending(end))
            scene = scene.showing("status", verdict).showing("round-end", *self._ways_on(tab))
            return board.draw(tab, scene)

        news = el("p", *(narrator.news(beat) or narrator.deal(beat.view)), id="news")
        label = words("challenge.go_on" if self.is_paused else "challenge.pause")
        toggled = replace(self, is_paused=not self.is_paused)
        pause = el("button.pill", label, id="pause", on=do(_change, toggled))
        scene = scene.showing("status", news).showing("end-corner", pause)
        if not self.is_paused:
            seconds = beat.seconds if self.picture else OPENING_SECONDS
            clock = timer(self, partial(_show, self.picture + 1), seconds)
            scene = scene._replace(job=clock, is_timed=True)
        return board.draw(tab, scene)

    def _ways_on(self, tab: Tab) -> list[Node | None]:
        words, review = tab.words, tab.way_to(LookAt(self.played))
        return [
            review and el("button.gold", words("challenge.review"), id="review", on=review),
            el("button.pill", words("challenge.watch_again"), id="watch", on=do(_start_again)),
        ]


def watch(tab: Tab, played: FinishedRound) -> None:
    tab.places.open(Watching(played))
    _show(0, tab)


@lru_cache(maxsize=1)
def _film(played: Round) -> list[Beat]:
    views = (view_of(state, SEAT, (0, 0)) for state in played.states())
    return [beat for view in views for beat in beats_of(view)]


def _change(tab: Tab, watching: Watching) -> None:
    tab.places.update(watching)


def _start_again(tab: Tab) -> None:
    _show(0, tab)
    tab.places.rest_focus()


def _show(picture: int, tab: Tab, _: None = None) -> None:
    if isinstance(watching := tab.places.top, Watching):
        tab.places.update(replace(watching, picture=picture))
        beat, narrator = _film(watching.played.round)[picture], tab.narrator(watching.played.seats)
        # Nobody is asked to play, so no turn is announced.
        heard = beat._replace(is_held=beat.kind != "result")
        tab.cues.append(partial(cue_of, narrator, beat.view, heard, False))
