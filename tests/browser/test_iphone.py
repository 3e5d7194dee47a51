"""A visitor that presents itself as an iPhone. The engine is still Chromium's."""

import pytest
from playwright.sync_api import expect

from painted import assert_painted, assert_pressable
from ronda.link import from_fragment
from setups import classic, classic_after
from visitor import PLAYABLE

IPHONE = {
    "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1",
    "has_touch": True,
    "is_mobile": True,
}
NOTCH_AND_HOME_BAR = {"insets": {"top": 47, "bottom": 34}}
# An older iPhone has no wake lock, and its share sheet rejects when the player closes it.
SAFARI = """
delete Navigator.prototype.wakeLock;
// iOS makes no click of a tap on a plain element, unless it or a node above it listens for one.
const listening = new Set();
const { addEventListener: listen } = EventTarget.prototype;
EventTarget.prototype.addEventListener = function (kind, ...rest) {
  if (kind === "click" && this instanceof Node) listening.add(this);
  listen.call(this ?? window, kind, ...rest);
};
listen.call(window, "click", (event) => {
  const responds = (node) => listening.has(node) || node.matches?.("button, input, select");
  if (!event.composedPath().some(responds)) event.stopImmediatePropagation();
}, true);
if (navigator.storage) navigator.storage.persist = async () => (window.askedToKeep = true);
navigator.share = async (data) => {
  window.sent = { ...data, inTap: navigator.userActivation.isActive };
  throw new DOMException("Share canceled", "AbortError");
};"""


@pytest.mark.parametrize("on_home_screen", [False, True])
def test_an_iphone_plays_shares_and_is_told_whether_its_save_will_last(visit, on_home_screen):
    standalone = f"navigator.standalone = {str(on_home_screen).lower()}"
    visitor = visit(script=SAFARI + standalone, **IPHONE)
    visitor.devtools.send("Emulation.setSafeAreaInsetsOverride", NOTCH_AND_HOME_BAR)
    visitor.open().tap("#start")
    assert visitor.heard("unlocks") == [True]
    assert visitor.page.evaluate("askedToKeep")
    visitor.tap(PLAYABLE)
    expect(visitor[PLAYABLE]).to_have_count(2)
    assert visitor.heard("speech")

    visitor.tap("#menu")
    warning = visitor.page.get_by_text(visitor.words("files.seven_days"))
    if on_home_screen:
        assert_pressable(visitor["#download"])
        assert warning.count() == 0
        return
    warning.scroll_into_view_if_needed()
    assert_painted(warning)

    visitor.sit_at(classic("1s 5d 2s", "3s 4s 6s", table="5h 10d 7h 12c"), level="counter")
    for place, moves in (("#title", 0), ("#place-11", 1)):
        visitor.tap(PLAYABLE)
        visitor.tap(place)
        assert visitor['[aria-pressed="true"]'].count() == 0
        assert len(visitor.match().round.moves[:1]) == moves

    visitor.sit_at(classic_after(35, seed=1))
    for control in (PLAYABLE, "#table button", "#share", "#send"):
        visitor.tap(control)
    sent = visitor.page.evaluate("sent")
    assert sent["inTap"]
    assert from_fragment("#" + sent["url"].partition("#")[2]).round == visitor.match().round
    assert_pressable(visitor["#send"])
