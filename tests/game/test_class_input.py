import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.game.class_input import ClassError
from pig.game.register import read_register
from pig.game.totals import read_totals

CLASS = ("Ann Lee", "Bo Ng", "Zoë Öz")


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBo Ng\nZoë Öz",
        "\ufeff\r\n Ann Lee \r\n\r\nBo Ng\r\nZoe\u0308 Öz\r\n",
        "Ann Lee, Bo Ng,Zoë Öz,",
        "Names: Ann Lee; Bo Ng; Zoë Öz",
        "Ann Lee\uff0cBo Ng\u3001Zoë Öz",
        "Ann Lee\tBo Ng\tZoë Öz",
        "Ann Lee, Bo Ng,\nZoë Öz",
        "1. Ann Lee\n2) Bo Ng\n10 Zoë Öz",
        "1.Ann Lee, 2.Bo Ng, 3.Zoë Öz",
        "Class 7B\n- Ann Lee\n• Bo Ng\n* Zoë Öz",
        "Ann Lee\nBo Ng\nZoë Öz\nTotal: 3",
        "NAME\nAnn Lee\nBo Ng\nZoë Öz",
        "Ann\tLee\nBo\tNg\nZoë\tÖz\n\t\n",
        "1\tAnn\tLee\t7B\tF\n2\tBo\tNg\t7B\tM\n3\tZoë\tÖz\t7B\tF",
        "1,Ann Lee,a@example.invalid\n2,Bo Ng,b@example.invalid\n3,Zoë Öz,03/04/2015",
        'Year 7\nID,First name,Surname,House\n1,Ann,Lee,Red\n2,"Bo",Ng,Blue\n3,Zoë,Öz,Red',
        "Lista de clase\nN.º;Nombre;Apellidos\n1;Ann;Lee\n2;Bo;Ng\n3;Zoë;Öz",
        "Prénom\tNom\tSexe\nAnn\tLee\tF\nBo\tNg\tH\nZoë\tÖz\tF",
        "Élèves :\nAnn Lee\nBo Ng\nZoë Öz",
        "اسم الطالب\n١- Ann Lee\n٢- Bo Ng\n٣- Zoë Öz\nالمجموع: ٣",
        "七年级（2）班\n1、Ann Lee\n２．Bo Ng\n（3）Zoë Öz",
        "学号\t姓名\t性别\n1\tAnn Lee\t女\n2\tBo Ng\t男\n3\tZoë Öz\t女",
        "姓名：Ann Lee、Bo Ng、Zoë Öz",
        "Student Name;Tutor\nAnn Lee;Mr X\nBo Ng;Mr X\nZoë Öz;Mr X",
    ],
)
def test_a_register_as_it_comes(text):
    assert read_register(text) == (CLASS, None, False)


def test_chinese_names_apart_by_spaces_and_initials_that_look_like_a_sex():
    assert read_register("张三 李四光\u3000王五").names == ("张三", "李四光", "王五")
    assert read_register("Sam\tM\nSam\tB").names == ("Sam M", "Sam B")


def test_lines_that_could_be_one_pupil_or_two_are_asked_about():
    text = "Lee, Ann\nNg, Bo"
    assert "Is “Lee, Ann” one pupil" in str(read_register(text).error)
    assert read_register(text, "rows") == (("Lee Ann", "Ng Bo"), None, True)
    assert read_register(text, "cells") == (("Lee", "Ann", "Ng", "Bo"), None, True)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("Sam\nBo\nSAM", "two pupils called Sam"),
        ("Ann", "this list has 1"),
        (",".join(f"P{n}x" for n in range(61)), "this list has 61"),
        ("Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu Max, Ned", "Is a comma missing"),
        ("1\n2\n3", "this list has 0"),
        ("x" * 20_001, "more than 20000 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_what_must_be_settled_is_named(text, error):
    assert error in str(read_register(text).error)


@given(st.text('Aa1.,;\t\n\r" :\x00-'))
def test_any_text_gives_clean_names_or_a_reason(text):
    names, error, _ = read_register(text)
    assert error or len(names) != 1
    assert all(name and name == name.strip() for name in names)
    try:
        assert len(read_totals(text).numbers) > 1
    except ClassError as error:
        assert error.code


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
        "Ann 23\nBo 0\nCy 141\nMean 54.67",
        "Scores: 23, 0, 141",
        "\u0662\u0663\u060c \uff10\u060c \uff11\uff14\uff11",
    ],
)
def test_totals_as_they_come(text):
    assert read_totals(text) == ((23, 0, 141), ())


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Name\tScore\nAnn\t23\nBo\t\nCy\t141", "Bo"),
        ('"Name","Score"\n"Bo",""\n"Ann",23\n"Cy",141\n,\nTotal,164', "Bo"),
        ("Ann;23\nCy;141\nBo;n/a", "Bo;n/a"),
        ("Score\n23\nabsent\n141", "absent"),
        ("1. Ann 23\n2. Bo\n3. Cy 141", "2. Bo"),
        ("1\tAnn\t23\n2\tBo\t\n3\tCy\t141", "2 Bo"),
    ],
)
def test_a_pupil_with_no_total_is_named(text, left_out):
    assert read_totals(text) == ((23, 141), (left_out,))


def test_totals_that_happen_to_count_upwards_are_not_row_numbers():
    assert read_totals("1\n2\n3").numbers == (1, 2, 3)
    assert read_totals("Ann 1\nBo 2\nCy 3").numbers == (1, 2, 3)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("23 12.5", "12.5 is not a total"),
        ("23\n#DIV/0!", "#DIV/0! is not a total"),
        ("٢٣ ١٢٫٥", "is not a total"),
        ("23 -4", "-4 is not a total"),
        ("23", "So far there are 1"),
        ("1 Ann\n2 Bo\n3 Cy", "So far there are 0"),
        ("Ann 5 6 11\nBo 3 4 7", "Line 1 has a name and several numbers"),
    ],
)
def test_doubtful_totals_are_refused(text, error):
    with pytest.raises(ClassError, match=error):
        read_totals(text)
