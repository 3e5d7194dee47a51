"""The page without a browser."""

from markup import check_markup, nodes
from ronda.slices import finish
from setups import as_file
from ui.app import App
from ui.features.files import transfer as files
from ui.kit.actions import do
from ui.kit.nodes import el, read_aloud
from ui.shell.match.store import MATCH_KEY
from ui.shell.settings import Settings
from ui.shell.tab import Device


class Storage(dict):
    room = float("inf")

    @classmethod
    def holding(cls, match, mode="solo", level="greedy"):
        return cls({MATCH_KEY: as_file(match, {"mode": mode, "level": level})})

    def set(self, key, value):
        if sum(map(len, (self | {key: value}).values())) > self.room:
            raise OSError("quota exceeded")
        self[key] = value

    def remove(self, key):
        del self[key]

    def names(self):
        return list(self)


class Player:
    """Uses an app as a person would. Its suits are French, whose names match the notation."""

    def __init__(self, storage=None, seed=7, address="https://example.org/", **settings):
        self.storage = Storage() if storage is None else storage
        device = Device(self.storage, seed, address, settings.pop("share_sheet", False))
        device = device._replace(browser=settings.pop("browser", device.browser))
        self.app = App(device, Settings(**{"language": "en", "deck": "french"} | settings))

    @property
    def screen(self):
        return self.app.screen

    @property
    def game(self):
        return self.app.tab.game

    @property
    def saved(self):
        return self.storage.get(MATCH_KEY)

    def press(self, *controls):
        for control in controls:
            assert self.app.press(control), f"{control} is not on offer"
            check_markup(self.screen)
        return self

    def offers(self, control):
        return control in self.screen.live and self.screen.live[control].on is not None

    def act(self, handler, *arguments, **named):
        self.app.act(do(handler, *arguments, **named))
        check_markup(self.screen)
        return self

    def choose(self, **choices):
        for name, value in choices.items():
            assert self.app.change(name, value), f"{name} is not on offer"
            check_markup(self.screen)
        return self

    def wait(self):
        """Run the app's jobs, without their pauses."""
        while job := self.screen.frame.job:
            self.act(job.then, finish(job.start()))
        return self

    def open_file(self, text):
        if self.screen.dialog is None:
            self.press("menu")
        return self.act(files.open_file, text.encode() if isinstance(text, str) else text).wait()

    def open_link(self, fragment):
        self.app.open_link(fragment)
        check_markup(self.screen)
        return self

    def back(self):
        self.app.go_back(self.screen.depth - 1)
        return self

    def place_of(self, card):
        return f"hand-{[str(held) for held in self.game.hand_places].index(str(card))}"

    def play(self, card=None):
        if self.offers("reveal"):
            self.press("reveal")
        place = self.place_of(card or self.game.view.hand[0])
        return self.press(*[place] * (1 + self.game.classic))

    def play_round(self):
        while not self.wait().game.over:
            self.play()
        return self

    def nodes(self, *regions):
        return list(
            nodes(c for name in regions or self.screen.frame.regions for c in self.region(name))
        )

    def having(self, attribute, *regions):
        return [node for node in self.nodes(*regions) if attribute in node.attributes]

    def values(self, attribute, *regions):
        return [node.attributes[attribute] for node in self.having(attribute, *regions)]

    def region(self, name):
        found = [
            n
            for r in self.screen.frame.regions.values()
            for n in nodes(r)
            if n[1].get("id") == name
        ]
        return found or self.screen.frame.regions.get(name, [])

    def text(self, name):
        return " ".join(" ".join(_texts([el("div", *self.region(name))])).split())

    def visible(self, node):
        """Its text, without the labels of its pictures."""
        return " ".join(" ".join(_words([node])).split())

    def heard(self):
        cues = self.app.tab.cues
        return [cues.pop(0)() for _ in range(len(cues))]

    def effects(self, kind):
        effects = self.app.tab.effects
        return [e for e in (effects.pop(0) for _ in range(len(effects))) if isinstance(e, kind)]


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


def _texts(children):
    """Each block's text, with the labels of its pictures."""
    for child in children:
        if _is_sentence(child) or child.attributes.get("role") == "img":
            yield read_aloud([child])
        else:
            yield from _texts(child.children)


def _is_sentence(child):
    inner = () if isinstance(child, str) else child.children
    return not inner or any(isinstance(part, str) for part in inner)
