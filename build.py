"""Build the playable site. `python3 build.py --help` lists the options."""

import sys
import traceback
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Building the game needs Python 3.11 or newer.")
    try:
        from pig.cli import main
    except SyntaxError as error:
        sys.exit(f"Not built: {error.filename}, line {error.lineno}: {error.msg}.")
    except (NameError, TypeError) as error:  # such as `false`, or an opponent with no `holds_at`
        place = traceback.extract_tb(error.__traceback__)[-1]
        sys.exit(f"Not built: {place.filename}, line {place.lineno}: {error}.")

    sys.exit(main(default_out=Path(__file__).resolve().parent / "site"))
