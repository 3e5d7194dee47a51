"""The menu with all seven matches under way, as the browser lays it out."""

import pytest

from screens.menu import all_seven, fullest_menu
from screens.ways import visitor
from stills import Stills
from ui.shell.language import LANGUAGES
from ui.shell.match.keys import every_match

HIDDEN_HEIGHT = "setup.scrollHeight - setup.clientHeight"


@pytest.fixture
def stills(browser, host):
    context = browser.new_context(service_workers="block")
    yield Stills(context, host.url)
    context.close()


def shows_an_arrow(page):
    with_arrow = page.screenshot()
    style = page.add_style_tag(content="#setup::after { visibility: hidden }")
    without = page.screenshot()
    style.evaluate("style => style.remove()")
    return with_arrow != without


def test_it_does_not_scroll_on_a_phone_and_says_when_there_is_more(stills):
    stills.resize(390, 664)
    for language in LANGUAGES:
        chosen = (visitor(language, all_seven(), **each) for each in every_match().values())
        for player in (*chosen, fullest_menu(language)):
            stills.draw(player)
            assert stills.page.evaluate(HIDDEN_HEIGHT) == 0, player.screen.form
    assert not shows_an_arrow(stills.page)

    stills.resize(844, 390, scale=150, notch=True)
    assert shows_an_arrow(stills.page)
    stills.page.evaluate("setup.scrollTop = setup.scrollHeight")
    assert not shows_an_arrow(stills.page)
