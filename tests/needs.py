"""What to tell someone who runs pytest without the other test tools."""

import sys

INSTALL = 'pip install -e ".[test]"'


def stop_for_lack_of(tool):
    sys.exit(
        f"The tests need {tool}, which is not installed. In the project's folder, run: {INSTALL}"
    )
