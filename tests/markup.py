"""Checks a screen against the page that it is drawn on, so that a misspelt name fails a test."""

import re

from sitebuild.tools import ROOT
from ui.kit.nodes import Node
from ui.shell.language import TERMS

PAGE = (ROOT / "scripts/sitebuild/page.html").read_text("utf-8")
STYLES = "".join(path.read_text("utf-8") for path in ROOT.glob("css/*.css"))
PAGE_IDS = set(re.findall(r' id="([\w-]+)"', PAGE))
PAGE_CONTROLS = set(re.findall(r' id="([\w-]+)"[^>]* data-on', PAGE))
CLASSES = set(re.findall(r"\.([a-z][\w-]*)", STYLES))
TAGS = "b bdi button dialog div em h2 h3 input label li ol p path section"
TAGS += " span strong svg textarea ul use"
ANY = ".+"
ATTRIBUTES = {
    **dict.fromkeys(re.findall(r"\[(data-[\w-]+)", STYLES), ".*"),
    **dict.fromkeys(["data-card", "data-last", "data-taken", "data-option"], r"\d+[shdc]"),
    **dict.fromkeys(["data-rank", "data-round", "data-verdict", "data-unseen"], r"\d+"),
    **dict.fromkeys(["class", "d", "title", "aria-label", "placeholder"], ANY),
    **dict.fromkeys(["aria-hidden", "aria-disabled"], "true"),
    **dict.fromkeys(["id", "aria-labelledby", "aria-describedby"], r"[a-z][a-z\d-]*"),
    "data-match": "solo|local|challenge",
    "aria-current": "step",
    "aria-haspopup": "dialog",
    "aria-live": "polite",
    "aria-pressed": "true|false",
    "data-guard": "spot|aside|secret|text",
    "data-no-stops": "",
    "data-on": "",
    "data-outcome": "right|wrong",
    **dict.fromkeys(["data-term", "data-word"], "|".join(TERMS)),
    "type": "button",
    "hidden": "",
    "href": r"#(card|sign)-\w+",
    "data-worth": r"0|-[\d.]+",
    "dir": "ltr|auto",
    "autocomplete": "nickname",
    "maxlength": r"\d+",
    "value": ".*",
    "lang": "[a-z]{2}(-[A-Z]{2})?",
    "role": "img|group|status|alertdialog",
    "spellcheck": "false",
    "tabindex": "0|-1",
    "viewBox": "0 0 100 100",
}


def nodes(children):
    for child in children:
        if isinstance(child, Node):
            yield child
            yield from nodes(child.children)


def check_markup(screen):
    assert {*screen.frame.regions, *screen.frame.marks} <= PAGE_IDS
    drawn = list(nodes(child for region in screen.frame.regions.values() for child in region))
    named = [node.attributes["id"] for node in drawn if "id" in node.attributes]
    ids = {*named, *PAGE_IDS}
    assert len(ids) == len(named) + len(PAGE_IDS)
    assert {*screen.live, screen.dialog or "game", (screen.frame.in_view or ["game"])[0]} <= ids
    controls = {name for name, node in screen.live.items() if node.on}
    assert controls - set(named) <= PAGE_CONTROLS
    for node in drawn:
        assert node.tag in TAGS.split()
        assert set(node.attributes.get("class", "").split()) <= CLASSES, node.attributes
        for name, value in node.attributes.items():
            assert re.fullmatch(ATTRIBUTES[name], value), (name, value)
            assert value in ids or not name.endswith("by")
        assert node.on or node.tag != "button" or "hidden" in node.attributes
    focused = screen.live[screen.frame.focus]
    assert (
        screen.frame.focus in PAGE_IDS
        or focused.tag == "button"
        or "tabindex" in focused.attributes
    )
