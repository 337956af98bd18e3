import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.class_game.names import names_in, read_names
from pig.class_game.paste import Choices, quoted
from pig.class_game.settings import pupils_error
from pig.class_game.totals import read_totals, totals_in
from pig.screens.classroom.pasting import PasteField
from tests.support.sizes import examples

CLASS = ("Ann Lee", "Bo Ng", "Zoë Öz")


def pasted(read, text, reading="", played=""):
    field = PasteField(read)
    field.choose(Choices(played=str(played)))
    field.fill(text, reading)
    return field


def names(text, reading=""):
    """Or else the error."""
    paste = pasted(read_names, text, reading).paste
    return str(paste.error) if paste.error else names_in(paste)


def totals(text, played="", reading=""):
    paste = pasted(read_totals, text, reading, played).paste
    return str(paste.error) if paste.error else totals_in(paste)


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBo Ng\nZoë Öz",
        "\ufeff\r\n Ann Lee \r\n\r\nBo Ng\r\nZoë Öz\r\n",
        "Ann Lee, Bo Ng,Zoë Öz,",
        "Names: Ann Lee; Bo Ng; Zoë Öz",
        "Ann Lee，Bo Ng、Zoë Öz",
        "Ann Lee\tBo Ng\tZoë Öz",
        "1. Ann Lee\n2) Bo Ng\n10 Zoë Öz",
        "1.Ann Lee, 2.Bo Ng, 3.Zoë Öz",
        "Class 7B\n- Ann Lee\n• Bo Ng\n* Zoë Öz",
        "Ann Lee\nBo Ng\nZoë Öz\nTotal: 3",
        "NAME\nAnn Lee\nBo Ng\nZoë Öz",
        "1,Ann Lee,a@example.invalid\n2,Bo Ng,b@example.invalid\n3,Zoë Öz,03/04/2015",
        "Lista de clase\nN.º;Nombre;Apellidos\n1;Ann;Lee\n2;Bo;Ng\n3;Zoë;Öz",
        "Prénom\tNom\tSexe\nAnn\tLee\tF\nBo\tNg\tH\nZoë\tÖz\tF",
        "Élèves :\nAnn Lee\nBo Ng\nZoë Öz",
        "اسم الطالب\n١- Ann Lee\n٢- Bo Ng\n٣- Zoë Öz\nالمجموع: ٣",
        "七年级（2）班\n1、Ann Lee\n２．Bo Ng\n（3）Zoë Öz",
        "学号\t姓名\t性别\n1\tAnn Lee\t女\n2\tBo Ng\t男\n3\tZoë Öz\t女",
        "姓名：Ann Lee、Bo Ng、Zoë Öz",
        "Nombre,Apellido(s)\nAnn,Lee\nBo,Ng\nZoë,Öz",
        "1.\u2060 \u2060Ann Lee\n2.\u2060 \u2060Bo Ng\n3.\u2060 \u2060Zoë Öz",
        "Ann Lee\nBo Ng\nZoë Öz\n-----",
        "Ann Lee,No\nBo Ng,Yes\nZoë Öz,No",
        "Ann Lee\tFemale\nBo Ng\tMale\nZoë Öz\tFemale",
        "Ann Lee\rBo Ng\u2028Zoë Öz",
        "Girls\nAnn Lee\nBoys\nBo Ng\nZoë Öz",
        "Group 1\nAnn Lee\nBo Ng\nGroup 2\nZoë Öz",
        "Name\nAnn Lee\nBo Ng\nPage 1 of 2\nName\nZoë Öz\n3 pupils",
        "Ann Lee <a@example.invalid>; Bo Ng <b@example.invalid>; Zoë Öz <z@example.invalid>",
        "| Name | Age |\n|---|---|\n| Ann Lee | 9 |\n| Bo Ng | 9 |\n| Zoë Öz | 10 |",
        "Ann Lee, Bo Ng and Zoë Öz",
        "a) Ann Lee\nb) Bo Ng\n☐ Zoë Öz",
        'Name,Notes\nAnn Lee,"Sits at the front;\nneeds glasses"\nBo Ng,\nZoë Öz,',
        'Ann Lee\t"Sits at the front\nNeeds glasses"\nBo Ng\t\nZoë Öz\t',
        'Ann Lee,"Sits at the front\nNeeds glasses"\nBo Ng,\nZoë Öz,',
    ],
)
def test_a_class_list_as_it_comes(text):
    assert names(text) == CLASS


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee, Bo Ng,\nZoë Öz",
        "Ann\tLee\nBo\tNg\nZoë\tÖz\n\t\n",
        "1\tAnn\tLee\t7B\tF\n2\tBo\tNg\t7B\tM\n3\tZoë\tÖz\t7B\tF",
        'Year 7\nID,First name,Surname,House\n1,Ann,Lee,Red\n2,"Bo",Ng,Blue\n3,Zoë,Öz,Red',
        "Student Name;Tutor\nAnn Lee;Mr X\nBo Ng;Mr X\nZoë Öz;Mr X",
        "Legal Forename\tLegal Surname\tParent name\nAnn\tLee\tX\nBo\tNg\tY\nZoë\tÖz\tZ",
        "Student,ID\nPoints Possible,\nAnn Lee,11\nBo Ng,12\nZoë Öz,13",
        "7B Maths\nAnn, Lee\nBo, Ng\nZoë, Öz",
        "Maths 7B\nAnn Lee\nBo Ng\nZoë Öz",
        "Name,Notes\nAnn Lee,front; left\nBo Ng,\nZoë Öz,",
        "Ann Lee\tRed house\nBo Ng\tRed house\nZoë Öz\tRed house",
        "Name\tFirst name\tSurname\nAnn Lee\tAnn\tLee\nBo Ng\tBo\tNg\nZoë Öz\tZoë\tÖz",
        "Oak Primary School\nTeacher: Mrs Jones\nAnn Lee\nBo Ng\nZoë Öz",
        "Teacher: Mrs Jones\nDate: 12/03/2026\nAnn Lee\nBo Ng\nZoë Öz",
        "Boys\tGirls\nBo\tAnn\nCy\tDi",
        "Name\tFather's Name\nAnn\tAl Lee\nBo\tJo Ng",
        "Nombre\tApellido Paterno\nAnn\tLee\nBo\tNg",
        "Nachname\tVorname\nLee\tAnn\nNg\tBo",
    ],
)
def test_a_class_list_that_is_not_certain_is_asked_about(text):
    assert "?" in names(text)


