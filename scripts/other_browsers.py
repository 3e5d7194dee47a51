"""Build the site, and play its main flows in Firefox and WebKit. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys

from sitebuild import tools

# Each program, by any of its names, and where to get it.
PROGRAMS = {
    ("firefox-esr", "firefox"): "Debian's firefox-esr",
    ("geckodriver",): "conda-forge's geckodriver, or Mozilla's",
    ("WebKitWebDriver",): "Debian's webkit2gtk-driver",
    ("xvfb-run",): "Debian's xvfb and xauth",
}


def main() -> int:
    lacking = [source for names, source in PROGRAMS.items() if not any(map(shutil.which, names))]
    if lacking:
        sys.exit(f"other_browsers: install and put on PATH: {'; '.join(lacking)}")
    try:
        python = tools.virtual_environment("test", "engines")
        tools.run(python, "scripts/build_site.py")
    except tools.BuildError as error:
        sys.exit(f"other_browsers: {error}")
    pytest = [str(python), "-m", "pytest", "tests/engines/flows.py", *sys.argv[1:]]
    # Selenium must use the drivers on PATH, and fetch none.
    environment = os.environ | {"SE_OFFLINE": "true"}
    return subprocess.run(["xvfb-run", "-a", *pytest], cwd=tools.ROOT, env=environment).returncode


if __name__ == "__main__":
    sys.exit(main())
