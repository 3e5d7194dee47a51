"""The dialog with a round's link, to sign, and to copy or send through the phone's share sheet."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ronda.link import Shared, as_name, name_fits, to_fragment
from ui.features.challenge import boards, scores
from ui.features.challenge.memory import Memory
from ui.features.challenge.results import PLAYED, POSTED, SENT
from ui.kit.actions import do, with_value
from ui.kit.effects import Copy, Send, WriteText
from ui.kit.frames import Frame
from ui.kit.nodes import Child, el, read_aloud
from ui.kit.words import Words
from ui.shell.dialogs import panel
from ui.shell.tab import Place, Tab

NAME_FIELD = "player-name"


def share(tab: Tab, memory: Memory, game: Shared) -> None:
    """From now on a solo game's cards have a board."""
    game = game._replace(name="")
    memory.seen.note_played([game.round])
    if game.level:
        boards.keep_played(tab, memory, game.round)
        memory.results.add(PLAYED, to_fragment(game))
    tab.places.open(Sharing(memory, game).noted())


@dataclass(frozen=True)
class Sharing(Place):
    memory: Memory
    game: Shared
    outcome: str = ""  # the key of what to say about the copying
    draft: str = ""  # the link that shows, until it is known to have been sent

    @property
    def signed(self) -> Shared:
        return self.game._replace(name=as_name(self.memory.name.read()))

    def noted(self) -> "Sharing":
        """Any link that shows may be sent, and must be known as the player's own if it returns."""
        results, link = self.memory.results, to_fragment(self.signed)
        if self.draft:
            results.remove(SENT, self.draft)
        if not self.game.level or results.has(SENT, link):
            return replace(self, outcome="", draft="")
        results.add(SENT, link)
        return replace(self, outcome="", draft=link)

    def view(self, tab: Tab) -> Frame:
        words, has_sheet = tab.words, tab.device.has_share_sheet
        shared = self.signed
        link = tab.device.address + to_fragment(shared)
        field = el(
            "input",
            id=NAME_FIELD,
            value=shared.name,
            dir="auto",
            autocomplete="nickname",
            spellcheck="false",
            on=with_value(self._sign),
        )
        send = el("button.gold", words("challenge.send"), id="send", on=do(_send, shared, link))
        style = "pill" if has_sheet else "gold"
        copy = el(f"button.{style}", words("challenge.copy"), id="copy", on=do(_copy))
        outcome = self.outcome and words(self.outcome)
        return panel(
            tab,
            "sharing",
            words("challenge.send_back" if shared.answers else "challenge.title"),
            el("label.signing", el("span", words("challenge.your_name")), field),
            el(
                "div.bubble",
                el("p", *_message(words, shared, str), id="chat-text"),
                el("p", link, id="link", dir="ltr"),
            ),
            el("div.row", send if has_sheet else None, copy),
            el("p", outcome, id="copied", role="status"),
        )._replace(in_view=("copied", outcome) if outcome else None)

    def _sign(self, tab: Tab, typed: str) -> None:
        """The field stops where the link would, so the name arrives as it shows."""
        name = as_name(typed)
        if not name_fits(typed):
            tab.effects.append(WriteText(NAME_FIELD, name))
        if name != self.memory.name.read():
            self.memory.name.write(name)
            tab.places.update(self.noted())


def _message(words: Words, shared: Shared, written: Callable[[str], str]) -> list[Child]:
    """The words that go with the link. `written` gives a name as it is to stand there."""

    def score(game: Shared) -> list[Child]:
        aids = [f" ({scores.aids(words, game)})"] if game.aids else []
        return [*scores.score(words, game), *aids]

    key = "challenge.chat_from" if shared.name else "challenge.chat"
    told = [*words.rich(key, name=written(shared.name)), " "]
    if not shared.level:
        return told + words.rich("challenge.story", score=score(shared))
    level = scores.level(words, shared.level)
    told += [*words.rich("challenge.boast", score=score(shared), level=level)]
    if not (challenge := shared.answers):
        return [*told, " ", words("challenge.dare")]
    key = "challenge.against_name" if challenge.name else "challenge.against"
    return [*told, " ", *words.rich(key, name=written(challenge.name), score=score(challenge))]


def _send(tab: Tab, shared: Shared, link: str) -> None:
    _keep_draft(tab)
    tab.effects.append(Send(read_aloud(_message(tab.words, shared, scores.isolated)), link))


def _copy(tab: Tab) -> None:
    _keep_draft(tab)
    done, refused = do(_copied, "challenge.copied"), do(_copied, "challenge.refused")
    tab.effects.append(Copy("link", done, refused))


def _keep_draft(tab: Tab) -> None:
    if sharing := tab.places.find(Sharing):
        tab.places.update(replace(sharing, draft=""))
        if sharing.game.level and not sharing.signed.name:
            sharing.memory.results.add(POSTED, to_fragment(sharing.signed))


def _copied(tab: Tab, outcome: str) -> None:
    if sharing := tab.places.find(Sharing):
        tab.places.update(replace(sharing, outcome=outcome))
