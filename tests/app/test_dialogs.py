"""A dialog that another tab has overtaken closes, and its Yes does nothing."""

import pytest

from pig.app.dialogs import Confirm
from pig.records.classes import class_id
from pig.screens.classroom.corrections import FixTap
from pig.screens.classroom.dialogs import delete_class, delete_class_game
from pig.screens.leaderboard.dialogs import (
    RenamePlayer,
    delete_everything,
    delete_game,
)
from tests.support.classes import press_in_class, started_class
from tests.support.device import Device
from tests.support.games import won


@pytest.fixture(params=["after word reaches it", "before word reaches it"])
def say_yes(request):
    def agree(tab):
        """Fails if Yes changes anything that is stored."""
        if request.param.startswith("after"):
            tab.device.wait(1000)
            assert not any(part.get("modal") for part in tab.shown.values())
        stored = dict(tab.device.disk.data)
        tab.agree()
        assert (tab.device.disk.data, tab.session.dialog) == (stored, None)

    return agree


def deaf(tab, action):
    """Another tab acts, and time passes, while this one hears nothing of it yet."""
    tab.is_open = False
    action()
    tab.is_open = True
    tab.later(0, lambda: tab.session.storage_changed(None), redraw=False)


def two_class_tabs(**form):
    first = started_class(**form)
    second = first.device.open()
    second.go("#class")
    return first, second


def finish_and_start(tab, names):
    press_in_class(tab, "roll", faces=[1])
    tab.screen.new_game()
    label = tab.screen.form.label
    tab.screen.form.edit("names", names)
    tab.screen.form.edit("label", label)
    tab.screen.form.save_class()
    tab.screen.start()


def real_dice_win():
    player = Device().open().start(dice="real")
    player.enter("6 6 h")
    return player, player.device.open()


def test_leaving_a_class_game_that_another_has_followed(say_yes):
    first, second = two_class_tabs()
    first.screen.new_game()
    assert first.shown["#confirm"]["modal"]
    deaf(first, lambda: finish_and_start(second, "Di\nEd"))
    say_yes(first)
    assert first.screen.table.game.state.names == ("Di", "Ed")


def test_leaving_a_game_that_has_been_won(say_yes):
    first = Device().open().start()
    second = first.device.open()
    first.board.new_game()
    deaf(first, lambda: second.play("6 6 h"))
    say_yes(first)


def test_new_game_on_a_win_that_has_just_been_undone_asks_first():
    player, other = real_dice_win()
    deaf(other, lambda: player.enter("u"))
    other.board.new_game()
    assert (other.text("#confirm-title"), other.table.in_progress) == ("Leave this game?", True)


def test_fixing_a_tap_in_a_game_that_a_smaller_one_has_followed(say_yes):
    first, second = two_class_tabs()
    press_in_class(first, "roll", faces=[4])
    first.ask(FixTap(first.screen.table)).choose(pupil=2, in_round=0, choice="0")
    deaf(first, lambda: finish_and_start(second, "Di\nEd"))
    say_yes(first)


def test_fixing_a_tap_in_a_round_that_has_been_undone(say_yes):
    first, second = two_class_tabs(query="rounds=2&dice=real")
    for action, face in [("enter", 1), ("next", 0)]:
        press_in_class(first, action, face)
    first.ask(FixTap(first.screen.table)).choose(pupil=0, in_round=1, choice="0")
    deaf(first, lambda: press_in_class(second, "undo"))
    say_yes(first)


@pytest.mark.parametrize("then", ["u", "uu 5 h"])
def test_deleting_a_game_whose_ending_has_been_undone(then, say_yes):
    player, other = real_dice_win()
    other.ask(delete_game(other.go("#leaderboard"), player.table.game.id))
    deaf(other, lambda: player.enter(then))
    say_yes(other)


def test_deleting_everything_asks_again_if_a_game_is_in_progress_again():
    player, other = real_dice_win()
    other.ask(delete_everything(other.go("#leaderboard")))
    deaf(other, lambda: player.enter("u"))
    other.agree()
    assert "look again. This deletes a game in progress" in other.text("#confirm-text")
    assert player.device.open().state.turn_total == 12


def test_deleting_a_class_game_that_is_in_progress_again(say_yes):
    first, second = two_class_tabs(query="rounds=1&dice=real")
    press_in_class(second, "enter", 1)
    first.go("#class?all")
    first.ask(delete_class_game(first.session.store, second.screen.table.game.id))
    deaf(first, lambda: press_in_class(second, "undo"))
    say_yes(first)


def test_deleting_a_class_that_has_other_names_now(say_yes):
    first, second = two_class_tabs(label="7B")
    first.ask(delete_class(first.screen.table, first.session.store, class_id("7B")))
    deaf(first, lambda: finish_and_start(second, "Di\nEd"))
    say_yes(first)


@pytest.mark.parametrize("merging", [False, True])
def test_renaming_someone_who_has_been_renamed(merging, say_yes):
    device = Device(won(1, "Anm", "Bo"), won(2, "Ann", "Bo"))
    first, second = device.open(), device.open()
    board = first.rename("Anm", "Ann" if merging else "Bo")
    device.wait(0)
    assert isinstance(first.session.dialog, Confirm if merging else RenamePlayer)
    first.session.dialog.typed = "Annie"
    deaf(first, lambda: second.rename("Anm", "Amy"))
    say_yes(first)
    assert board.games[0].names == ("Amy", "Bo")


def test_merging_two_who_have_played_each_other_since(say_yes):
    device = Device(won(1, "Anm", "Bo"), won(2, "Ann", "Bo"))
    first, second = device.open(), device.open()
    first.rename("Anm", "Ann")
    device.wait(0)
    deaf(first, lambda: second.start(["Anm", "Ann"]))
    say_yes(first)


def test_the_log_of_a_game_that_has_been_left(say_yes):
    first = Device().open().start()
    second = first.device.open()
    first.board.show_log()
    deaf(first, lambda: (second.leave(), second.start()))
    say_yes(first)
