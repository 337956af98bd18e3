"""From a link to settings to a result and back to a link, with no browser."""

import pytest

from pig.screens.lab.view import panels, workbook
from tests.support.device import Device

EXACT, SCORES = "[data-panel=exact]", "[data-panel=scores]"


def opened(link, most_calls=10**6):
    tab = Device().open()
    lab = tab.go(link)
    tab.device.wait(200, most_calls)
    return tab, lab


def change(tab, wait=True, **fields):
    for field, text in fields.items():
        tab.screen.edit(tab.screen.current.name, field.replace("_", "-"), text)
    tab.screen.current.apply()
    if wait:
        tab.device.wait(200)


def test_a_result_comes_back_from_its_own_link():
    tab, lab = opened("#lab?experiment=match&a=hold%2Dat%2D20&goal=20&games=200")
    change(tab, b="hold-at", b_at=" 8 ", seed="7")
    assert tab.address == (
        "#lab?experiment=match&rules=classic&goal=20&a=hold-at-20&b=hold-at-8&games=200&seed=7"
    )
    assert tab.text("#lab-match .status") == "200 games played."
    assert panels(opened(tab.address)[1]) == panels(lab)


@pytest.mark.parametrize(
    ("link", "about"),
    [
        ("hold=12&rules=big-pig&seed=4", "Big Pig"),
        (
            "experiment=match&goal=20&games=9",
            "Hold at 20 against Perfect play, Classic Pig to 20, seed 1",
        ),
        ("experiment=map&goal=12&rules=two-dice", "Two-Dice Pig to 12"),
    ],
)
def test_every_result_names_its_settings(link, about):
    _, lab = opened(f"#lab?{link}")
    shown = list(filter(None, panels(lab).values()))
    assert all(panel.about.startswith(about) for panel in shown)
    assert len(shown) > 1


@pytest.mark.parametrize(
    ("fields", "error"),
    [({"rules": "big-pig"}, "only for classic"), ({"goal": "500"}, "from 10 to 200")],
)
def test_an_error_stops_the_run_and_takes_its_results_away(fields, error):
    tab, lab = opened("#lab?experiment=match&a=keep-pace&b=hold-at-20&games=1000000", 2200)
    assert lab.current.runner.busy and not tab.shown[EXACT]["hidden"]
    change(tab, **fields)
    assert error in tab.text("#lab-note")
    assert (tab.shown[EXACT]["hidden"], tab.device.pending) == (True, [])
    assert {name: tab.shown[f"#lab-match [name={name}]"]["value"] for name in fields} == fields


@pytest.mark.parametrize("link", ["hold=9", "experiment=match&goal=12", "experiment=map&goal=12"])
def test_old_results_are_gone_before_the_new_ones_are_worked_out(link):
    tab, lab = opened(f"#lab?{link}")
    change(tab, rules="big-pig", wait=False)
    assert all(panel is None or "Big Pig" in panel.about for panel in panels(lab).values())
    assert not lab.stop.has_results or lab.stop.trial.turns == 0


def test_a_fixed_error_goes_while_typing_so_that_nothing_moves_under_the_next_press():
    tab, lab = opened("#lab")
    change(tab, seed="x")
    lab.edit("stop", "seed", "2")
    assert tab.text("#lab-note") == ""
    lab.stop.play_more(10)
    tab.device.wait(200)
    assert tab.address.endswith("turns=110&seed=2")


def test_a_new_goal_never_makes_the_maps_position_wrong():
    tab, lab = opened("#lab?experiment=map&goal=20&mine=19&theirs=0&total=22")
    for goal, position in [("100", (95, 0, 22)), ("10", (9, 0, 2))]:
        change(tab, goal=goal, wait=False)
        assert (lab.map.error, lab.map.settings[-3:]) == (None, position)
    change(tab, goal="30", mine="3", wait=False)
    assert lab.map.settings.mine == 3


def test_stopping_leaves_a_link_that_repeats_what_is_shown():
    tab, lab = opened("#lab?turns=1000000", most_calls=20)
    lab.stop.halt()
    tab.device.wait(200)
    assert tab.text("#lab-stop .status") == "Stopped."
    assert panels(opened(tab.address)[1]) == panels(lab)


def test_the_lab_link_returns_to_the_experiment_as_it_was_left():
    tab, lab = opened("#lab?experiment=match&goal=15&games=50")
    lab.show_table("exact", True)
    before = tab.shown
    tab.go("#rules")
    tab.go(before["#bar [data-nav=lab]"]["href"])
    assert tab.shown == before


def test_the_average_peaks_at_20_and_21():
    _, lab = opened("#lab?hold=5")
    assert "8.14 a turn, when you hold at 20 or 21" in panels(lab)["averages"].nodes[0].text


def test_the_table_and_the_spreadsheet_hold_the_same_numbers():
    tab, lab = opened("#lab")
    lab.show_table("scores", True)
    assert workbook(lab)[0].rows[0][:2] == (0, pytest.approx(0.62454, abs=1e-5))
    assert "62.45%" in tab.text(f"{SCORES} .panel .numbers tbody")


def test_the_maps_show_the_island():
    _, lab = opened("#lab?experiment=map")
    assert panels(lab)["section"].data.rows[41] == (41, "from 22 to 26 and from 28 to 56", 59)
    assert panels(lab)["overview"].data.rows[49][1 + 41] == 22


@pytest.mark.parametrize(
    ("link", "answers"),
    [
        ("turns=0", ["62.5%", "62.45", "8.14", "no memory", "16.67", "Theory"]),
        ("experiment=match&b=hold-at-20&games=11", ["Exact", "53.47", "evenly"]),
        ("experiment=map&mine=0&theirs=0", ["First holds at 21", "Best move", "15–19"]),
    ],
)
def test_with_reveal_0_no_answer_shows_until_reveal_is_pressed(link, answers):
    def found():
        sheets = [panel.data for panel in panels(lab).values() if panel]
        return [answer for answer in answers if answer in f"{tab.shown} {sheets}"]

    tab, lab = opened(f"#lab?{link}&reveal=0")
    lab.open_tables = set(panels(lab))
    change(tab)
    assert (found(), tab.text("#reveal")) == ([], "Reveal")
    assert all("reveal=0" in tab.shown[f"[data-tab={name}]"]["href"] for name in lab.experiments)
    lab.toggle_answers()
    tab.device.wait(200)
    assert (found(), "reveal" in tab.address) == (answers, False)


def test_a_spreadsheet_names_its_settings_and_seed_and_says_when_to_roll_for_the_win():
    settings = workbook(opened("#lab?hold=12&seed=77&rules=sixes")[1])[-1]
    assert settings.head == ["Rule set", "Hold at", "Seed"]
    assert settings.rows == [["Sixes", 12, 77]]
    assert workbook(opened("#lab?experiment=map")[1])[0].rows[99][1] == "Roll for the win"


def test_hide_answers_covers_every_tab_and_a_slip_in_the_link_reveals_nothing():
    tab, lab = opened("#lab")
    lab.toggle_answers()
    assert all("reveal=0" in tab.shown[f"[data-tab={name}]"]["href"] for name in lab.experiments)
    for link in ("#lab?hold=9&reveal=0.", "#lab?hold=99&reveal=0", "#lab?reveal=0)."):
        assert opened(link)[0].text("#reveal") == "Reveal"
