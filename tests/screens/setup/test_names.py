"""One player has one name, however it is typed and in whichever language."""

import pytest

import pig
from pig.class_game.names import read_names
from pig.class_game.paste import Choices
from pig.screens.setup.state import SetupForm, Typed, with_animals
from tests.support.device import Device
from tests.support.formats import compiled, speaking
from tests.support.games import won

PEOPLE, SOLO = ["human", "human"], ["human", "hold-at-8"]


def started(typed, *games, code="es"):
    """The stored names, or the error's code."""
    tab = Device(*games).open()
    form = SetupForm(tab.session)
    with speaking(compiled(code), code):
        form.submit(typed)
    return form.error.code if form.error else tab.state.setup.names


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (Typed(["Pipo", "Pip"], SOLO), "same-name"),
        (Typed(["PIPO", "Pipo"], SOLO), "same-name"),
        (Typed(["Ana", " pipo "], SOLO), ("Ana", "Pip")),
        (Typed(["Ana", "Pipo 2"], SOLO), ("Ana", "Pip 2")),
        (Typed(["Ana", "Pipote"], SOLO), ("Ana", "Pipote")),
        (Typed(["", ""], SOLO, characters=["frog"]), ("Frog", "Pip")),
        (Typed(["", ""], PEOPLE), "no-names"),
        (with_animals(Typed(["Ana", " "], PEOPLE)), ("Ana", "Frog")),
        (with_animals(Typed(["", "Zorro"], PEOPLE)), "same-name"),
        (Typed(["O’Brien", "o'brien"], PEOPLE), "same-name"),
    ],
)
def test_what_the_form_stores(typed, stored):
    assert started(typed) == stored


@pytest.mark.parametrize(
    ("recorded", "typed", "stored"),
    [
        (["O'Brien"], "O’Brien", "O'Brien"),
        (["O’Brien"], "O'Brien", "O’Brien"),
        (["O’Brien", "O'Brien"], "O’Brien", "O’Brien"),
        (["Fox"], "zorro", "Fox"),
        (["Zorro"], "Zorro", "Zorro"),
    ],
)
def test_a_name_joins_the_record_that_looks_the_same(recorded, typed, stored):
    games = [won(number, name, "Bo") for number, name in enumerate(recorded, 1)]
    assert started(Typed([typed, "Bo"], PEOPLE), *games) == (stored, "Bo")


def test_both_kinds_of_quote_stay_apart_in_old_records_until_someone_merges_them():
    assert pig.new_game(["O’Brien", "O'Brien"]).setup.names == ("O’Brien", "O'Brien")
    assert read_names("O’Brien\nO'Brien", Choices()).error.code == "twice"
    tab = Device(won(1, "O’Brien", "Bo"), won(2, "O'Brien", "Bo")).open()
    board = tab.rename("O’Brien", "O’Brien")
    assert len(board.rows) == 3
    tab.agree()
    tab.device.wait(0)
    assert [(row.player.name, row.wins) for row in board.rows] == [("O'Brien", 2), ("Bo", 0)]


def test_playing_alone_leaves_the_familys_setup_stored():
    tab = Device().open()
    form, family = SetupForm(tab.session), Typed(["Mum", "Pip", "Leo"], ["human"] * 3, dice="real")
    form.submit(family)
    tab.leave()
    stored = tab.session.storage.get("setup")
    form.submit_alone(family._replace(characters=["fox", "cow", "pig"]), 1, "hold-at-8")
    setup = tab.state.setup
    assert (setup.names, setup.characters[0], setup.dice) == (("Pip", "Pip 2"), "cow", "screen")
    assert tab.session.storage.get("setup") == stored
