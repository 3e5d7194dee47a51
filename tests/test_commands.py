import re
import socket
from functools import partial

import pytest

from ronda import bot
from ronda.arena import Pair, estimate, play_pair
from ronda.cli import main, serve
from setups import classic, classic_after, play, quick


@pytest.fixture
def replay(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "match.json").write_text(text, "utf-8-sig")
        return main(["replay", str(tmp_path / "match.json"), *options]), *capsys.readouterr()

    return run


def test_replay_tells_a_round_play_by_play(replay):
    match = quick("5s 1s 2s", "3s 4s 7s", table="5h 5d 7h 12c")
    play(match, "5s 3s 1s 4s 2s 7s")
    code, out, _ = replay(match.to_json())
    assert code == 0
    assert "1. Player 1 plays 5s and takes 5h 5d\n     2. Player 2 drops 3s" in out
    assert "Player 1 wins the round: cards 8-2" in out


def test_replay_reviews_a_classic_round_when_asked(replay):
    match = classic("1s 5s 2s", "5d 4s 3s", table="5h 6h 7h 10h")
    play(match, "1s 5d")
    assert "better" not in replay(match.to_json())[1]
    assert "move 1: Player 1 played 1s; 5s was better by" in replay(match.to_json(), "--review")[1]


def test_replay_explains_every_point(replay):
    match = classic_after(36, seed=4)
    told = re.findall(r"\+(\d+)", replay(match.to_json())[1])
    assert sum(map(int, told)) == sum(match.view(0).points)


def test_replay_names_the_file_and_the_fault(replay, capsys):
    code, out, err = replay('{"version": 3}')
    assert (code, out) == (1, "")
    assert "match.json: the record has version 3" in err
    assert main(["replay", "no-such-file.json"]) == 1
    assert "no-such-file.json" in capsys.readouterr().err


def test_the_arena_prints_share_and_margin_with_intervals_and_repeats_itself(capsys):
    outputs = []
    for _ in range(2):
        assert main(["arena", "counter", "greedy", "--pairs", "8", "--seed", "3"]) == 0
        outputs.append(capsys.readouterr())
    assert outputs[0] == outputs[1]
    assert re.search(r"won +[\d.]+% \+/- [\d.]+ .*\n.*margin +[-+][\d.]+ \+/-", outputs[0].out)
    assert "8/8" in outputs[0].err


def test_a_bot_is_level_with_itself_over_both_seats():
    greedy = partial(bot, "greedy")
    expert = partial(bot, "expert")
    assert (
        play_pair(expert, expert, [1, 2, 3]) == play_pair(greedy, greedy, [1, 2, 2]) == Pair(0.5, 0)
    )


def test_the_interval_is_1_96_standard_errors():
    assert estimate([0, 1, 0, 1]) == pytest.approx((0.5, 1.96 * (1 / 12) ** 0.5))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("arena expert oracle", "invalid choice"), ("arena expert greedy --pairs 0", "from 1 to")],
)
def test_bad_arguments_name_their_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        main(arguments.split())
    assert cause in capsys.readouterr().err


def test_a_port_in_use_is_explained(tmp_path):
    (tmp_path / "index.html").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(OSError, match="--port"):
        serve.serve(tmp_path, taken.getsockname()[1], open_browser=False)
