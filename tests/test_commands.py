import errno
import io
import os
import re
import signal
import socket
import sys
import threading
import urllib.request
from contextlib import redirect_stdout
from functools import partial
from types import SimpleNamespace

import pytest

from commands import command, outcome
from ronda import Match, bot
from ronda.arena import Pair, Result, estimate, play_pair, play_pairs
from ronda.cli import arena, serve
from ronda.cli.main import main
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
    code, out, err = replay('{"version": 3, "rules": "quick"}')
    assert (code, out) == (1, "")
    assert "match.json: the record has version 3" in err
    assert main(["replay", "no-such-file.json"]) == 1
    assert "no-such-file.json" in capsys.readouterr().err


def test_a_bot_is_level_with_itself_over_both_seats():
    greedy = partial(bot, "greedy")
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
        ("arena expert greedy --jobs 0", "from 1 to 1024"),
        ("arena expert greedy --timeout 0", "'0' is not a number of seconds above 0"),
        ("arena expert greedy --timeout nan", "not a number of seconds"),
        ("arena expert greedy --timeout 1e99", "up to 1000000"),
        ("arena expert greedy --timeout 5s", "not a number of seconds"),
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


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-in is Linux's")
def test_a_port_in_use_is_noticed_on_windows(tmp_path, monkeypatch):
    # Windows' SO_REUSEADDR is Linux's SO_REUSEPORT: it shares a port that is being listened on.
    monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(serve.ThreadingHTTPServer, "serve_forever", lambda _: None)
    test_a_port_in_use_is_explained(tmp_path)


@pytest.mark.parametrize(("name", "told"), [(None, ""), ("a?.json", "ronda: a?.json: Invalid\n")])
def test_a_closed_pipe_is_no_error_on_windows(replay, monkeypatch, tmp_path, name, told):
    def refuse(*_):
        raise OSError(errno.EINVAL, "Invalid", name)

    with (tmp_path / "out").open("w") as out, monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys, "stdout", SimpleNamespace(write=refuse, fileno=out.fileno))
        assert replay(Match().to_json()) == (bool(told), "", told)


def test_replay_reads_standard_input(replay, monkeypatch, capsys):
    def piped(text):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode("utf-16"))))
        return main(["replay", "-"]), *capsys.readouterr()

    text = classic_after(40, seed=1).to_json()
    assert piped(text) == replay(text)
    assert piped("")[2].startswith("ronda: standard input: this is not a Ronda record")


@pytest.fixture
def one_core(monkeypatch):
    """The arena without its workers, which take time to start."""
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    monkeypatch.setattr("ronda.arena.interleaved", lambda tasks: tasks[0]())


