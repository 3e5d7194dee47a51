"""Everything that the page shows, as a function of the app."""

from typing import NamedTuple

from ronda import link
from ui.app import App
from ui.board import Regions, board, empty_board
from ui.narration import complaint
from ui.nodes import Child


class Screen(NamedTuple):
    regions: Regions  # contents, by element id
    shown: dict[str, bool]  # by element id
    focus: str  # a selector for where the player acts next


def screen(app: App) -> Screen:
    game = app.game if app.seated else None
    words = app.words
    regions = (
        board(game, words, bool(app.address), app.warns_unsaved) if game else empty_board(words)
    )
    shown = {"new-round": bool(game and game.over)}
    if app.dialog == "setup":
        regions["notice"] = _notice(app)
        shown |= {
            "resume": app.game is not None,
            "invitation": app.invitation is not None,
            "setup-close": app.can_close,
            "help-text": app.help_open,
            "download": bool(app.game and app.game.finished_rounds),
            "download-kept": bool(app.saves.kept()),
        }
    if app.dialog == "invite":
        regions["invite-notice"] = _notice(app)
    if app.dialog == "sharing":
        regions["link"] = [shared_link(app)]
        regions["copied"] = words.rich("share.copied") if app.link_copied else []
    if app.replay:
        from ui.replay_view import replay_regions  # noqa: PLC0415 - not needed at start-up

        regions |= replay_regions(app.replay, words)
    else:
        regions |= {"replay-position": []}
    focus = "#new-round" if shown["new-round"] else "#hand button"
    return Screen(regions, shown, focus)


def shared_link(app: App) -> str:
    return app.address + link.to_fragment(app.game.finished_rounds[-1]) if app.game else ""


def _notice(app: App) -> list[Child]:
    if app.notice is None:
        return app.words.rich("notice.loading") if app.loading else []
    key, error = app.notice
    return complaint(app.words, key, error) if error else app.words.rich(key)