@pytest.mark.parametrize(
    ("text", "reading", "left_out", "expected"),
    [
        ("Boys\tGirls\nBo\tAnn\nCy\t", "cells", [], ("Bo", "Ann", "Cy")),
        ("Name\tFather's Name\nAnn\tAl Lee\nBo\tJo Ng", "rows", [], ("Ann", "Bo")),
        ("Nombre\tApellido Paterno\nAnn\tLee\nBo\tNg", "rows", [], ("Ann Lee", "Bo Ng")),
        ("Nachname\tVorname\nLee\tAnn\nNg\tBo", "rows", ["Nachname Vorname"], ("Lee Ann", "Ng Bo")),
        (
            "Last Name,First Name,Email\nDate,,\nPoints,,\nLee,Ann,a@x\nNg,Bo,b@x",
            "",
            ["Date", "Points"],
            ("Lee Ann", "Ng Bo"),
        ),
        ("Name\nLee, Ann\nNg, Bo", "rows", [], ("Lee Ann", "Ng Bo")),
        ("Lee, Ann\nNg, Bo", "cells", [], ("Lee", "Ann", "Ng", "Bo")),
        ("Mrs Jones\nAnn\nBo", "", ["Mrs Jones"], ("Ann", "Bo")),
        ("Ann\nRound Tom\nBo", "", ["Round Tom"], ("Ann", "Bo")),
        ("Maths 7B\nAnn\nBo", "", ["Maths 7B"], ("Ann", "Bo")),
        ("Ann\nCy cy@x\nBo", "", ["Cy cy@x"], ("Ann", "Bo")),
    ],
)
def test_the_teachers_answers_give_the_class(text, reading, left_out, expected):
    field, asked = pasted(read_names, text, reading), []
    while (row := field.paste.asked_about) is not None:
        asked.append(quoted(field.paste.rows[row]))
        field.switch(f"leave-{row}")
    assert asked == left_out
    assert field.paste.error is None
    assert names_in(field.paste) == expected


