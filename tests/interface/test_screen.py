import re

import pytest

from ronda.cards import RANKS
from ronda.events import Played
from setups import GAMES, state_of
from tabs import nodes, open_tab, play_card, play_round, settle, started, text
from ui import faces
from ui.screen import screen
from ui.sharing import link_address


def moments(app):
    """Stops before and after each hand is shown, for a whole round."""
    while not app.game.over:
        yield
        app.reveal()
        yield
        play_card(app)
        yield
        settle(app)


@pytest.mark.parametrize("mode", ["solo", "local"])
@pytest.mark.parametrize(("rules", "players"), GAMES)
def test_a_hidden_card_is_never_shown_or_heard(rules, players, mode):
    app = started(rules=rules, players=str(players), mode=mode, level="greedy")
    for _ in moments(app):
        game, state = app.game, state_of(app.game.match)
        hidden = {*state.stock, *(card for hand in state.hands for card in hand)}
        hidden -= set() if game.covered else set(game.view.hand)
        everything = repr((screen(app), app.cues))
        for card in hidden:
            assert not re.search(rf"\b({card}|{faces.name(app.words, card)})\b", everything)


def test_the_status_shows_the_last_play_and_whose_turn_it_is():
    app = started(language="ary", mode="local", seed=5)
    assert text(app, "status") == "دور لاعب 1 — عطيو التليفون"
    play_card(app)
    assert "ماكاينش match — زيدنا الورقة للطابلة" in text(app, "status")
    assert text(app, "status").endswith("دور لاعب 2 — عطيو التليفون")


@pytest.mark.parametrize("rules", ["quick", "classic"])
@pytest.mark.parametrize("seed", range(3))
def test_the_computers_card_and_what_it_took_stay_on_show_at_the_end(rules, seed):
    app = play_round(started(rules=rules, seed=seed, level="greedy"))
    last = [event for event in app.game.view.history if isinstance(event, Played)][-1]
    assert last.seat == 1
    for card in (last.card, *last.taken):
        assert faces.name(app.words, card) in text(app, "status")


@pytest.mark.parametrize("seed", range(3))
def test_every_point_is_spoken_announced_and_beeped(seed):
    app = play_round(started(rules="classic", seed=seed, level="greedy"))
    for channel in ("speech", "announcement"):
        heard = " ".join(getattr(cue, channel) for cue in app.cues)
        told = re.findall(r"\+(1)|(\d+) points? to", heard)
        assert sum(int(bonus or paid) for bonus, paid in told) == sum(app.game.view.points)
    assert sum(cue.beeps.count("point") for cue in app.cues) == len(told)


def test_the_classic_table_is_in_rank_order():
    app = started(rules="classic")
    (table,) = screen(app).regions["table"]
    places = [node.attributes.get("data-rank") or node.children[0].children[0] for node in table[2]]
    assert places == list(map(str, RANKS))


def test_choosing_a_card_marks_the_run_it_would_take():
    app = started(rules="classic", level="greedy")
    marked_runs = 0
    while not app.game.over:
        app.tap_card(app.game.view.hand[0].id)
        marked = [node for node in nodes(screen(app).regions["table"]) if "data-run" in node[1]]
        assert [node.attributes["data-card"] for node in marked] == list(
            map(str, app.game.would_take)
        )
        marked_runs += len(marked) > 1
        play_card(app)
        settle(app)
    assert marked_runs


def test_nothing_of_classic_shows_in_quick():
    app = started()
    for _ in moments(app):
        assert not re.search("Este|Mesa|Ronda|point|Deal|Hint|review", repr(screen(app).regions))


def test_the_computer_waits_700_ms_and_not_behind_the_menu():
    app = started()
    play_card(app)
    assert app.job().pause == 0.7
    app.open_menu()
    assert app.job() is None
    app.close()
    assert app.job().pause == 0.7


def test_with_no_game_behind_it_the_modal_does_not_close():
    app = open_tab()
    app.close()
    assert app.dialog == "setup"


@pytest.mark.parametrize("choice", [{"mode": "solo"}, {"rules": "classic"}])
def test_solo_and_classic_are_for_two(choice):
    app = open_tab(mode="local", players="4")
    app.choose(**choice)
    assert app.settings.players == "2"


@pytest.mark.parametrize(
    ("page", "host", "address"),
    [
        ("https://example.org/ronda/", "example.org", "https://example.org/ronda/"),
        ("http://127.0.0.1:7663/", "127.0.0.1", "PUBLIC"),
        ("http://localhost:7663/", "localhost", "PUBLIC"),
        ("file:///games/ronda.html", "", "PUBLIC"),
    ],
)
def test_links_point_where_a_friend_can_follow(page, host, address):
    assert link_address(page, host, "PUBLIC") == address


@pytest.mark.parametrize("way_back", ["resume", "close"])
def test_the_menu_goes_back_to_describing_the_match_in_play(way_back):
    app = started(rules="classic")
    app.open_menu()
    app.choose(level="expert", mode="local", language="fr")
    getattr(app, way_back)()
    assert app.settings[:5] == ("solo", "2", "classic", "counter", "fr")


def test_choosing_a_card_puts_the_hint_away():
    app = started(rules="classic")
    app.ask_for_hint()
    hinted = settle(app).game.hint.card
    app.tap_card(next(card.id for card in app.game.view.hand if card != hinted))
    assert faces.name(app.words, hinted) not in text(app, "status")
