"""The main flows in Firefox and WebKit. `scripts/other_browsers.py` runs them on dist/."""

import shutil
import time

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.ui import WebDriverWait
from ui.shell.match.store import MATCH_KEY

from hosting import Host
from ronda import Match
from sitebuild.tools import ROOT

DIST = ROOT / "dist"
PLAYABLE = "#hand [data-card]:not([aria-disabled])"
PAUSE_SECONDS = 0.45  # or the page takes a click for the rest of a double click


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
        time.sleep(PAUSE_SECONDS)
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

    def play_card(self):
        """False once the round is over."""
        self.see(f"{PLAYABLE}, #reveal, #result")
        if self.shown("#result"):
            return False
        if self.shown("#reveal"):
            self.click("#reveal")
        self.click(PLAYABLE)
        if self.shown('#hand [aria-pressed="true"]'):
            self.click('#hand [aria-pressed="true"]')
        return True

    def play_round(self):
        while self.play_card():
            pass

    def script(self, source):
        return self.driver.execute_script(f"return {source}")

    def saved(self):
        return Match.from_json(self.script(f"localStorage.getItem('{MATCH_KEY}')")).view(0)


@pytest.fixture(params=[firefox, webkit])
def player(request):
    with request.param() as driver:
        driver.set_window_size(500, 900)
        yield Player(driver)


def test_quick_and_then_classic_with_the_host_gone(player):
    with Host(DIST) as host:
        player.open(f"{host.url}?seed=7")
        player.start("solo", rules="quick")
        player.play_round()
        assert sum(player.saved().wins) == 1
        player.wait(lambda: player.script("navigator.serviceWorker.controller !== null"))

    player.open(f"{host.url}?seed=8")
    player.start("solo", rules="classic", level="expert", language="en")
    player.click("#confirm")
    player.click("#hint")
    player.see("#hand [data-hint]")
    for _ in range(4):
        player.play_card()

    player.open(f"{host.url}?seed=8")
    player.click("#resume")
    assert player.saved().deal == 2
    player.play_round()
    assert sum(player.saved().captured) == 40
    player.click("#review")
    player.click("#replay [data-verdict]")
    player.click("#show-answer")
    player.see("#answer")
    assert not player.shown("#error")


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