@pytest.mark.parametrize("at", range(4))
@pytest.mark.parametrize("heading", ["", "First name\tSurname\n"])
@pytest.mark.parametrize("pupil", ["Emma\tChild", "Tom\tLast"])
def test_a_surname_that_is_also_a_heading_is_never_dropped_without_a_question(pupil, heading, at):
    rows = ["Ann\tLee", "Bo\tNg", "Cy\tOz"]
    rows.insert(at, pupil)
    read = names(heading + "\n".join(rows), "rows")
    assert read == tuple(row.replace("\t", " ") for row in rows) or (at == 0 and "?" in read)


@pytest.mark.parametrize("heading", ["", "Name\tNeeds\tMeals\n"])
def test_a_part_filled_column_is_asked_about_once_and_never_row_by_row(heading):
    pupils = tuple(f"Pupil {letter}{letter}" for letter in "ABCDEFGHIJKL")
    rows = (pupil + "\tDyslexia\tY" * (n % 3 == 0) for n, pupil in enumerate(pupils))
    text = heading + "\n".join(rows)
    assert "column" in names(text)
    assert names(text, "rows") == pupils


def test_chinese_names_apart_by_spaces_and_names_in_quotes():
    assert names("张三 李四光\u3000王五") == ("张三", "李四光", "王五")
    assert names('Student,ID\n"Reed, Ann",11\n"Khan, Bo",12') == ("Reed, Ann", "Khan, Bo")
    assert names('"Annie" Lee\nBo "B" Ng') == ('"Annie" Lee', 'Bo "B" Ng')


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("Sam\nBo\nSAM", "two pupils called Sam"),
        ("Ann", "in this list: 1"),
        (",".join(f"P{n}x" for n in range(61)), "in this list: 61"),
        ("Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu Max, Ned", "Is a comma missing"),
        ("1\n2\n3", "in this list: 0"),
        ("x" * 20_001, "more than 20000 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_what_must_be_settled_is_named(text, error):
    assert error in names(text)


PIECES = ["Ann", "Bo Ng", "Name", "Total", "7B", "1", "12", "1.", ",00", "Mean", "\u2060", "M"]
PIECES += ["Mrs X", "Max", "Group 2", " <a@b>", "|", " (", ")", "4O", "23", "0"]
PIECES += [*',,;\t\t\n\n\n\r"  :-\0']
PASTES = st.lists(st.sampled_from(PIECES), max_size=24).map("".join)
READINGS = st.sampled_from(["", "rows", "cells"])


@examples(2000)
@given(PASTES, READINGS)
def test_everything_pasted_is_in_the_table_to_be_used_or_shown_as_left_out(text, reading):
    for read in (read_names, read_totals):
        paste = read(text, Choices(reading))
        shown = "".join(cell for row in paste.rows for cell in row)
        assert Counter(re.findall(r"\w", shown)) == Counter(re.findall(r"\w", text))
    paste = read_names(text, Choices(reading))
    if paste.rows and not paste.error:
        assert len(names_in(paste)) == sum(paste.rows_on)
        assert not pupils_error(names_in(paste))


@examples(2000)
@given(PASTES, READINGS)
def test_no_paste_plots_another_number_of_totals_than_the_count_given(text, reading):
    for played in range(2, 7):
        paste = read_totals(text, Choices(reading, played=str(played)))
        assert paste.error or len(totals_in(paste)) == played
    if not read_totals(text, Choices(reading)).error:
        assert not re.search(r"[^\W\d]", text)


@pytest.mark.parametrize("text", ["23 0 141", "23,0,141,", "23\r\n\r\n0\r\n141", "23\t0\t141"])
def test_bare_numbers_plot_at_once_unless_a_count_says_otherwise(text):
    assert totals(text) == (23, 0, 141)
    assert "Pupils who played: 4. Totals ticked: 3." in totals(text, played=4)


def test_a_last_number_that_is_the_sum_of_the_others_needs_the_count():
    assert "is the sum of the others" in totals("23 41 17 81")
    assert totals("0 12 12", played=3) == (0, 12, 12)


@pytest.mark.parametrize(
    "text",
    [
        "23 0 141",
        "23,0,141,",
        "Totals:\r\n23\r\n\r\n0\r\n141.0",
        "Class 7B\n1. 23\n2. 0\n3. 141",
        "Name\tScore\nAnn\t23\nBo-Li\t0\nCy\t141",
        "1\tAnn\t23\n2\tBo\t0\n3\tCy\t141",
        "Ann 23, Bo 0, Cy 141",
        "Ann,23\nBo,0\nCy,141\nTotal,164",
        "Clase 5\nAna;23\nLuis;0\nEva;141\nPromedio;55",
        "Ann\t23\nBo\t0\nCy\t141\nMoyenne\t54,67",
        "الصف ٧\nليلى ٢٣\nعمر ٠\nهدى ١٤١\nالمتوسط ٥٤٫٦٧",
        "7班\n1、张三 23\n2、李四 0\n3、王五 141\n合计：164",
        "23、0、141",
        "Scores: 23, 0, 141",
        "Name\tGame 1\nAnn\t23\nBo\t0\nCy\t141",
        "Group 1\n23\n0\nGroup 2\n141",
        "Ann 23\nBo 0\nCy 141\nHighest 141\nLowest 0\nCount 3",
        "Ann 23\nBo 0\nMax 141",
        "Ann (23)\nBo (0)\nCy (141)",
        "23pts\n0pts\n141分",
        "Ann 23\nBo 0\nSuma 141",
        "Ann;23,00\nBo;0,00\nCy;141,00",
        "Ann: 23 points\nBo - 0\nCy=141",
        "Reed, Ann, 23\nKhan, Bo, 0\nLi, Cy, 141",
        "Reed, Ann 23\nKhan, Bo 0\nLi, Cy 141",
        "1\t23\n2\t0\n3\t141",
        "23\t0\t141",
        "23 Ann\n0 Bo\n141 Cy",
        "٢٣، ０، １４１",
    ],
)
def test_totals_as_they_come(text):
    assert totals(text, played=3) == (23, 0, 141)


@pytest.mark.parametrize(
    "text",
    [
        "Ann 23\nBo 0\nCy 141\nMean 54.67",
        "7B\n23\n0\n141",
        "Game 1\n23, 0, 141",
        "No\tScore\n1\t23\n2\t0\n4\t141",
        "Ann,23\nBo,0\nCy,141\nTotal,164\nAverage,55\nMax,141",
        "Ann 23\nBo 0\nCy 141\nSuma 164",
        "23,00\n0,00\n141,00",
        "Name\tAge\tR1\tR2\tTotal\nAnn\t9\t3\t20\t23\nBo\t9\t0\t0\t0\nCy\t10\t41\t100\t141",
        "Name\t1\nAnn\t23\nBo\t0\nCy\t141",
        "Ann\t23\nBo\t0\nCy\t141\n\t164",
        "23\n0\n141\nTotal\n164",
        "Name,Total points,Your score\nAnn,3,23\nBo,3,0\nCy,2,141",
        "Score\tPupils\n0\t1\n12\t2",
    ],
)
def test_totals_that_are_not_certain_are_asked_about(text):
    assert isinstance(totals(text, played=3), str)


@pytest.mark.parametrize(
    ("text", "odd"),
    [
        ("SKUNK game 1\nAmelia 23\nBo 0\nCy 141", ["SKUNK game 1"]),
        ("Tuesday 29 December\nAmelia 23\nBo 0\nCy 141", ["Tuesday 29 December"]),
        ("Score\n23\n0\n141\n164", ["164"]),
        ("Ann\t23\nBo\t0\nCy\t141\nDi\t\nQ1\t0\nIQR\t141", ["Q1 0", "IQR 141"]),
        (
            "Last,First,Mail,Pig\nPoints,,,200\nA a,B,a@x,23\nC c,D,b@x,0\nE e,F,c@x,141",
            ["Points 200"],
        ),
    ],
)
def test_an_extra_row_is_pointed_out_and_must_be_unticked(text, odd):
    assert "Please fill in Pupils who played" in totals(text)
    field = pasted(read_totals, text, played=3)
    assert field.paste.error.code == "other-count"
    assert [quoted(field.paste.rows[row]) for row in sorted(field.paste.odd)] == odd
    for row in field.paste.odd:
        field.switch(f"row-{row}")
    assert field.paste.error is None
    assert totals_in(field.paste) == (23, 0, 141)


def test_several_pupils_to_a_line():
    text = "\n".join(f"Table {table}: 23, 41, 0, 17, 56" for table in range(1, 7))
    assert "choose Several pupils" in totals(text, played=30)
    assert totals(text, played=30, reading="cells") == (23, 41, 0, 17, 56) * 6


@pytest.mark.parametrize(
    "text",
    [
        "Name\tScore\nAnn\t23\nBo\t\nCy\t141",
        '"Name","Score"\n"Bo",""\n"Ann",23\n"Cy",141\n,\nTotal,164',
        "Ann;23\nCy;141\nBo;n/a",
        "Score\n23\nabsent\n141",
        "1. Ann 23\n2. Bo\n3. Cy 141",
        "1\tAnn\t23\n2\tBo\t\n3\tCy\t141",
    ],
)
def test_a_pupil_with_no_total_is_left_out(text):
    assert totals(text, played=2) == (23, 141)


@pytest.mark.parametrize("word", ["Table", "Group", "Mr"])
def test_titles_that_fill_the_list_are_its_names(word):
    listed = tuple(f"{word} {number}" for number in range(1, 5))
    assert names("\n".join(listed)) == listed


def test_a_cell_may_group_its_thousands():
    assert totals("Name;Score\nAnn;1 025\nBo;1.100\nCy;12", played=3) == (1025, 1100, 12)


def test_totals_that_happen_to_count_upwards_are_not_row_numbers():
    assert totals("Ann 1\nBo 2\nCy 3", played=3) == (1, 2, 3)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("23 12.5", "12.5 is not a total"),
        ("23, 4O, 17", "4O is not a total"),
        ("23\n#DIV/0!", "#DIV/0! is not a total"),
        ("Name,Score\nAnn,1.2E+01\nBo,30\nCy,4", "1.2E+01 is not a total"),
        ("٢٣ ١٢٫٥", "is not a total"),
        ("23 -4", "-4 is not a total"),
        ("23", "Ticked so far: 1"),
        ("1 Ann\n2 Bo\n3 Cy", "Which column"),
        ("Ann 5 6 11\nBo 3 4 7", "Which column"),
        ("12,50\n30,00", "Which column"),
        ("Name,Score\nAnn,about 12\nBo,3\nCy,4", "about 12 is not a total"),
        ("1\n" * 301, "more than 300 rows"),
    ],
)
def test_doubtful_totals_are_refused(text, error):
    assert error in totals(text)


def test_a_tick_overrules_a_guess_and_outlives_a_correction_elsewhere():
    field = pasted(read_totals, "Ann 5 6 11\nBo 3 4 7\nCy 1 1 2")
    field.switch("column-3")
    field.switch("row-1")
    field.edit("Di 0 9 9\n" + field.text)
    assert totals_in(field.paste) == (9, 11, 2)
    field.edit("4\n8")
    assert totals_in(field.paste) == (4, 8)
