"""The `pig-dice` command, which `build.py` also runs."""

import argparse
import io
import sys
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from pig.bundle import BuildError
from pig.bundle.assemble import build


def main(argv: Sequence[str] | None = None, default_out: Path = Path("site")) -> int:
    parser = argparse.ArgumentParser(description="Build the game as a static site.")
    parser.add_argument("--open", action="store_true", help="open the game when it is built")
    parser.add_argument(
        "--out",
        type=Path,
        default=default_out,
        metavar="DIR",
        help="the folder to write the site to (default: site)",
    )
    parser.add_argument(
        "--url",
        default="",
        metavar="ADDRESS",
        help="where the site will be published, so that a link to it shows a picture in a chat",
    )
    options = parser.parse_args(argv)
    out = options.out.expanduser().resolve()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a console may not be able to spell the path
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)

    try:
        build(out, print, _site_address(options.url))
    except (BuildError, OSError) as error:
        print(f"Not built: {error}", file=sys.stderr)
        return 1
    print(f"\nOpen this to play:  {out / 'index.html'}")
    print(f"One file to share:  {out / 'pig.html'}")
    if options.open and not webbrowser.open((out / "index.html").as_uri()):
        print("No browser could be started, so please open the file yourself.")
    return 0


def _site_address(given: str) -> str:
    """Return the address of the site's folder, from that of the folder or of a page in it."""
    if not given.strip():
        return ""
    try:
        parts = urlsplit(given.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise BuildError(f"--url needs a whole address that begins with https://, not {given!r}.")
    folder = parts.path.removesuffix("/index.html").rstrip("/")
    return f"{parts.scheme}://{parts.netloc}{folder}/"
