from pig.app.sheet import Sheet, for_workbook, to_csv

ROWS = [("Zoë; 1.5", 0.625, 12_000), ("=1", 1e-05, None)]
SHEET = Sheet("Wins: who/what? A very long title indeed", ("Name", "Share", "Games"), ROWS, (1,))


def test_a_csv_has_commas_and_points_and_no_formula():
    text = to_csv(SHEET)
    assert text[0] == "\ufeff"
    assert text.splitlines()[1:] == ['"Zoë; 1.5",0.625,12000', '"\'=1",1e-05,""']


def test_a_workbooks_tabs_have_names_that_excel_allows_and_that_differ():
    names = [sheet["sheet"] for sheet in for_workbook([SHEET, SHEET])]
    assert names == ["1 Wins who what A very long tit", "2 Wins who what A very long tit"]
