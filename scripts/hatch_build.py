"""Puts the built site into the wheel, so that an installed `ronda` can serve it."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path[:0] = [f"{self.root}/py", f"{self.root}/scripts"]
        from sitebuild import parts, site  # noqa: PLC0415 - needs the path above

        self._scratch = tempfile.TemporaryDirectory()
        folder = Path(self._scratch.name) / "site"
        built = parts.build(Path(sys.executable))
        site.write_site(built, folder, site.public_url_from_environment())
        build_data["force_include"][str(folder)] = "ronda/site"
