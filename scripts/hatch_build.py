"""Fills the wheel with the package's sources, and with the site for `ronda` to serve."""

import os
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
        from sitebuild import parts, sources  # noqa: PLC0415 - needs the path above

        for name in sources.names():
            if name.startswith("py/ronda/"):
                build_data["force_include"][name] = name.removeprefix("py/")
        if os.environ.get(parts.WITHOUT_SITE):
            return
        from sitebuild import site  # noqa: PLC0415 - imports the whole game

        self._scratch = tempfile.TemporaryDirectory()
        folder = Path(self._scratch.name) / "site"
        built = parts.build(Path(sys.executable))
        site.write_site(built, folder, site.public_url_from_environment())
        build_data["force_include"][str(folder)] = "ronda/site"
