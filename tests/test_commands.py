import io
import os
import re
import signal
import socket
import subprocess
import sys
from functools import partial

import pytest

from ronda import Match, bot
from ronda.arena import estimate, play_pair, play_pairs
from ronda.cli import main, serve
from setups import classic, classic_after, play, quick
from sitebuild.tools import ROOT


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
    assert play_pair(expert, expert, [1, 2, 3])[:2] == (0.5, 0)
    assert play_pair(greedy, greedy, [1, 2, 2])[:2] == (0.5, 0)


def test_the_interval_is_1_96_standard_errors():
    assert estimate([0, 1, 0, 1]) == pytest.approx((0.5, 1.96 * (1 / 12) ** 0.5))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("arena expert oracle", "invalid choice: 'oracle' (choose first-match, greedy"),
        ("arena expert greedy --pairs 0", "from 1 to 1000000"),
        ("arena expert greedy --pairs 1000001", "from 1 to 1000000"),
        ("arena expert greedy --pairs 1.5", "'1.5' is not a whole number"),
        ("arena expert greedy --worst mybot.py", "would be overwritten"),
        ("arena expert greedy --worst no/such/folder.json", "a folder that exists"),
        ("arena expert greedy --worst .", "must be a file"),
        ("--port 65536", "from 0 to 65535"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        main(arguments.split())
    assert cause in capsys.readouterr().err


def test_a_port_in_use_is_explained(tmp_path):
    (tmp_path / "index.html").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(OSError, match="--port"):
        serve.serve(tmp_path, taken.getsockname()[1], open_browser=False)


def command(*arguments, variables=(), **options):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")} | dict(variables)
    environment.pop("PYTHONUNBUFFERED", None)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(
        [sys.executable, "-m", "ronda", *arguments], env=environment, **pipes | options
    )


def test_replay_reads_standard_input(replay, monkeypatch, capsys):
    def piped(text):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode("utf-16"))))
        return main(["replay", "-"]), *capsys.readouterr()

    text = classic_after(40, seed=1).to_json()
    assert piped(text) == replay(text)
    assert piped("")[2].startswith("ronda: standard input: the record is not JSON")


def test_one_pair_is_singular_and_has_no_interval(capsys):
    assert main(["arena", "expert", "expert", "--pairs", "1"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "expert against expert: 1 pair of rounds, seed 0",
        "rounds won     50.0% (one pair gives no interval)",
        "points margin  +0.00 a round (one pair gives no interval)",
    ]


def test_worst_writes_the_round_that_the_first_bot_lost_by_most(tmp_path, capsys):
    lost = tmp_path / "lost.json"
    assert main(["arena", "greedy", "counter", "--pairs", "12", "--worst", str(lost)]) == 0
    told = re.search(r"lost by (\d+) points as Player (\d), in .*lost", capsys.readouterr().out)
    points, seat = Match.from_json(lost.read_text()).view(0).points, int(told[2]) - 1
    pairs = list(play_pairs(partial(bot, "greedy"), partial(bot, "counter"), 12, 0))
    margins = [m for p in pairs for m in (p.worst.margin, 2 * p.margin - p.worst.margin)]
    assert points[seat] - points[1 - seat] == -int(told[1]) == min(margins)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes")
@pytest.mark.parametrize("plays", [1, 1000])
def test_a_closed_pipe_is_no_error(tmp_path, plays):
    (tmp_path / "match.json").write_text(classic_after(plays, seed=1).to_json())
    reading, writing = os.pipe()
    os.close(reading)
    with command("replay", tmp_path / "match.json", stdout=writing) as process:
        os.close(writing)
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_stops_the_arena_quietly_even_in_a_bot_that_hangs(tmp_path):
    source = "import os, time\ndef choose(view):\n    os.write(2, b'!')\n    time.sleep(600)"
    (tmp_path / "slow.py").write_text(source)
    as_in_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"start_new_session": True, "preexec_fn": as_in_a_terminal}
    with command("arena", tmp_path / "slow.py", "greedy", **options) as process:
        process.stderr.read(1)
        os.killpg(process.pid, signal.SIGINT)
        assert (process.stderr.read().strip(b"!"), process.wait()) == (b"", 130)


@pytest.mark.slow
def test_a_console_without_arabic_still_gets_the_result(tmp_path):
    source = "def choose(view):\n    print('ورقة')\n    return view.hand[0]"
    (tmp_path / "بوت.py").write_text(source, "utf-8-sig")
    arguments = ("arena", tmp_path / "بوت.py", "greedy", "--pairs", "1")
    process = command(*arguments, variables={"PYTHONIOENCODING": "cp1252"})
    out, _ = process.communicate()
    assert (process.returncode, len(out.splitlines())) == (0, 3)
