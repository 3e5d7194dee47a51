import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from sitebuild import parts
from sitebuild.tools import ROOT


def test_the_wheel_serves_a_playable_game_from_any_folder(visit, built, tmp_path, monkeypatch):
    monkeypatch.setattr(parts, "build", lambda _: built)
    monkeypatch.setattr(sys, "path", [*sys.path])
    (path,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(path) as wheel:
        wheel.extractall(tmp_path)
    command = [sys.executable, "-E", "-S", "-m", "ronda", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            visitor = visit()
            visitor.url = server.stdout.readline().split()[3]
            visitor.open().start(mode="local")
            visitor.play_card()
        finally:
            server.terminate()
    assert visitor.match().view(0).hand_sizes == (2, 3)
