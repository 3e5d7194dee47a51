"""The page without a browser. It also runs on the page's own Python, so it imports little."""

import re

from ronda import record
from ronda.slices import finish
from ui.app import App
from ui.kit.actions import do
from ui.kit.effects import ReadFile
from ui.kit.nodes import Node, read_aloud
from ui.shell.match.keys import LAST_KEY, every_match, key_for
from ui.shell.settings import Settings
from ui.shell.tab import Device


def as_file(match, keys):
    return record.write(match.to_record() | keys)


def nodes(children):
    for child in children:
        if isinstance(child, Node):
            yield child
            yield from nodes(child.children)


class Storage(dict):
    """As in a browser, the keys take room too."""

    room = float("inf")

    @classmethod
    def holding(cls, match, mode="solo", level="greedy"):
        dealt = match.round
        key = key_for(Settings(mode, str(dealt.players), dealt.rules.name, level))
        return cls({key: as_file(match, {"mode": mode, "level": level}), LAST_KEY: key})

    @property
    def used(self):
        return sum(len(key) + len(value) for key, value in self.items())

    def set(self, key, value):
        after = Storage(self | {key: value}).used
        if after > self.room and after > self.used:
            raise OSError("quota exceeded")
        self[key] = value

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


class Player:
    """Uses an app as a person would. Its suits are French, whose names match the notation."""

    checks = ()  # each is given every screen that a step leads to

    def __init__(self, storage=None, seed=7, address="https://example.org/", **settings):
        self.storage = Storage() if storage is None else storage
        device = Device(self.storage, seed, address, settings.pop("share_sheet", False))
        device = device._replace(browser=settings.pop("browser", device.browser))
        # As `js/lobby.js` does, it opens on the choices last played.
        last = App(device, Settings()).tab.session.last_key if self.storage else None
        usual = {"language": "en", "deck": "french", **every_match().get(last, {})}
        self.app = App(device, Settings(**usual | settings))

    @property
    def screen(self):
        return self.app.screen

    @property
    def dialog(self):
        """The id of the dialog in front, if there is one."""
        return self.screen.dialogs[-1] if self.screen.dialogs else None

    @property
    def game(self):
        return self.app.tab.shown_game

    @property
    def words(self):
        return self.app.tab.words

    @property
    def saved(self):
        """The stored text of the match that was played last."""
        return self.storage.get(self.app.tab.session.last_key)

    def press(self, *controls):
        for control in controls:
            assert self.app.press(control), f"{control} is not on offer"
            self._check()
        return self

    def press_where(self, **attributes):
        """The first control in front that has these `data-` attributes."""
        wanted = {f"data-{name}": str(value) for name, value in attributes.items()}.items()
        found = [
            name for name, node in self.screen.live.items() if wanted <= node.attributes.items()
        ]
        assert found, f"nothing has {attributes}"
        return self.press(min(found))

    def offers(self, control):
        return control in self.screen.live and self.screen.live[control].on is not None

    def act(self, handler, *arguments, **named):
        self.app.act(do(handler, *arguments, **named))
        return self._check()

    def choose(self, **choices):
        for name, value in choices.items():
            field = name if name in self.screen.live else f"{name}-{value}"
            assert field in self.screen.live, f"{name} is not on offer"
            assert self.app.change(field, value)
            self._check()
        return self

    def tick(self):
        """Lets the clock run until the next thing happens."""
        job = self.screen.frame.job
        return self.act(job.then, finish(job.start()))

    def wait(self):
        """Run the app's jobs, without their pauses."""
        while self.screen.frame.job:
            self.tick()
        return self

    def pick_file(self, text):
        """Stops while the file is being read. None is a file that the device cannot read."""
        if not self.dialog:
            self.press("menu")
        assert self.app.change("file", "match.json")
        reading = self.app.tab.effects.pop()
        assert isinstance(reading, ReadFile)
        return self.act(reading.then, text.encode() if isinstance(text, str) else text)

    def open_file(self, text):
        return self.pick_file(text).wait()

    def open_link(self, fragment):
        self.app.open_link(fragment)
        return self._check()

    def back(self):
        self.app.go_back(self.screen.depth - 1)
        return self._check()

    def place_of(self, card):
        return f"hand-{[str(held) for held in self.game.hand_places].index(str(card))}"

    def play(self, card=None):
        while self.game.is_held:
            self.press("game")
        if self.offers("reveal"):
            self.press("reveal")
        place = self.place_of(card or self.game.view.hand[0])
        return self.press(*[place] * (1 + self.game.classic))

    def play_round(self):
        while not self.wait().game.over:
            self.play()
        return self

    def find(self, name):
        """The node with this id in any layer, or None."""
        return next((node for node in self.nodes() if node.id == name), None)

    def nodes(self, *within):
        roots = map(self.find, within) if within else self.screen.layers.values()
        return list(nodes(roots))

    def having(self, attribute, *within):
        return [node for node in self.nodes(*within) if attribute in node.attributes]

    def values(self, attribute, *within):
        return [node.attributes[attribute] for node in self.having(attribute, *within)]

    def text(self, name):
        """What a screen reader finds in that node, with the words that `js/form.js` fills in."""
        node = self.find(name)
        return " ".join(" ".join(self._texts([node] if node else [])).split())

    def says(self, key, who="", /, **values):
        """A message, spaced as `text` would give it."""
        return " ".join(self.words(key, who, **values).split())

    def visible(self, node):
        """Its text, without the labels of its pictures."""
        return " ".join(" ".join(_words([node])).split())

    def heard(self):
        return self.app.tab.take_cues()

    def effects(self, kind):
        effects, self.app.tab.effects = self.app.tab.effects, []
        return [effect for effect in effects if isinstance(effect, kind)]

    def _check(self):
        for check in self.checks:
            check(self.screen)
        return self

    def _setting(self, name):
        return str(self.screen.form.get(name[1], False)).lower()

    def _texts(self, children):
        for child in children:
            if isinstance(child, Node) and (key := child.attributes.get("data-text")):
                yield self.words(re.sub(r"{(\w+)}", self._setting, key))
            elif _is_sentence(child) or child.attributes.get("role") == "img":
                is_group = isinstance(child, Node) and child.attributes.get("role") == "group"
                yield read_aloud(child.children if is_group else [child])
            else:
                yield from self._texts(child.children)


def started(storage=None, **settings):
    return Player(storage, **settings).press("start").wait()


def resumed(match, mode="solo"):
    """Before the computer has had its turn."""
    return Player(Storage.holding(match, mode)).press("resume")


def seated_at(match, mode="solo", level="greedy", **settings):
    return Player(**settings).open_file(as_file(match, {"mode": mode, "level": level}))


def _words(children):
    for child in children:
        yield from [child] if isinstance(child, str) else _words(child.children)


def _is_sentence(child):
    inner = () if isinstance(child, str) else child.children
    return not inner or any(isinstance(part, str) for part in inner)
