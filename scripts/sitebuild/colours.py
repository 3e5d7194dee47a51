"""The game's colours, which style.css names."""

import re

from sitebuild.tools import ROOT


def colours() -> dict[str, str]:
    """Each named value in style.css, by its name without the dashes: `{"gold": "#f0cb68"}`."""
    sheet = (ROOT / "style.css").read_text("utf-8")
    without_comments = re.sub(r"/\*.*?\*/", "", sheet, flags=re.DOTALL)
    named = re.findall(r"--([\w-]+)\s*:([^;}]+)", without_comments)
    return {name: value.strip() for name, value in named}
