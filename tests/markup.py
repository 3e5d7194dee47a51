"""Checks a screen as markup, so that a misspelt name or a dead button fails a test."""

import re
from pathlib import Path

from tabs import nodes
from ui.kit.nodes import FIELDS, by_id
from ui.shell.language import TERMS

PAGE = (Path(__file__).parents[1] / "scripts/sitebuild/page.html").read_text("utf-8")
PAGE_IDS = set(re.findall(r' id="([\w-]+)"', PAGE))
TAGS = {
    *("dialog", "div", "header", "section", "p", "h1", "h2", "h3", "ol", "ul", "li"),
    *("b", "bdi", "br", "em", "i", "small", "span", "strong", "u"),
    *("button", "form", "input", "label", "option", "progress", "select", "textarea"),
    *("svg", "path", "use", "circle", "text", "rect", "g", "line", "polyline", "polygon"),
    *("table", "thead", "tbody", "tfoot", "tr", "th", "td"),
}
REFERENCES = ("aria-labelledby", "aria-describedby", "aria-controls")
# The values that each attribute may have. Any other `data-` attribute may have any.
ATTRIBUTES = {
    **dict.fromkeys(["data-card", "data-last", "data-taken", "data-option"], r"\d+[shdc]"),
    **dict.fromkeys(["data-rank", "data-round", "data-verdict", "data-unseen"], r"\d+"),
    **dict.fromkeys(["data-held", "maxlength", "min", "max", "rows"], r"\d+"),
    **dict.fromkeys(["data-term", "data-word"], "|".join(TERMS)),
    **dict.fromkeys(["class", "d", "title", "name", "placeholder"], ".+"),
    **dict.fromkeys(["aria-label", "aria-valuetext"], ".+"),
    **dict.fromkeys(["aria-hidden", "aria-disabled", "aria-modal"], "true"),
    **dict.fromkeys(["aria-pressed", "aria-expanded"], "true|false"),
    **dict.fromkeys(["hidden", "open", "readonly"], ""),
    **dict.fromkeys(["id", *REFERENCES], r"[a-z][a-z\d-]*"),
    **dict.fromkeys(["x", "y", "cx", "cy", "r", "width", "height", "preserveAspectRatio"], ".+"),
    "aria-current": "step|true",
    "aria-haspopup": "dialog",
    "aria-live": "polite",
    "autocomplete": "nickname|off",
    "data-match": "solo|local|challenge",
    "data-beat": "play|calls|sweep",
    "data-outcome": "right|wrong",
    "data-worth": r"0|-[\d.]+",
    "dir": "ltr|rtl|auto",
    "href": r"#(card|sign)-\w+",
    "lang": "[a-z]{2}(-[A-Z]{2})?",
    "role": "img|group|radiogroup|status|alert|alertdialog",
    "spellcheck": "false",
    "tabindex": "0|-1",
    "type": "button|file|radio|range|text",
    "value": ".*",
    "scope": "row|col",
    "viewBox": r"[-\d. ]+",
}
PATTERNS = {name: re.compile(pattern) for name, pattern in ATTRIBUTES.items()}


def check_markup(screen):
    assert set(screen.layers) <= PAGE_IDS
    drawn = list(nodes(screen.layers.values()))
    ids = [*PAGE_IDS, *(node.id for node in drawn if node.id)]
    assert len(set(ids)) == len(ids), [name for name in ids if ids.count(name) > 1]
    for node in drawn:
        _check_node(node, ids)

    front = list(nodes([screen.frame.node]))
    reachable = by_id([screen.frame.node])
    for node in front:
        assert not node.on or node.id in reachable, f"no press reaches {node}"
        is_dead = node.tag == "button" and not node.on and "hidden" not in node.attributes
        # The styles hide Resume while there is nothing to resume.
        assert not is_dead or node.id == "resume", f"{node.id} does nothing"

    focused = screen.live[screen.frame.focus]
    assert focused.tag in ("button", "textarea", *FIELDS) or "tabindex" in focused.attributes
    assert not screen.frame.in_view or screen.frame.in_view[0] in ids


def _check_node(node, ids):
    assert node.tag in TAGS
    for name, value in node.attributes.items():
        if name in PATTERNS:
            assert PATTERNS[name].fullmatch(value), (name, value)
        else:
            assert name.startswith("data-"), name
        assert name not in REFERENCES or value in ids, (name, value)
