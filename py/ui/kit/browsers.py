"""How browsers differ in keeping what a page stores. Only their names tell."""

from typing import NamedTuple


class Browser(NamedTuple):
    user_agent: str = ""
    on_home_screen: bool = False

    @property
    def erases_after_a_week(self) -> bool:
        """Safari does, and so every browser on an iPhone. Chrome also calls itself WebKit."""
        is_webkit = "AppleWebKit/" in self.user_agent and "Chrome/" not in self.user_agent
        return is_webkit and not self.on_home_screen

    @property
    def asks_before_keeping(self) -> bool:
        return "Firefox/" in self.user_agent
