"""The menu's markup. The build writes `bare` into the page, where it works before Python arrives.

`js/form.js` shows the settings in it. It fills in each `data-text` and `data-label`, and hides or
disables what has a `data-when` that does not hold. Until Python is ready, `js/lobby.js` flips each
`data-toggles`, and tells from the stored keys what `Stored` says.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from ronda.cards import as_card
from ui.kit.actions import Action, do, with_value
from ui.kit.frames import NOTHING
from ui.kit.nodes import Node, el
from ui.shell import starting
from ui.shell.dialogs import close
from ui.shell.faces import FRENCH, SPANISH, picture
from ui.shell.feature import Feature, Row, Rows
from ui.shell.language import fixed, words_for
from ui.shell.settings import CHOICES
from ui.shell.tab import Tab

NAME = "setup"
_QUICK_FAN = ("7s", "3h", "7d")
# Any other choice is drawn as a row of pills.
_PLACED_CHOICES = ("rules", "mode", "players", "deck", "language")


class Stored(NamedTuple):
    """What the menu's shape depends on. A `data-when` may name these as it does a setting."""

    returning: bool = False  # there is a match
    saved: bool = False  # the choices have one
    elsewhere: bool = False  # the player was at a table that no choices lead to


class Filling(NamedTuple):
    """What Python adds to the bare menu."""

    rows: Rows = NOTHING
    resume: Action | None = None
    standing: str = ""  # of the chosen match
    rounds: Node | None = None
    scores: Mapping[str, Node] = NOTHING  # by game
    close: Action | None = None
    toggle_help: Action | None = None
    notices: Sequence[Node] = ()
    help: Sequence[Node] = ()


@lru_cache(maxsize=1)
def bare(features: tuple[Feature, ...]) -> Node:
    return surrounded(draw(features, Filling()), can_close=False)


def surrounded(menu: Node, can_close: bool) -> Node:
    """With what dims the table, where a tap closes the menu."""
    return el("div", el("div", id="outside", on=do(close) if can_close else None), menu)


def draw(features: Sequence[Feature], filling: Filling) -> Node:
    rows = [*(feature.in_form() for feature in features), filling.rows]

    def row(name: Row) -> list[Node]:
        return [node for each in rows for node in each.get(name, ())]

    cross = el(
        "button.close",
        id="setup-close",
        data_label="button.close",
        hidden=not filling.close,
        on=filling.close,
    )
    return el(
        "dialog.panel",
        el("div", fixed("h2", "name", id="setup-title", tabindex=-1), cross, id="setup-head"),
        fixed("p.intro", "menu.intro", data_when="returning=false"),
        el("div", *row("top"), id="top-row", data_when="elsewhere=true"),
        el(
            "form",
            _radios(
                "rules", "games", {game: _game(game, filling) for game in CHOICES["rules"].values}
            ),
            *_choices(),
            _going(filling),
            el("div.notice", *filling.notices, id="notice", role="alert", tabindex=-1),
            el("div.row", _SOUND, _help_pill(filling), *row("pills"), id="aids"),
            _help(filling.help),
            el(
                "div",
                el(
                    "div",
                    _languages(),
                    el("div", *row("links"), id="links"),
                    _LOADING,
                    id="last-line",
                ),
                el("div", fixed("p", "error.unkept", id="unkept"), *row("notes"), id="notes"),
                id="setup-foot",
            ),
            id="choices",
            autocomplete="off",
        ),
        id=NAME,
        aria_labelledby="setup-title",
        aria_modal="true",
    )


def _going(filling: Filling) -> Node:
    """The gold button resumes the chosen match, or else starts it."""
    resume = el(
        "button.gold",
        fixed("span", "menu.resume"),
        " ",
        el("span", filling.standing, id="resume-match"),
        id="resume",
        data_when="saved=true",
        on=filling.resume,
    )
    start = fixed("button.gold", "menu.start_{saved}", id="start", on=do(_start))
    return el("div", resume, el("div", filling.rounds, id="match-row"), start, id="going")


