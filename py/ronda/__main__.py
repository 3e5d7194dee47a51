import os
import sys

if __name__ == "__main__":
    # `python -m` looks in the current folder first, where a bot may have its own statistics.py.
    if sys.path[0] == os.getcwd():  # noqa: PTH109 - nothing may be imported yet
        sys.path.append(sys.path.pop(0))

    from ronda.cli.main import main

    sys.exit(main())
