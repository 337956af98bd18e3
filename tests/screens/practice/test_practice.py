from pig.screens.leaderboard.dialogs import DeleteEverything, DeleteGame
from pig.screens.practice.view import result_to_share
from tests.support.device import Device
from tests.support.games import won

DAY_MS = 86_400_000


def opened(device, address="#practice"):
    tab = device.open().with_odds()
    tab.go(address)
    device.wait(0)
    return tab


def answer(tab, right=True, and_next=True):
    practice = tab.screen
    tab.device.wait(250)
    puzzle, odds = practice.current.puzzles[practice.current.at]
    practice.answer("roll" if (puzzle.answer(odds) == "roll") == right else "hold")
    if and_next:
        tab.device.wait(250)
        practice.next()
        tab.device.wait(0)


def test_an_answer_outlives_a_reload_and_no_tab_gives_a_second_try():
    device = Device()
    first, second = opened(device), opened(device)
    assert first.shown["#puzzle"]["data-answer"] is None
    first.screen.answer("hold")
    second.screen.answer("roll")
    assert second.screen.current.answers == ("hold",)
    assert "to win" in second.text("#puzzle-roll small")
    assert opened(device).screen.current.at == 1


def test_the_result_spoils_nothing_and_more_puzzles_follow():
    tab = opened(Device())
    for right in (True, False, True, True, False):
        answer(tab, right)
    assert result_to_share(tab.screen.current).endswith("2027-01-15: 3 of 5\n🟩⬜🟩🟩⬜")
    daily, stored = tab.screen.current.puzzles, dict(tab.device.disk.data)
    tab.screen.more()
    answer(tab)
    assert (tab.screen.current.puzzles != daily, tab.device.disk.data) == (True, stored)


def test_at_midnight_the_puzzle_on_show_is_finished_and_then_the_new_day_begins():
    tab = opened(Device())
    tab.device.clock += 3 * DAY_MS
    answer(tab)
    assert (tab.screen.current.date, tab.screen.current.answers) == ("2027-01-18", ())
    assert "pig-dice:practice:2027-01-15" in tab.device.disk.data


def test_a_mistake_comes_back_until_it_is_got_right_twice_on_any_device():
    device = Device(won(1, "Anm", "Pip", script="2 h 2 h 6 6 h", types=["human", "hold-at-8"]))
    tab = opened(device, "#practice/g1/0")
    assert [puzzle[:4] for puzzle, _ in tab.screen.current.puzzles] == [(0, 0, 2, 10)]
    for right in (False, True):
        answer(tab, right)
        tab.screen.retry(0)

    tab.rename("Anm", "Ann")
    other = Device().open().with_odds()
    for _ in range(2):
        other.import_backup(tab.backup())
    practice = other.go("#practice")
    assert other.text("#retries div") == "Ann: 1 position"
    practice.retry(0)
    answer(other)
    assert practice.mistakes == {}

    other.ask(DeleteGame(other.go("#leaderboard"), "g1"))
    other.agree()
    assert not [key for key in other.device.disk.data if "g1" in key]


def test_a_backup_neither_doubles_a_day_nor_gives_it_a_second_try():
    here, there = opened(Device()), opened(Device())
    answer(here, right=False)
    there.device.clock += 60_000
    for _ in range(2):
        answer(there)
    here.import_backup(there.backup())
    here.go("#practice")
    here.device.wait(0)
    assert (here.screen.current.marks, here.screen.days_played) == ([False, True], 1)
    here.ask(DeleteEverything(here.go("#leaderboard")))
    here.agree()
    assert here.go("#practice").current.answers == ()