@cache
def _choices() -> list[Node]:
    others = (_radios(name, "pills") for name in CHOICES if name not in _PLACED_CHOICES)
    return [
        el("div", _select("mode"), _select("players"), id="company"),
        el("div", *others, _radios("deck", "decks", _decks()), id="details"),
    ]


def _game(name: str, filling: Filling) -> list[Node | None]:
    """The Spanish fan is a picture that the build draws, since the deck arrives with Python."""
    cards = [picture(FRENCH, as_card(card)) for card in _QUICK_FAN] if name == "quick" else []
    return [
        el(f"span.{name}-fan", *cards, aria_hidden="true"),
        fixed("b", f"game.{name}"),
        fixed("small", f"menu.about_{name}"),
        filling.scores.get(name),
    ]


def _decks() -> dict[str, list[Node]]:
    aces = {
        SPANISH: el("span.card.spanish-ace"),
        FRENCH: picture(FRENCH, as_card("1d"), aria_hidden="true"),
    }
    return {deck: [ace, fixed("small", f"menu.deck_{deck}")] for deck, ace in aces.items()}


@cache
def _languages() -> Node:
    def name(language: str) -> list[Node]:
        words = words_for(language)
        return [el("span", words("language.name"), lang=words("language.tag"))]

    names = {language: name(language) for language in CHOICES["language"].values}
    group = _radios("language", "languages", names)
    # Its direction is fixed, or an arrow key would turn round as the language changes.
    return group._replace(attributes=group.attributes | {"dir": "ltr"})


def _radios(
    name: str, style: str, faces: Mapping[str, Iterable[Node | None]] | None = None
) -> Node:
    """Unless `faces` draws them, the values are worded as `NAME.VALUE`, under `NAME.label`."""
    on_change = with_value(partial(_choose, name))

    def option(value: str) -> Node:
        radio = el(
            "input", type="radio", name=name, value=value, id=f"{name}-{value}", on=on_change
        )
        face = faces[value] if faces else [fixed("span", f"{name}.{value}")]
        return el("label", radio, el("span.face", *face))

    return el(
        f"div.radios.{style}",
        *map(option, CHOICES[name].values),
        role="radiogroup",
        data_label=f"{name}.label",
        data_when=_only_when(name),
    )


def _select(name: str) -> Node:
    return el(
        "select",
        *(fixed("option", f"{name}.{value}", value=value) for value in CHOICES[name].values),
        id=name,
        name=name,
        data_label=f"{name}.label",
        data_when=_only_when(name),
        on=with_value(partial(_choose, name)),
    )


def _only_when(name: str) -> str | None:
    return " ".join(f"{other}={value}" for other, value in CHOICES[name].only_when.items()) or None


def _help_pill(filling: Filling) -> Node:
    return fixed(
        "button.pill",
        "menu.help",
        id="help",
        aria_controls="help-text",
        data_toggles="help",
        on=filling.toggle_help,
    )


def _help(pictures: Sequence[Node]) -> Node:
    return el(
        "div",
        fixed("p", "menu.help_{rules}"),
        fixed("p", "menu.help_quick_end", data_when="rules=quick"),
        el("div", *pictures, id="help-pictures"),
        fixed("p", "menu.help_cafe"),
        id="help-text",
        data_when="help=true",
    )


def _choose(name: str, tab: Tab, value: str) -> None:
    tab.choose(**{name: value})


def _toggle_sound(tab: Tab) -> None:
    tab.choose(sound=not tab.settings.sound)


def _start(tab: Tab) -> None:
    starting.start(tab, tab.settings)


_SOUND = fixed(
    "button.pill",
    "menu.sound_{sound}",
    id="sound",
    data_toggles="sound",
    on=do(_toggle_sound),
)
_LOADING = el(
    "div",
    el("progress", id="progress", value=0, aria_labelledby="loading-text"),
    fixed("p", "menu.loading_{queued}", id="loading-text", role="status"),
    id="loading",
)
