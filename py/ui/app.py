"""What each control does: the match in this tab, and the dialogs in front of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from ronda import record
from ronda.cards import Card, as_card
from ronda.controller import COMPUTER_PAUSE, Controller
from ronda.errors import BadRecord
from ronda.events import Events
from ronda.match import Match
from ronda.record import Round
from ronda.slices import Work, finish
from ui.narration import Cue, Narrator
from ui.nodes import read_aloud
from ui.saves import Saves
from ui.settings import Settings
from ui.sharing import read_link
from ui.words import Words, words_for

if TYPE_CHECKING:
    from ronda.hint import Hint
    from ui.replay import Replay

Loaded = Controller | BadRecord | None


class Job(NamedTuple):
    """Work to run in slices. `then` gets its result, no sooner than `pause` seconds from now."""

    work: Work[Any]
    then: Callable[[Any], None]
    pause: float = 0


class Notice(NamedTuple):
    key: str
    error: BadRecord | None = None


class App:
    def __init__(
        self, saves: Saves, settings: Settings, seed: int | None = None, address: str = ""
    ) -> None:
        self.saves = saves
        self.settings = settings.consistent()
        self.address = address  # where a shared link points; empty for nowhere
        self.game: Controller | None = None
        self.seated = False  # False while `game` is only a save on offer
        self.dialogs = ["setup"]  # the last one shows
        self.help_open = False
        self.notice: Notice | None = None
        self.warns_unsaved = False
        self.link_copied = False
        self.invitation: Round | None = None  # from a link
        self.replay: Replay | None = None
        self.cues: list[Cue] = []
        self._seed = seed
        self._warned_unsaved = False
        self._challenger: Controller | None = None  # replaces `game` once the player agrees
        self._reading_save: Job | None = Job(_caught(saves.read(seed)), self._offer)
        self._reading_file: Job | None = None

    @property
    def words(self) -> Words:
        return words_for(self.settings.language)

    @property
    def dialog(self) -> str | None:
        return self.dialogs[-1] if self.dialogs else None

    @property
    def can_close(self) -> bool:
        return self.seated or len(self.dialogs) > 1

    @property
    def loading(self) -> bool:
        return bool(self._reading_save or self._reading_file)

    def job(self) -> Job | None:
        """What should be running now. Any change to the app cancels it and asks again."""
        if self.loading:
            return self._reading_save or self._reading_file
        if self.replay and self.replay.verdicts is None:
            return Job(self.replay.judging, self.replay.judged)
        if self.dialogs or not self.game:
            return None
        if self.game.computer_to_play:
            return Job(self.game.computer_choice(), self._computer_plays, COMPUTER_PAUSE)
        return Job(self.game.find_hint(), self._show_hint) if self.game.wants_hint else None

    # The modal

    def choose(self, **choices: Any) -> None:
        self.settings = self.settings._replace(**choices).consistent()
        self.saves.write_settings(self.settings)

    def toggle_sound(self) -> None:
        self.choose(sound=not self.settings.sound)

    def toggle_help(self) -> None:
        self.help_open = not self.help_open

    def start(self) -> None:
        match = Match(self.settings.rules, int(self.settings.players), seed=self._seed)
        self._propose(self._as_chosen(match))

    def resume(self) -> None:
        self._catch_up()
        if self.game:
            if not self.seated:
                self._tell(self.game, self.game.news, interrupts=True)
            self._sit_down(self.game)

    def open_record(self, data: bytes) -> None:
        self._catch_up()
        self._reading_file = Job(_caught(self._read_record(data)), self._record_read)

    def open_menu(self) -> None:
        self.dialogs = ["setup"]

    def close(self) -> None:
        if self.dialogs and self.can_close:
            self.dialogs.pop()
            self.replay = None
            if self.game and not self.dialogs:
                self._sit_down(self.game)

    def confirm(self) -> None:
        if self.dialog == "ask" and self._challenger:
            self._begin(self._challenger)

    def follow_other_tab(self) -> bool:
        """If another tab has saved, leave the table and offer its match instead."""
        if not self.saves.changed_elsewhere():
            return False
        self.notice = Notice("notice.other_tab") if self.seated else self.notice
        self.game, self.seated = None, False
        if "invite" in self.dialogs:
            self.dialogs = ["setup", *self.dialogs[self.dialogs.index("invite") :]]
        else:
            self.dialogs, self.replay = ["setup"], None
        self._reading_save = Job(_caught(self.saves.read(self._seed)), self._offer)
        return True

    # The table

    def tap_card(self, card: str) -> None:
        if game := self._sync_for_play():
            self._happened(game, game.tap_card(as_card(card)))
            if game.chosen:
                self.cues.append(self._narrator(game).choice(game))

    def tap_place(self, card: str = "") -> None:
        if game := self._sync_for_play():
            self._happened(game, game.tap_place(as_card(card) if card else None))

    def reveal(self) -> None:
        if game := self._sync_for_play():
            game.reveal()

    def next_round(self) -> None:
        if game := self._sync_for_play():
            self._happened(game, game.next_round())

    def ask_for_hint(self) -> None:
        if game := self._sync_for_play():
            game.ask_for_hint()

    # Reviews and links

    def review(self) -> None:
        if (game := self._sync_for_play()) and game.classic and game.over:
            self._open_replay(game.finished_rounds[-1], game.solo)

    def go_to_step(self, step: str) -> None:
        if self.replay:
            self.replay.go_to(int(step))

    def share(self) -> None:
        self.link_copied = False
        self.dialogs.append("sharing")

    def open_link(self, fragment: str) -> None:
        behind = [] if self.seated else ["setup"]
        try:
            invitation = read_link(fragment)
        except BadRecord as error:
            self.dialogs, self.notice, self.replay = ["setup"], Notice("notice.link", error), None
            return
        if invitation:
            self.dialogs, self.invitation, self.replay = [*behind, "invite"], invitation, None

    def show_invitation(self) -> None:
        self.dialogs.append("invite")

    def watch_invitation(self) -> None:
        if self.invitation:
            self._open_replay(self.invitation, solo=False)

    def accept_invitation(self) -> None:
        if self.invitation:
            match = Match.from_round(self.invitation._replace(moves=()))
            self._propose(Controller(match, "solo", self.settings.level, self._seed))

    def _open_replay(self, played: Round, solo: bool) -> None:
        from ui.replay import Replay  # noqa: PLC0415 - keeps the search off the start-up path

        self.replay = Replay(played, solo)
        self.dialogs.append("replay")

    # Changing the match

    def _as_chosen(self, match: Match) -> Controller:
        return Controller(match, self.settings.mode, self.settings.level, self._seed)

    def _read_record(self, data: bytes) -> Work[Controller]:
        return self._as_chosen((yield from Match.load(record.parse(data))))

    def _record_read(self, loaded: Loaded) -> None:
        self._reading_file = None
        if isinstance(loaded, BadRecord):
            self.notice = Notice("notice.file", loaded)
        elif loaded:
            self._propose(loaded)

    def _offer(self, loaded: Loaded) -> None:
        self._reading_save = None
        if isinstance(loaded, BadRecord):
            self.notice = Notice("notice.save", loaded)
        else:
            self.game = loaded

    def _catch_up(self) -> None:
        """Know what is saved before anything replaces it. A file still loading is given up."""
        self.follow_other_tab()
        self._reading_file = None
        if self._reading_save:
            self._offer(finish(self._reading_save.work))

    def _propose(self, challenger: Controller) -> None:
        self._catch_up()
        if self.game and self.game.has_progress:
            self._challenger = challenger
            self.dialogs.append("ask")
        else:
            self._begin(challenger)

    def _begin(self, game: Controller) -> None:
        self._catch_up()
        self._sit_down(game)
        self._happened(game, game.news)

    def _sit_down(self, game: Controller) -> None:
        """The modal's choices are put back too, so that they describe the match in play."""
        self.game, self.seated, self.dialogs, self.notice = game, True, [], None
        self.choose(mode=game.mode, players=str(game.players), rules=game.rules.name)
        self.choose(level=game.level)

    # After a play

    def _sync_for_play(self) -> Controller | None:
        """The game, unless a dialog covers it or another tab has just taken it over."""
        self.follow_other_tab()
        return None if self.dialogs else self.game

    def _computer_plays(self, card: Card) -> None:
        if game := self._sync_for_play():
            self._happened(game, game.computer_plays(card), by_computer=True)

    def _show_hint(self, hint: "Hint") -> None:
        if self.game:
            self.game.show_hint(hint)
            self.cues.append(Cue(read_aloud(self._narrator(self.game).advice(self.game))))

    def _happened(self, game: Controller, events: Events, by_computer: bool = False) -> None:
        if not events:
            return
        self.warns_unsaved &= by_computer
        try:
            self.saves.write(game)
        except OSError:
            if not self._warned_unsaved:
                self._warned_unsaved = self.warns_unsaved = True
                self.cues.append(Cue(self.words("notice.unsaved")))
        self._tell(game, events, interrupts=not by_computer)

    def _tell(self, game: Controller, events: Events, interrupts: bool) -> None:
        self.cues.append(self._narrator(game).cue(game, events, interrupts))

    def _narrator(self, game: Controller) -> Narrator:
        return Narrator(self.words, game.solo)


def _caught(work: Work[Controller | None]) -> Work[Loaded]:
    try:
        return (yield from work)
    except BadRecord as error:
        return error
