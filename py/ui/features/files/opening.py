"""Reading a match that was picked or pasted. The menu says how it went."""

from functools import partial

from ronda.errors import BadRecord
from ui.kit.jobs import job
from ui.shell import starting
from ui.shell.match.saved import SavedMatch, read
from ui.shell.notices import Notice
from ui.shell.places import Menu
from ui.shell.tab import Tab


def open_file(tab: Tab, data: bytes | None) -> None:
    if data is None:
        tab.places.update(Menu(Notice("notice.file")))
        return
    reading = partial(read, data, tab.device.seed, mode=tab.settings.mode, level=tab.settings.level)
    tab.places.update(Menu(Notice("notice.loading"), job(reading, reading, _opened)))


def _opened(tab: Tab, found: SavedMatch | BadRecord) -> None:
    if isinstance(found, BadRecord):
        tab.places.update(Menu(Notice("notice.file", found)))
        tab.places.rest_focus()
    else:
        tab.places.update(Menu())
        starting.propose(tab, found)
