import csv
import io

import pytest

from pig.app.sheet import Sheet, to_csv

SHEET = Sheet(("Name", "Share, exact", "Games"), [("Zoë; 1.5", 0.625, 12_000), ("=1", 1e-05, None)])


@pytest.mark.parametrize(
    ("style", "lines"),
    [
        (",.", ['"Zoë; 1.5",0.625,12000', '"\'=1",1e-05,""']),
        (";,", ['"Zoë; 1.5";0,625;12000', '"\'=1";1e-05;""']),
    ],
)
def test_numbers_stay_numbers_and_text_stays_whole_in_either_locale(style, lines):
    text = to_csv(SHEET, style)
    assert (text[0], text.splitlines()[1:]) == ("\ufeff", lines)
    rows = csv.reader(io.StringIO(text[1:]), delimiter=style[0])
    assert [len(row) for row in rows] == [3, 3, 3]