def test_one_pair_is_singular_and_has_no_interval(one_core, capsys):
    assert main(["arena", "expert", "expert", "--pairs", "1"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "expert against expert: 1 pair of rounds, seed 0",
        "rounds won     50.0% (one pair gives no interval)",
        "points margin  +0.00 a round (one pair gives no interval)",
    ]


def test_worst_writes_the_round_that_the_first_bot_lost_by_most(one_core, tmp_path, capsys):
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
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes")
@pytest.mark.parametrize("closed", [["stdout"], ["stdout", "stderr"]])
def test_the_worst_round_is_written_though_the_pipe_has_closed(one_core, tmp_path, closed):
    arguments = ("arena", "greedy", "first-match", "--pairs", "4", "--jobs", "1", "--worst")
    main([*arguments, str(tmp_path / "expected.json")])
    reading, writing = os.pipe()
    os.close(reading)
    # Unbuffered, standard output fails at its first line and not at its last flush.
    variables = {"PYTHONUNBUFFERED": "1"} if closed == ["stdout"] else {}
    pipes = dict.fromkeys(closed, writing)
    ended = outcome(command(*arguments, tmp_path / "lost.json", variables=variables, **pipes))
    os.close(writing)
    assert (tmp_path / "lost.json").read_text() == (tmp_path / "expected.json").read_text()
    assert ended.returncode == 0


def test_a_record_that_cannot_be_written_is_refused_before_the_run(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(arena, "play_pairs", lambda *_: pytest.fail("the run began"))
    too_long = tmp_path / ("x" * 300)  # a lack of rights would not stop root
    assert main(["arena", "greedy", "greedy", "--worst", str(too_long)]) == 1
    assert capsys.readouterr().err.startswith(f"ronda: {too_long}: ")


def test_the_figures_are_told_though_the_record_fails_at_the_end(one_core, monkeypatch, tmp_path):
    def fill_the_disk(*_):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr("pathlib.Path.write_text", fill_the_disk)
    with redirect_stdout(io.StringIO()) as out:
        code = main(["arena", "greedy", "greedy", "--pairs", "1", "--worst", str(tmp_path / "a")])
    assert (code, len(out.getvalue().splitlines())) == (1, 3)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes")
def test_a_named_pipe_is_not_opened_before_the_run(monkeypatch, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    monkeypatch.setattr("pathlib.Path.open", lambda *_: pytest.fail("its reader would stop"))
    monkeypatch.setattr(arena, "play_pairs", lambda *_: signal.default_int_handler(2, None))
    assert main(["arena", "greedy", "greedy", "--worst", str(tmp_path / "pipe")]) == 130


def test_a_stopped_run_leaves_the_records_file_as_it_was(monkeypatch, tmp_path):
    monkeypatch.setattr(arena, "play_pairs", lambda *_: signal.default_int_handler(2, None))
    (tmp_path / "old.json").write_text("an earlier record")
    for name in ("old.json", "new.json"):
        assert main(["arena", "greedy", "greedy", "--worst", str(tmp_path / name)]) == 130
    assert [file.read_text() for file in tmp_path.iterdir()] == ["an earlier record"]


def test_a_pair_is_one_deck_from_both_seats_as_the_first_bot_fared():
    first, second = partial(bot, "greedy"), partial(bot, "first-match")
    rounds = []
    for seat in (0, 1):
        match, bots = Match("classic", seed=5), {seat: first(6), 1 - seat: second(7)}
        while match.turn is not None:
            match.play(bots[match.turn].choose(match.view(match.turn)))
        view = match.view(seat)
        margins = (each[seat] - each[1 - seat] for each in (view.points, view.captured))
        rounds.append(Result(*margins, seat, match.to_json()))
    share = sum(each[:2] > (0, 0) for each in rounds) / 2
    margin = (rounds[0].margin + rounds[1].margin) / 2
    assert play_pair(first, second, [5, 6, 7]) == (share, margin, min(rounds))


@pytest.mark.parametrize(
    ("margins", "told"),
    [
        ((-1, 2), "lost by 1 point"),
        ((0, -2), "lost on cards"),
        ((0, 0), "none was lost; the closest was"),
        ((1, -2), "none was lost; the closest was"),
    ],
)
def test_the_arenas_report(monkeypatch, tmp_path, capsys, margins, told):
    pairs = [Pair(1, 3, Result(2, 0, 0, "best")), Pair(0.5, 2, Result(*margins, 1, "worst"))] * 30
    monkeypatch.setattr(arena, "play_pairs", lambda *_: iter(pairs))
    arena.compare([("a", None), ("b", None)], 60, 7, tmp_path / "lost.json")
    out, err = capsys.readouterr()
    assert out.splitlines() == [
        "a against b: 60 pairs of rounds, seed 7",
        "rounds won     75.0% +/- 6.4 (95% interval)",
        "points margin  +2.50 +/- 0.13 a round (95% interval)",
        f"worst round    {told} as Player 2, in {tmp_path / 'lost.json'}",
    ]
    assert (tmp_path / "lost.json").read_text() == "worst"
    bars = (f"\r[{'#' * n}{'.' * (30 - n)}] {2 * n}/60" for n in range(1, 31))
    assert err == "".join(bars) + "\n"


def test_the_arena_plays_500_pairs_unless_told_and_its_seed_picks_the_decks(one_core, monkeypatch):
    greedy = partial(bot, "greedy")
    one, again, other = (list(play_pairs(greedy, greedy, 2, seed)) for seed in (1, 1, 2))
    assert one == again != other
    assert one[0] != one[1]
    asked = []
    monkeypatch.setattr(arena, "compare", lambda *arguments: asked.append(arguments[1:]))
    main(["arena", "greedy", "greedy"])
    main(["arena", "greedy", "greedy", "--seed", "-3", "--pairs", "1000000"])
    assert asked == [(500, 0, None, None), (1_000_000, -3, None, None)]


def test_a_missing_bot_file_gets_one_message(capsys):
    assert main(["arena", "no-such-bot.py", "greedy"]) == 1
    assert capsys.readouterr() == ("", "ronda: no-such-bot.py: No such file or directory\n")


def test_replay_tells_hands_calls_and_bonuses_and_where_the_record_stops(replay):
    match = classic("5s 1s 1h", "5d 4s 3s", table="6h 7h 10h 11h", then="2s 2h 2d 4h 6s 12s")
    play(match, "5s 5d 1s 4s 1h 3s")
    assert (
        replay(match.to_json())[1]
        == """\
Classic Ronda, 2 players

Round 1
  Deal 1, table: 6h 7h 10h 11h
    Player 1 holds 5s 1s 1h and calls Ronda
    Player 2 holds 5d 4s 3s
     1. Player 1 drops 5s
     2. Player 2 plays 5d and takes 5s 6h 7h 10h 11h, Este +1, Mesa +1
     3. Player 1 drops 1s
     4. Player 2 drops 4s
     5. Player 1 plays 1h and takes 1s
     6. Player 2 drops 3s
    Player 1's Ronda of rank 1 scores +1
  Deal 2, table: 3s 4s
    Player 1 holds 2s 2h 2d and calls Tringla
    Player 2 holds 4h 6s 12s
  Unfinished: Player 1 is to play

Rounds won: 0-0
"""
    )


def test_replay_tells_each_rounds_end(replay):
    match = classic_after(72, seed=4)
    out, view = replay(match.to_json())[1], match.view(0)
    (points, other_points), (cards, other_cards) = view.points, view.captured
    assert "\nRound 2\n" in out
    assert re.search(r"\n  Player \d gets the rest of the table: \d+[shdc]", out)
    assert f"'s {max(view.captured)} cards score +{max(view.captured) - 20}\n" in out
    assert out.endswith(
        f" wins the round: points {points}-{other_points}, cards {cards}-{other_cards}\n"
        f"\nRounds won: {view.wins[0]}-{view.wins[1]}\n"
    )


def test_only_classic_has_a_review(replay):
    text = Match().to_json()
    assert replay(text, "--review")[1] == replay(text)[1] + "Only Classic has a review.\n"
    text = Match("classic").to_json()
    assert "\n  Review: no costly choice\n" in replay(text, "--review")[1]
    assert "Only Classic" not in replay(text, "--review")[1]


def test_ronda_alone_serves_the_site_on_this_computer_and_opens_it(tmp_path, monkeypatch, capsys):
    (tmp_path / "index.html").write_text("the game")
    (tmp_path / "python.wasm").touch()
    opened, fetched = [], []
    browser_opened = threading.Event()

    def visit(server):
        host, port = server.server_address
        assert host == "127.0.0.1"
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for name in ("", "python.wasm"):
            threading.Thread(target=server.handle_request, daemon=True).start()
            with direct.open(f"http://127.0.0.1:{port}/{name}", timeout=20) as response:
                fetched.append((response.headers["Content-Type"], response.read()))
        raise KeyboardInterrupt

    monkeypatch.setattr(serve, "INSTALLED_SITE", tmp_path)
    monkeypatch.setattr(serve.ThreadingHTTPServer, "serve_forever", visit)
    monkeypatch.setattr("webbrowser.open", lambda to: (opened.append(to), browser_opened.set()))
    assert main(["--port", "0", "--no-browser"]) == main(["--port", "0"]) == 0
    assert browser_opened.wait(20)
    out, err = capsys.readouterr()
    assert (opened, err) == (re.findall(r"Ronda is at (http://127.0.0.1:\d+/) ", out)[1:], "")
    assert fetched == [("text/html", b"the game"), ("application/wasm", b"")] * 2


def test_the_default_port_never_varies(monkeypatch):
    ports = []
    monkeypatch.setattr(serve, "serve", lambda site, port, open_browser: ports.append(port))
    main([])
    assert ports == [7663]


def test_an_install_without_a_site_says_how_to_build_one(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(serve, "INSTALLED_SITE", tmp_path)
    assert main(["--port", "0"]) == 1
    assert "no built site; run: python scripts/build_site.py" in capsys.readouterr().err


def test_ctrl_c_ends_a_command_with_130(monkeypatch):
    monkeypatch.setattr(arena, "compare", lambda *_: signal.default_int_handler(2, None))
    assert main(["arena", "greedy", "greedy"]) == 130


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (
            "-h",
            [
                "usage: ronda [-h] [--port N]",
                "serve the game",
                "default 7663",
                "only print",
                "play by play",
                "measure one bot",
            ],
        ),
        ("replay -h", ["[--review] FILE", "- for standard input", "the costliest choices"]),
        (
            "arena -h",
            [
                "[--pairs N] [--seed N] [--worst FILE] [--jobs N] [--timeout SECONDS] BOT BOT",
                "FILE.py that defines",
                "(default 500)",
                "default 0",
                "lost by most",
                "breakpoint()",
                "(default 60, or no limit with --jobs 1)",
            ],
        ),
    ],
)
def test_help_explains_each_option(arguments, told, capsys):
    with pytest.raises(SystemExit):
        main(arguments.split())
    out = " ".join(capsys.readouterr().out.split())
    assert [part for part in told if part not in out] == []
