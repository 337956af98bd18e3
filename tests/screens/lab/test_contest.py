from urllib.parse import quote

import pytest

import pig
from pig.app.sheet import to_csv
from pig.screens.lab.entries import read_entries
from pig.screens.lab.view import panels
from tests.support.device import Device
from tests.support.rules import HEAD, SITE, link_to

RULE = HEAD + "return max(turn_total, 2) >= 9"
NEW, OLD = link_to(RULE, "Inside"), f"{SITE}#lab?experiment=match&goal=50&a=rule&rule={quote(RULE)}"


def holding_at(point, name=""):
    return link_to(HEAD + f"return turn_total >= {point}", name)


def marked(lines, device=None, most_calls=10**6):
    tab = (device or Device()).open().with_odds(30)
    lab = tab.go("#lab?experiment=contest&goal=30")
    if lines:
        lab.edit("contest", "links", "\n".join(lines))
        lab.contest.apply()
    tab.device.wait(200, most_calls)
    return tab


def entries(tab):
    ranked, _note, remarks = panels(tab.screen)["results"].nodes
    return [
        line for line in (*ranked.children, *remarks.children) if "data-entry" in line.attributes
    ]


@pytest.mark.parametrize(
    "link",
    [NEW, OLD, NEW.replace(SITE, "file:///C:/My%20Files/pig.html"), NEW.replace(SITE, "pig.html")],
)
@pytest.mark.parametrize(
    "line",
    [
        "Ann Lee {}",
        "Ann Lee: {}.",
        "3. Ann Lee - <{}>",
        "27/12/2026 10:15:02\tann@example.invalid\tAnn\tLee\t{}",
        '"2026/12/27 10:15:02 AM GMT","Ann Lee","{}"',
        "Ann Lee,{},12",
        "Ann Lee;{}",
        "Ann Lee ({})",
        "Ann Lee {0} <{0}>",
        "Ann Lee\t{}\thttp://127.0.0.1/her-homework",
    ],
)
def test_a_line_as_it_comes(line, link):
    found, left_out = read_entries("Name,Link\r\n\r\n" + line.format(link))
    assert ([(each.name, each.rule) for each in found], left_out) == (
        [("Ann Lee", RULE)],
        ["Name,Link"],
    )


@pytest.mark.parametrize("between", ["", ",", "; ", "\t"])
def test_links_that_share_a_line_all_enter_under_their_own_names(between):
    first, second = holding_at(5, "Ann"), holding_at(6, "Bo")
    assert [each.name for each in read_entries(first + between + second)[0]] == ["Ann", "Bo"]
    named = f"Cy {first}{between} Di {second}"
    assert [each.name for each in read_entries(named)[0]] == ["Cy", "Di"]


def test_a_link_alone_has_its_own_name_even_inside_a_mail_programs_wrapper():
    for line in (NEW, f"{SITE}safe?url={quote(NEW, safe='')}&data=1"):
        assert read_entries(line)[0][0][:3] == ("Inside", 1, RULE)


def test_the_scores_are_the_packages_and_the_computers_count_in_none():
    links = [holding_at(5, "Sam"), holding_at(25, "Sam"), holding_at("20 + 5", "Cy"), NEW[:-9], OLD]
    tab = marked([*links, "Zed"])
    expected = [row["score"] for row in pig.tournament(dict(enumerate(links)), goal=30)]
    shown = [line.attributes for line in entries(tab)]
    assert [each["data-name"] for each in shown] == ["Sam", "Cy", "Line 5", "Sam", "Line 4"]
    assert [float(each["data-score"]) for each in shown[:4]] == pytest.approx(
        expected[:4], abs=1e-12
    )
    assert "cut short" in shown[4]["data-error"]
    text = tab.text("[data-panel=results] .panel .body")
    assert (
        text.startswith("Truffle")
        and "Sam and CyAt the start it holds at 25. These rules play" in text
    )
    assert "no link: Zed" in tab.text("#lab-contest .status")
    assert len(to_csv(panels(tab.screen)["results"].sheet()).splitlines()) == 6
    assert entries(marked([], tab.device)) == entries(tab)


def test_chances_against_perfect_play_come_first_and_stop_keeps_what_is_known():
    tab = marked([holding_at(point) for point in (4, 8, 12, 16)], most_calls=1)
    while not any("data-score" in line.attributes for line in entries(tab)):
        tab.device.wait(0, most_calls=20)
    assert all("against perfect play" in line.text for line in entries(tab))
    tab.screen.contest.halt()
    assert 0 < sum("data-score" in line.attributes for line in entries(tab)) < 4


def test_the_results_are_revealed_from_last_place_to_first():
    tab, seen = marked([holding_at(n, name) for n, name in ((20, "Ann"), (2, "Bo"), (8, "Cy"))]), []
    for _ in range(4):
        tab.screen.contest.reveal_next()
        panel = panels(tab.screen)["results"]
        shown = "".join(node.text for node in panel.nodes) + to_csv(panel.sheet())
        seen.append([name for name in ("Ann", "Bo", "Cy") if name in shown])
    assert seen == [[], ["Bo"], ["Bo", "Cy"], ["Ann", "Bo", "Cy"]]


def test_marks_cannot_be_exported_while_some_are_still_to_come():
    def is_held_back():
        tab.redraw()
        return tab.shown["[data-panel=results] .panel [data-csv]"]["aria-disabled"]

    tab = marked([holding_at(4), holding_at(8)], most_calls=1)
    assert is_held_back()
    tab.screen.contest.halt()
    assert not is_held_back()
    tab = marked([holding_at(4), holding_at(8)])
    held_back = [is_held_back()]
    for _ in range(3):
        tab.screen.contest.reveal_next()
        held_back.append(is_held_back())
    assert held_back == [False, True, True, False]


def test_too_many_links_are_refused_and_the_paste_is_kept():
    tab = marked([NEW] * 61)
    assert "up to 60 entries" in tab.text("#lab-note")
    assert tab.shown["#links"]["value"].count(NEW) == 61
