import re
from operator import sub

from pig.app.advice import wrong_choices
from pig.records.old_puzzles import puzzles_of
from pig.records.practice import DAYS, Day
from pig.screens.leaderboard.dialogs import delete_everything, delete_game
from pig.screens.practice.view import result_to_share
from pig.strategy.review import position
from tests.support.device import NOW, Device
from tests.support.games import scripted, solved, won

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
    assert "to win" in second.text("#puzzle-chances")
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


def test_a_day_that_was_begun_is_finished_and_shown_before_the_next_is_offered():
    tab = opened(Device())
    for _ in range(4):
        answer(tab)
    answer(tab, and_next=False)
    tab.device.clock += DAY_MS
    tab.device.wait(250)
    tab.screen.next()
    tab.device.wait(60_000)
    assert tab.text("#practice-score") == "You got 5 of 5 right."
    assert not tab.shown["#practice-daily"]["hidden"]
    tab.screen.daily()
    tab.device.wait(0)
    for _ in range(5):
        answer(tab, right=False)
    assert tab.text("#practice-week") == "Sun–Mon–Tue–Wed–Thu–Fri5Sat0"
    holds = tab.screen.current.answers.count("hold")
    assert tab.text("#practice-misses") == wrong_choices(holds, rolls=5 - holds)
    assert re.search("reaches 20.*has 70.*hold at 25", tab.text("#practice-tips ol"))


def test_no_answer_holds_two_totals_and_only_the_fifth_is_called_tricky():
    tab = opened(Device())
    for seed in range(20):
        tab.screen.more(str(seed))
        for number in range(1, 6):
            answer(tab, right=seed % 2, and_next=False)
            said = tab.text("#puzzle-why")
            assert len(re.findall(r"\d+", said)) <= 1
            assert ("tricky" in said) == (number == 5)
            tab.device.wait(250)
            tab.screen.next()


def test_only_the_ten_costliest_mistakes_are_offered_and_a_review_retries_its_own():
    timid = "2 h 1 " * 12 + "6 " * 13 + "h"
    games = scripted(timid, id="g1"), scripted("6 6 h 1 " + "6 " * 15 + "h", id="g2", time=2)
    tab = opened(Device(*games))
    assert tab.text("#retries div") == "Ann: 10 to retry"
    tab.screen.retry(0)
    tab.device.wait(0)
    costs = [abs(sub(*puzzle.chances(odds))) for puzzle, odds in tab.screen.current.puzzles]
    assert (len(costs), min(costs) > 0.02) == (10, True)

    review = tab.go("#review/g2")
    tab.device.wait(0)
    listed = [position(each.state) for each in review.analysis.review.accounts[0].mistakes]
    tab = opened(tab.device, "#practice/g2/0")
    assert [puzzle[:3] for puzzle, _odds in tab.screen.current.puzzles] == listed[:10]


def test_a_day_cut_off_by_midnight_and_a_reload_can_be_finished():
    device = Device()
    answer(opened(device))
    device.clock += DAY_MS
    practice = opened(device).screen
    assert (practice.current.date, practice.unfinished_day) == ("2027-01-16", "2027-01-15")
    practice.daily(practice.unfinished_day)
    assert practice.current.at == 1


def test_a_day_that_was_stored_without_positions_keeps_its_puzzles():
    old, new = Device(), Device()
    old.open().session.store.save(DAYS, "2027-01-15", Day("2027-01-15", NOW - 1, ("hold",)))
    before, after = opened(old), opened(new)
    expected = puzzles_of(Day("2027-01-15", 0, ("roll",)), solved(100, "classic"))
    answer(before)
    assert [puzzle for puzzle, _ in before.screen.current.puzzles] == expected
    assert [puzzle for puzzle, _ in after.screen.current.puzzles] != expected
    assert [puzzle for puzzle, _ in opened(old).screen.current.puzzles] == expected


def test_the_same_mistake_in_three_games_is_one_position():
    script, types = "2 h 2 h 6 6 h", ["human", "hold-at-8"]
    device = Device(*(won(n, "Ann", "Pip", script=script, types=types) for n in (1, 2, 3)))
    tab = opened(device, "#practice/g1/0")
    assert tab.text("#retries div") == "Ann: 1 to retry"
    answer(tab)
    assert "comes back" in tab.text("#practice-days")
    tab.screen.retry(0)
    answer(tab)
    assert tab.screen.mistakes == {}
    assert "no more mistakes" in tab.text("#practice-days")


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
    assert other.text("#retries div") == "Ann: 1 to retry"
    practice.retry(0)
    answer(other)
    assert practice.mistakes == {}

    other.ask(delete_game(other.go("#leaderboard"), "g1"))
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
    assert here.screen.current.marks == [False]
    here.ask(delete_everything(here.go("#leaderboard")))
    here.agree()
    assert here.go("#practice").current.answers == ()


def test_a_reload_stays_in_more_puzzles_and_the_practice_link_leaves_them():
    tab = opened(Device())
    tab.screen.more()
    answer(tab, right=False)
    again = opened(tab.device, tab.address)
    assert again.text("#practice-title") == "More puzzles"
    assert again.screen.current.puzzles == tab.screen.current.puzzles
    assert again.screen.current.marks == [False]
    assert again.go("#practice").current.kind == "daily"


def test_a_retry_has_an_address_of_its_own():
    tab = opened(Device(won(1, "Ann", "Bo", script="2 h 2 h 6 6 h")))
    tab.screen.retry(0)
    tab.redraw()
    assert tab.address == "#practice/g1/0"


def test_skill_shows_for_each_person_once_there_are_twenty_games():
    games = [won(n, "Ann", "Bo") for n in range(1, 21)]
    device = Device(*games, won(21, "Ann", "Bo", coached=True), won(22, "Ann", "Bo", "Cy"))
    assert opened(Device(*games[:19])).shown["#progress"]["hidden"]
    tab = opened(device)
    assert tab.text("#whose-skill") == "AnnBo"
    assert "Ann plays about as well as" in tab.text("#skill")
    assert "your last 20 games" in tab.text("#skill")
    tab.screen.show_skill_of(1)
    assert tab.text("#skill").startswith("Bo")
