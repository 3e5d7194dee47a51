"""Build dist/: the site, and dist/ronda.html, the whole game in one file."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "py"))

from ronda.cli.main import add_server_options
from ronda.cli.serve import serve
from sitebuild import parts, site, tools


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then serve the game and open it")
    parser.add_argument(
        "--public-url",
        default=site.public_url_from_environment(),
        metavar="URL",
        help="where links shared from a file or a local server point (default: $RONDA_PUBLIC_URL)",
    )
    add_server_options(parser)
    args = parser.parse_args()

    dist = tools.ROOT / "dist"
    try:
        site.check_public_url(args.public_url)
        built = parts.build(tools.virtual_environment("build"))
        site.write_site(built, dist, args.public_url)
        site.write_one_file(built, dist, args.public_url)
        print(f"Built {dist}")
        if args.serve:
            serve(dist, args.port, open_browser=not args.no_browser)
    except (OSError, tools.BuildError) as error:
        sys.exit(f"build_site: {error}")


if __name__ == "__main__":
    main()
