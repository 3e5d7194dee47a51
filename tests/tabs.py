"""The page without a browser."""

from ronda.slices import finish
from ui.app import App
from ui.nodes import Node, read_aloud
from ui.saves import Saves
from ui.screen import screen
from ui.settings import Settings


class Storage(dict):
    full = False

    def set(self, key, value):
        if self.full:
            raise OSError("quota exceeded")
        self[key] = value

    def names(self):
        return list(self)


def open_tab(storage=None, seed=7, **settings):
    saves = Saves(Storage() if storage is None else storage)
    return settle(
        App(saves, Settings(**{"language": "en"} | settings), seed, "https://example.org/")
    )


def started(storage=None, **settings):
    app = open_tab(storage, **settings)
    app.start()
    return settle(app)


def settle(app):
    """Run the app's jobs, without their pauses."""
    while job := app.job():
        job.then(finish(job.work))
    return app


def play_card(app):
    app.reveal()
    card = app.game.view.hand[0].id
    app.tap_card(card)
    if app.game.chosen:
        app.tap_card(card)


def play_round(app):
    while not app.game.over:
        play_card(app)
        settle(app)
    return app


def text(app, region):
    return read_aloud(screen(app).regions[region])


def nodes(children):
    for child in children:
        if isinstance(child, Node):
            yield child
            yield from nodes(child.children)
