import csv
import io

import pytest

from pig.app.sheet import Sheet, to_csv

SHEET = Sheet(("Name", "Share, exact", "Games"), [("Zoë; 1.5", 0.625, 12_000), ("=1", 1e-05, None)])


@pytest.mark.parametrize(
    ("decimal_comma", "lines"),
    [
        (False, ['"Zoë; 1.5",0.625,12000', '"\'=1",1e-05,""']),
        (True, ['"Zoë; 1.5";0,625;12000', '"\'=1";1e-05;""']),
    ],
)
def test_numbers_stay_numbers_and_text_stays_whole_in_either_locale(decimal_comma, lines):
    text = to_csv(SHEET, decimal_comma)
    assert (text[0], text.splitlines()[1:]) == ("\ufeff", lines)
    rows = csv.reader(io.StringIO(text[1:]), delimiter=";" if decimal_comma else ",")
    assert [len(row) for row in rows] == [3, 3, 3]
