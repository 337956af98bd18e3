import contextlib
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.common.typed import same_name, shortcut_key
from pig.game.setup import SetupError, check_name, check_setup


@pytest.mark.parametrize(
    "blank", ["", "  ", "\u200b", "\u3164", "\u2800\u00a0", "\u0301", "\u202e\t"]
)
def test_a_name_with_nothing_visible_is_missing(blank):
    with pytest.raises(SetupError, match=r"^Please enter all names$") as error:
        check_setup(["Ann", blank])
    assert (error.value.field, error.value.seat) == ("name", 1)


@pytest.mark.parametrize(
    "names",
    [
        ("Ann", "aNN"),
        ("Zoë", "Zoe\u0308"),
        ("Straße", "STRASSE"),
        ("Bo", "\uff22\uff4f"),
        ("Ann", "A\u200bnn"),
        ("A B", "a  b"),
        ("IRMAK", "ırmak"),
        ("İPEK", "ipek"),
        ("I\u0307pek", "ipek"),
        ("IVY", "ivy"),
    ],
)
def test_the_same_name_in_another_form_is_refused(names):
    with pytest.raises(SetupError, match="Players 1 and 2 have the same name"):
        check_setup(names)


@pytest.mark.parametrize("letter", ["a", "李", "🐷", "कि", "👍🏽", "👨‍👩‍👧", "🇳🇴"])
def test_names_have_up_to_24_characters_as_a_reader_counts(letter):
    assert check_name(f" {letter * 24}\u00a0") == letter * 24
    with pytest.raises(SetupError, match="up to 24"):
        check_name(letter * 25)


@given(st.text(st.characters(), max_size=30) | st.text("a \u200b\u0301\ud800\u202e\n", max_size=6))
def test_an_accepted_name_is_stable_and_can_be_saved(text):
    with contextlib.suppress(SetupError):
        name = check_name(text)
        assert check_name(name) == name == name.encode().decode()


@pytest.mark.parametrize(
    ("typed", "goal"),
    [
        *[(text, 100) for text in (" 100 ", "\u200e100", "0100")],
        *[(text, 100) for text in ("\uff11\uff10\uff10", "\u0661\u0660\u0660", "१००")],
        *[(f"1{mark}000", 1000) for mark in ("", ",", ".", " ", "\u202f", "'", "\u066c")],
        ("10", 10),
    ],
)
def test_goals_as_people_type_them(typed, goal):
    assert check_setup(["A", "B"], goal=typed).goal == goal


@pytest.mark.parametrize(
    "typed", ["", "9", "1001", "-50", "12.5", "10,0", "0.100", "1e2", "10²", "1_00", "9" * 5000]
)
def test_other_goals_are_refused_with_the_range(typed):
    with pytest.raises(SetupError, match="from 10 to 1000"):
        check_setup(["A", "B"], goal=typed)


@pytest.mark.parametrize("names", [["A"], list("ABCDEFGHI"), "AB"])
def test_two_to_eight_players(names):
    with pytest.raises(SetupError, match="2 to 8"):
        check_setup(names)


def test_a_dot_that_is_not_a_matter_of_case_makes_another_name():
    assert check_setup(["Anıl", "Anil"]).names == ("Anıl", "Anil")


@pytest.mark.parametrize(
    ("typed", "physical", "meant"),
    [
        ("R", "KeyR", "r"),
        ("r", "KeyO", "r"),
        ("p", "KeyR", "p"),
        ("ı", "KeyR", "ı"),
        ("\u043a", "KeyR", "r"),
        ("\u0e49", "KeyH", "h"),
        ("Process", "KeyH", "h"),
        ("Enter", "Enter", "enter"),
        ("é", "Digit2", "2"),
        ("\u0663", "Numpad3", "3"),
    ],
)
def test_a_key_is_its_latin_letter_or_else_its_place(typed, physical, meant):
    assert shortcut_key(typed, physical) == meant


def test_a_tower_of_accents_is_refused_without_being_sorted(monkeypatch):
    lengths, normalise = [], unicodedata.normalize

    def noting(form, text):
        lengths.append(len(text))
        return normalise(form, text)

    tower = "a" + "\u0301\u0316" * 50_000
    monkeypatch.setattr(unicodedata, "normalize", noting)
    with pytest.raises(SetupError, match="24"):
        check_setup(["Bo", tower])
    assert not same_name(tower, "a")
    assert max(lengths) <= 500
