"""What every action and view is given: the match, the places, the settings and the device."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ronda.cards import Card
from ronda.record import Round
from ui.kit.actions import Action
from ui.kit.browsers import Browser
from ui.kit.drag import Gesture
from ui.kit.effects import Cue, Effect, LaterCue
from ui.kit.frames import Frame
from ui.kit.places import Places
from ui.kit.storage import Storage, Store
from ui.kit.words import Words
from ui.shell.beats import beats_of
from ui.shell.faces import FRENCH, Faces
from ui.shell.feature import Feature
from ui.shell.language import words_for
from ui.shell.match.keys import key_for
from ui.shell.match.saved import Claim, SavedMatch
from ui.shell.match.session import Session, Trouble
from ui.shell.narration.cues import cue_of
from ui.shell.narration.narrator import Narrator
from ui.shell.seats import Game, Seats
from ui.shell.settings import Settings, remember
from ui.shell.wishes import Wish


class Device(NamedTuple):
    storage: Storage
    seed: int | None = None
    address: str = ""  # where a shared link points; empty for nowhere
    has_share_sheet: bool = False
    browser: Browser = Browser()


class Place:
    """Somewhere the player can be, and that Back leaves. Unless it says otherwise, a dialog."""

    def view(self, tab: "Tab") -> Frame:
        raise NotImplementedError

    def fragment(self) -> str:
        """The link that stays in the address while this place is open."""
        return ""

    def is_stale(self, tab: "Tab") -> bool:
        """Whether what it is about has changed, so that it should close."""
        return False


class SideTable(Place):
    """Another table, in front of the match's."""

    def title(self, words: Words) -> str:
        raise NotImplementedError

    def playing(self) -> Game | None:
        """The game that the table's controls act on, if cards can be played here."""
        return None


class Tip(Place):
    """A small dialog that lies over the table or another dialog, and leaves either as it is."""


class Pointing(NamedTuple):
    """A card of the hand that is under the mouse, or in the air."""

    card: Card
    is_lifted: bool


class Tab:
    def __init__(
        self, device: Device, settings: Settings, features: Sequence[type[Feature]]
    ) -> None:
        self.device = device
        self.settings = settings
        self.store = Store(device.storage)
        self.features = [feature(self.store) for feature in features]
        self.session = Session(device.storage, device.seed, self._claim)
        self.places: Places[Place] = Places()
        self.pointing: Pointing | None = None
        self.effects: list[Effect] = []
        self.cues: list[LaterCue] = []

    @property
    def words(self) -> Words:
        return words_for(self.settings.language)

    @property
    def faces(self) -> Faces:
        """The cards that the player has chosen for Classic."""
        return Faces(self.words, self.settings.deck)

    def narrator(self, seats: Seats, classic: bool = True) -> Narrator:
        """Quick always has the French suits of its brief."""
        return Narrator(self.faces if classic else Faces(self.words, FRENCH), seats, classic)

    @property
    def shown_game(self) -> Game | None:
        """The game at the table that shows, which may be a lesson's."""
        if side := self.places.find(SideTable):
            return side.playing()
        return self.session.seated.game if self.session.seated else None

    @property
    def chosen_match(self) -> SavedMatch | None:
        """The one that the menu's choices name."""
        return self.session.match(key_for(self.settings))

    @property
    def unsaved(self) -> Trouble | None:
        """Why a match, or anything else, is not being kept."""
        troubles = (trouble for _, trouble in self.session.unsaved)
        return next(troubles, "refused" if self.store.refused else None)

    @property
    def dialog(self) -> Place | None:
        """The dialog that covers the table, if there is one."""
        for place in self.places:
            if not isinstance(place, Tip):
                return None if isinstance(place, SideTable) else place
        return None

    @property
    def depth(self) -> int:
        """How many places can be closed. The last stays while there is no match behind it."""
        return len(self.places) - (self.session.seated is None)

    def way_to(self, wish: Wish) -> Action | None:
        """None if no feature can grant the wish, and then no button should offer it."""
        ways = (feature.grants(self, wish) for feature in self.features)
        return next(filter(None, ways), None)

    def choose(self, /, **choices: Any) -> None:
        """Only what changes is stored, so that one tab never undoes another's choices."""
        before = self.settings
        changed = {name: now for name, now in choices.items() if getattr(before, name) != now}
        if changed:
            self.settings = before._replace(**changed)
            remember(self.store, changed)

    def sit_down(self, game: Game) -> None:
        """Says where things stand, to a player who comes to this game's table."""
        game.beats = () if game.match.round.moves else beats_of(game.view)
        self.say(game)
        self.pointing = None
        self.places.rest_focus()

    def say(self, game: Game) -> None:
        """Has the picture that shows heard, or else where things stand."""
        narrator = self.narrator(game.seats, game.classic)
        self.cues.append(partial(cue_of, narrator, game.view, game.beat, game.covered))

    def warn_if_unsaved(self) -> None:
        if trouble := self.unsaved:
            self.cues.append(partial(Cue, self.words(f"unsaved.{trouble}")))

    def point_at(self, card: Card, gesture: Gesture) -> None:
        is_pointing = gesture in ("enter", "lift")
        self.pointing = Pointing(card, is_lifted=gesture == "lift") if is_pointing else None

    def cover_hand(self) -> None:
        """For whenever the phone may change hands."""
        self.pointing = None
        if game := self.shown_game:
            game.cover()
            if not self.dialog:
                self.places.rest_focus()

    def take_cues(self) -> list[Cue]:
        cues, self.cues = self.cues, []
        return [worded() for worded in cues]

    def _claim(self, first_round: Round, seats: Seats, notes: Mapping[str, Any]) -> Claim | None:
        claims = (feature.claims(first_round, seats, notes) for feature in self.features)
        return next(filter(None, claims), None)
