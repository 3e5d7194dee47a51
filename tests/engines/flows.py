"""The main flows in Firefox and WebKit. `scripts/other_browsers.py` runs them on dist/."""

import shutil
import time

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.ui import WebDriverWait

from coach_checks import SLIP_IN_THE_SIXTH_DEAL
from hosting import Host
from ronda import Match
from setups import classic
from sitebuild.tools import ROOT
from tabs import as_file
from ui.kit.taps import BURST_SECONDS
from ui.shell.match.keys import LAST_KEY

DIST = ROOT / "dist"
PLAYABLE = "#hand [data-card]:not([aria-disabled])"
# The ids of the controls in front that are off the screen, or lie under something else.
OUT_OF_REACH = """(() => {
    const front = [...document.querySelectorAll("#game, .panel[open]")].at(-1);
    return [...front.querySelectorAll("button:not(#tell), select, input")].filter((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        return width && !control.closest(".scroller") && !control.contains(hit);
    }).map((control) => control.id);
})()"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Player:
    def __init__(self, driver):
        self.driver = driver

    def wait(self, condition):
        stale = [StaleElementReferenceException]
        return WebDriverWait(self.driver, 60, 0.1, stale).until(lambda _: condition())

    def shown(self, selector):
        found = self.driver.find_elements("css selector", selector)
        return next((element for element in found if element.is_displayed()), None)

    def see(self, selector):
        return self.wait(lambda: self.shown(selector))

    def click(self, selector):
        self.see(selector)
        time.sleep(BURST_SECONDS)  # or the page may take the click for a repeat
        self.see(selector).click()

    def open(self, address):
        self.driver.get(address)
        self.see("html[data-ready], #error")
        assert not (error := self.shown("#error")), error.text

    def start(self, mode, **pills):
        if mode == "local":
            self.see("#mode").send_keys(webdriver.Keys.DOWN)
        assert self.see("#mode").get_property("value") == mode
        for name, value in pills.items():
            self.click(f"label:has([name={name}][value={value}])")
        self.click("#start")

    def paste(self, match, mode):
        self.click("#open-match")
        text = as_file(match, {"mode": mode, "level": "greedy"})
        self.driver.execute_script("arguments[0].value = arguments[1]", self.see("#pasted"), text)
        self.click("#open-pasted")

    def drag(self, selector, to):
        actions = webdriver.ActionChains(self.driver).click_and_hold(self.see(selector))
        actions.move_by_offset(0, -20).move_to_element(self.see(to)).release().perform()

    def assert_all_in_reach(self):
        assert self.script(OUT_OF_REACH) == []
        assert not self.shown("#error")

    def play_card(self):
        """False once the round is over."""
        self.see(f"{PLAYABLE}, #reveal, #result")
        if self.shown("#result"):
            return False
        if self.shown("#reveal"):
            self.click("#reveal")
        before = self.saved()
        self.click(PLAYABLE)
        if self.shown('#hand [aria-pressed="true"]'):
            self.click('#hand [aria-pressed="true"]')
        assert self.saved() != before, "the click played no card"
        return True

    def play_round(self):
        while self.play_card():
            pass

    def script(self, source):
        return self.driver.execute_script(f"return {source}")

    def saved(self):
        return Match.from_json(self.script(f"localStorage[localStorage['{LAST_KEY}']]")).view(0)


@pytest.fixture(params=[firefox, webkit])
def player(request):
    with request.param() as driver:
        driver.set_window_size(500, 900)
        yield Player(driver)


def test_quick_and_then_classic_with_the_host_gone(player):
    with Host(DIST) as host:
        player.open(f"{host.url}?seed=7")
        player.assert_all_in_reach()
        player.start("solo", rules="quick")
        player.assert_all_in_reach()
        player.play_round()
        player.assert_all_in_reach()
        assert sum(player.saved().wins) == 1
        player.wait(lambda: player.script("navigator.serviceWorker.controller !== null"))

    player.open(f"{host.url}?seed=8")
    player.start("solo", rules="classic", level="expert", language="en")
    player.click("#hint")
    player.see("#hand [data-hint]")
    player.assert_all_in_reach()
    for _ in range(4):
        player.play_card()

    player.open(f"{host.url}?seed=8")
    player.see("#resume")
    player.assert_all_in_reach()
    player.click("#resume")
    assert player.saved().deal == 2
    player.play_round()
    assert sum(player.saved().captured) == 40
    player.assert_all_in_reach()


def test_a_card_is_dragged_and_back_closes_the_menu(player):
    with Host(DIST) as host:
        player.open(host.url)
        player.paste(classic("5s 1s 2s", "3s 4s 6s", table="7h 12h 5h 6h"), "local")
        player.click("#reveal")
        player.drag("#hand-0", to="#table")
        player.see("#reveal")
        assert player.saved().captured == (4, 0)
        lying, taken = (
            player.script(f"document.querySelector('{each}').offsetHeight")
            for each in ("#table [data-card]", "[data-taken]")
        )
        assert taken == pytest.approx(lying, abs=1)
        player.click("#menu")
        player.see("#resume")
        player.driver.back()
        player.wait(lambda: not player.shown("#setup"))
        player.assert_all_in_reach()


def test_a_marked_move_is_answered_and_the_slider_follows_the_arrows(player):
    with Host(DIST) as host:
        player.open(host.url)
        player.paste(Match.from_round(SLIP_IN_THE_SIXTH_DEAL), "solo")
        player.click("#review")
        player.click("#next-mistake")
        player.click("#replay button[data-card]")
        player.see("#answer[data-outcome]")
        player.click("#show-answer")
        player.see("#replay [data-option]")
        player.assert_all_in_reach()

        player.click("#replay-slider")
        move = int(player.see("#replay-slider").get_property("value"))
        player.click("#replay-next")
        assert int(player.see("#replay-slider").get_property("value")) == move + 1


def test_a_download_that_breaks_off_goes_on_under_the_security_policy(player):
    def break_off(reply, path):
        reply.server.faults.clear()
        reply.wfile.write(reply.begin(path, path.read_bytes())[:1_000_000])
        time.sleep(1)

    with Host(DIST) as host:
        host.faults["python"] = break_off
        host.headers["Content-Security-Policy"] = (DIST / "content-security-policy.txt").read_text()
        player.driver.get(host.url)
        player.see("html[data-ready]")
        player.start("solo", rules="quick")
        assert player.play_card()


def test_the_one_file_game_from_disk(player):
    player.open(f"{(DIST / 'ronda.html').as_uri()}?seed=7")
    player.start("local", rules="quick")
    player.play_round()
    assert sum(player.saved().wins) == 1
