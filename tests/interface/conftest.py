import pytest

from markup import check_markup
from tabs import Player


@pytest.fixture(autouse=True)
def every_screen_is_checked(monkeypatch):
    monkeypatch.setattr(Player, "checks", (check_markup,))
