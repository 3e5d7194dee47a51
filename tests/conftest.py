import random

import pytest

from needs import stop_for_lack_of

try:
    from hypothesis import HealthCheck, settings
except ModuleNotFoundError as missing:
    stop_for_lack_of(missing.name)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """A folder's conftest.py may stop for lack of a tool, which pytest would report as a crash."""
    try:
        return (yield)
    except SystemExit as stop:
        raise pytest.UsageError(stop.code) from None


@pytest.fixture(autouse=True)
def same_luck_in_every_run(request, monkeypatch):
    """A match or a bot that is given no seed takes one from the test's name."""
    luck, seed = random.Random(request.node.nodeid), random.Random.seed

    def seed_from_luck(self, given=None, version=2):
        seed(self, luck.getrandbits(64) if given is None else given, version)

    monkeypatch.setattr(random.Random, "seed", seed_from_luck)
    monkeypatch.setattr(random.SystemRandom, "getrandbits", lambda _, bits: luck.getrandbits(bits))
