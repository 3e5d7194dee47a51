"""Build dist/: the site, and dist/ronda.html, the whole game in one file."""

import argparse
import sys
import threading
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "py"))

from sitebuild import parts, sources, tools

DIST = tools.ROOT / "dist"


def main() -> None:
    # These import the game, so they come after the check of its sources.
    from ronda.cli.main import add_server_options  # noqa: PLC0415
    from sitebuild import site  # noqa: PLC0415

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--serve",
        action="store_true",
        help="then serve the game, open it, and build it again whenever a source file changes",
    )
    parser.add_argument(
        "--public-url",
        default=site.public_url_from_environment(),
        metavar="URL",
        help="where links shared from a file or a local server point (default: $RONDA_PUBLIC_URL)",
    )
    add_server_options(parser)
    args = parser.parse_args()
    site.check_public_url(args.public_url)
    if args.serve:
        serve_while_editing(args.public_url, args.port, open_browser=not args.no_browser)
        return

    built = parts.build(tools.virtual_environment("build"))
    site.write_site(built, DIST, args.public_url)
    site.write_one_file(built, DIST, args.public_url)
    # A page on disk can find out that a file exists only by running it. See index.html.
    (DIST / "built.js").write_text("openTheGame();\n", "utf-8")
    print(f"Built {DIST}")


def serve_while_editing(public_url: str, port: int, open_browser: bool) -> None:
    from ronda.cli.serve import serve  # noqa: PLC0415
    from sitebuild import watch  # noqa: PLC0415

    command = [sys.executable, "-X", "utf8", __file__, f"--public-url={public_url}"]
    builder = watch.Builder(command, sources.files, DIST)
    if builder.catch_up():
        sys.exit(1)
    threading.Thread(target=builder.watch, daemon=True).start()
    serve(DIST, port, open_browser, watch.handler_for(builder))


if __name__ == "__main__":
    try:
        sources.check()
        main()
    except (OSError, tools.BuildError) as error:
        sys.exit(f"build_site: {error}")
