"""Build the playable site. `python3 build.py --help` lists the options."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Building the game needs Python 3.11 or newer.")
    from pig.cli import main

    sys.exit(main(default_out=Path(__file__).resolve().parent / "site"))
