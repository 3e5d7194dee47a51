"""Back closes one place, whatever the browser makes of the page's changes to its history."""

import random

import pytest

from clocks import Clock
from tabs import Player, Storage
from ui.kit.history import PATIENCE_SECONDS, Entry, FollowedLink, History, WentBack
from walk import CHALLENGE, MATCHES

ANOTHER_SITE = Entry(None, "another site")


class Browser:
    """A tab's history, with a real app in it. To the page, a refusal is an ignored call."""

    def __init__(self, fragment=""):
        self.entries, self.index = [ANOTHER_SITE, Entry(None, fragment)], 1
        self.calls = []
        self.ignored = 0  # so many of the next calls
        self.delay = 0.01  # of a step through the entries
        self.storage = Storage.holding(MATCHES[0], "local")
        self.load()

    def current(self):
        return self.entries[self.index]

    def push(self, entry):
        if self._heeds("push"):
            self._add(entry)

    def replace(self, entry):
        if self._heeds("replace"):
            self.entries[self.index] = entry

    def go(self, steps):
        if self._heeds("go"):
            self.clock.later(self.delay, lambda: self.move(steps))

    def load(self):
        self.clock, self.player = Clock(), Player(self.storage)
        self.history = History(self, self.clock.later)
        if self.current().fragment:
            self.player.open_link(self.current().fragment)
        return self.refresh().wait()

    def refresh(self):
        self.history.show(self.player.screen.depth, self.player.screen.fragment)
        return self

    def wait(self, seconds=0.1):
        self.clock.advance(seconds)
        return self

    def press(self, *controls):
        for control in controls:
            self.player.press(control)
            self.refresh()
        return self

    def move(self, steps):
        """Back for -1, and Forward for 1."""
        if self.index + steps < len(self.entries):
            self.index += steps
            assert self.index > 0, "the page was left"
            self._arrive()
        return self

    def follow(self, fragment):
        if fragment == self.current().fragment:
            self.entries[self.index] = Entry(None, fragment)
        else:
            self._add(Entry(None, fragment))
        self._arrive()
        return self

    @property
    def state(self):
        """What is in front of the match, and the presses of Back that stay in the page."""
        name = self.player.screen.name
        return None if name == "game" else name, self.index - 1

    def _arrive(self):
        match self.history.arrive():
            case WentBack(depth):
                self.player.app.go_back(depth)
            case FollowedLink(fragment):
                self.player.open_link(fragment)
        self.refresh()

    def _add(self, entry):
        self.index += 1
        self.entries[self.index :] = [entry]

    def _heeds(self, call):
        self.calls.append(call)
        self.ignored -= 1
        return self.ignored < 0


def at_the_table():
    return Browser().press("resume")


def test_back_closes_one_place_at_a_time_for_one_call_each():
    browser = at_the_table().press("menu", "lessons")
    assert browser.state == ("lesson-list", 2)
    assert [browser.move(-1).state for _ in range(2)] == [("setup", 1), (None, 0)]
    assert browser.calls == ["push", "push"]


def test_playing_and_choosing_make_no_call():
    browser = at_the_table()
    for _ in range(6):
        browser.player.play()
        browser.refresh()
    browser.press("menu", "sound", "help", "help", "resume").wait(10)
    assert (browser.calls, browser.state) == (["push", "go"], (None, 0))


def test_closing_several_places_at_once_is_one_step():
    browser = at_the_table().press("menu", "lessons", "learn-safe", "menu", "resume")
    assert (browser.wait().state, browser.calls) == ((None, 0), ["push"] * 4 + ["go"])


def test_forward_opens_nothing_and_leaves_back_working():
    browser = at_the_table().press("menu").move(-1).move(1).wait()
    assert browser.state == (None, 0)
    assert browser.press("menu").move(-1).state == (None, 0)


def test_a_reload_takes_back_the_entries_of_what_was_open():
    assert at_the_table().press("menu", "lessons").load().state == ("setup", 0)


@pytest.mark.parametrize("is_first_page", [True, False])
def test_a_link_stays_in_the_address_while_it_shows_and_forward_opens_it_again(is_first_page):
    browser = Browser(CHALLENGE) if is_first_page else at_the_table().follow(CHALLENGE).wait()
    assert (browser.state, browser.current().fragment) == (("comparison", 1), CHALLENGE)
    assert browser.follow(CHALLENGE).wait().state == ("comparison", 1)
    assert browser.load().state == ("comparison", 1)
    assert (browser.move(-1).state, browser.current().fragment) == (("setup", 0), "")
    assert browser.move(1).wait().state == ("comparison", 1)


def test_a_place_opened_while_a_step_back_is_on_its_way_stays_open():
    browser = at_the_table().press("menu", "resume", "menu", "lessons").wait()
    assert (browser.state, browser.calls) == (("lesson-list", 2), ["push", "go", "push", "push"])


def test_a_slow_step_back_is_not_asked_for_twice():
    browser = at_the_table()
    browser.delay = 3 * PATIENCE_SECONDS
    browser.press("menu", "resume").wait(2 * PATIENCE_SECONDS).press("reveal").wait(10)
    assert (browser.state, browser.calls) == ((None, 0), ["push", "go"])


def test_after_an_ignored_step_back_the_next_menu_still_closes_with_back():
    browser = at_the_table().press("menu")
    browser.ignored = 1
    browser.press("resume").wait(10).press("menu")
    assert browser.move(-1).state == (None, 0)


def test_an_ignored_entry_is_made_again_without_waiting_for_a_tap():
    browser = at_the_table()
    browser.ignored = 3
    browser.press("menu", "sound").wait(5 * PATIENCE_SECONDS)
    assert (browser.state, browser.clock.timers) == (("setup", 1), [])
    assert browser.move(-1).state == (None, 0)


def test_an_entry_is_not_made_on_top_of_one_that_was_ignored():
    browser = at_the_table()
    browser.ignored = 2
    browser.press("menu", "lessons", "learn-safe", "menu", "resume")
    assert browser.wait(10).state == (None, 0)


@pytest.mark.parametrize("is_moody", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_the_page_never_sends_the_player_away_and_back_can_always_close_a_place(seed, is_moody):
    chance, browser = random.Random(seed), at_the_table()
    ways = ["menu", "resume", "lessons", "learn-run", "leave-practice", "lesson-list-close"]
    ways += ["outside", "open-match", "moving-close"]
    for _ in range(40):
        browser.ignored = chance.choice([0, 1, 2, 5]) if is_moody else 0
        browser.delay = chance.choice([0.01, PATIENCE_SECONDS / 2])
        match chance.choice(["press"] * 5 + ["back", "back", "forward", "link", "reload"]):
            case "press":
                for _ in range(chance.randint(1, 3)):
                    browser.press(chance.choice(list(filter(browser.player.offers, ways))))
            case "back" if browser.index > 1:
                browser.move(-1)
            case "forward":
                browser.move(1)
            case "link":
                browser.follow(chance.choice([CHALLENGE, "#round=2", "#top"]))
            case "reload":
                browser.load()
        _, entries = browser.wait(10 * PATIENCE_SECONDS).state
        depth = browser.player.screen.depth
        # A step back that was ignored leaves an entry to spare.
        assert entries >= depth if is_moody else entries == depth
