import re
import textwrap
from itertools import count
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pig
from pig.common.jobs import finish
from pig.screens.lab.contest import state
from pig.screens.lab.contest.entries import read_entries
from pig.screens.lab.view import panels, workbook
from tests.support.device import Device
from tests.support.rules import HEAD, SITE, address_of, link_to

RULE = HEAD + "return max(turn_total, 2) >= 9  # ??>>~~ 到了就存分 ??>>~~"
NEW, OLD = link_to(RULE, "Ann Lee"), SITE + address_of(RULE, "Ann Lee")
PLAIN = f"{SITE}#lab?experiment=match&goal=50&a=rule&rule={quote(RULE)}"


def holding_at(point, name=""):
    return link_to(HEAD + f"return turn_total >= {point}", name)


def marked(lines, device=None, most_calls=10**6, goal=30):
    tab = (device or Device()).open().with_odds(goal)
    lab = tab.go(f"#lab?experiment=contest&goal={goal}")
    if lines:
        lab.edit("contest", "links", "\n".join(lines))
        lab.contest.apply()
    tab.device.wait(200, most_calls)
    return tab


def entries(tab):
    panel = panels(tab.screen)["results"]
    lines = [line for node in panel.nodes[:3:2] for line in node.children] if panel else []
    return [line.attributes for line in lines if "data-entry" in line.attributes]


def results(tab):
    return tab.text("[data-panel=results] .panel .body")


def proofpoint_2(link):
    signs = re.sub(r"[^\w./]|_", lambda sign: f"-{ord(sign[0]):02X}", link)
    return f"{SITE}v2/url?u={signs.replace('/', '_')}&d=DwMFaQ&c=abc&e="


WRAPPERS = [
    lambda link: link,
    lambda link: f"Here is my rule: {link}.",
    lambda link: f"27/12/2026 10:15:02\tanonymous\t7B\tYes\t{link}\t{SITE}homework",
    lambda link: f'"2026/12/27","Someone Else","{link}"',
    lambda link: f"{link} <{link}>",
    lambda link: link.replace(SITE, "file:///C:/My%20Files/pig.html"),
    lambda link: link.replace("&", "&amp;").replace("#", "%23"),
    lambda link: f"{SITE}safe?url={quote(link, safe='')}&data=05%7C02&reserved=0",
    lambda link: f"{SITE}url?q={quote(link, safe=':/')}&sa=D&usg=AOv",
    lambda link: f"{SITE}v3/__{link.replace('#', '*')}__;Iw!!abc$",
    proofpoint_2,
]


@pytest.mark.parametrize("link", [NEW, OLD], ids=["new", "old"])
@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize("folding", ["", "\n", "\r\n> > "])
def test_a_hand_in_is_found_wherever_it_stands(link, wrapper, folding):
    line = (
        folding.join(textwrap.wrap(wrapper(link), 72, break_on_hyphens=False))
        if folding
        else wrapper(link)
    )
    found, no_link = finish(read_entries(f"Name,Link\r\n\r\n{line}\nZed <away>"))
    assert [(each.name, each.rule, each.error) for each in found] == [("Ann Lee", RULE, None)]
    assert (no_link[0], no_link[-1]) == ("Name,Link", "Zed <away>")
    assert folding or len(no_link) == 2


@pytest.mark.parametrize("line", ["Tom&Jo", "=1+1", "100%", "Zed"])
def test_a_line_below_a_link_is_not_taken_for_its_end(line):
    assert finish(read_entries(f"{NEW}\n{line}"))[1] == [line]


@pytest.mark.parametrize("between", ["", ",", "; ", "\t"])
def test_links_that_share_a_line_all_enter_under_their_own_names(between):
    line = f"Cy {holding_at(5, 'Ann')}{between}{holding_at(6, 'Bo')}"
    assert [each.name for each in finish(read_entries(line))[0]] == ["Ann", "Bo"]


OTHERS = [
    NEW,
    NEW[:-9],
    OLD[:60],
    PLAIN,
    "Bo",
    "",
    "> ",
    "7B\tYes",
    holding_at(3, "Ann Lee"),
    holding_at(8, "Cy"),
]


@given(
    st.lists(st.sampled_from(OTHERS), max_size=4),
    st.lists(st.sampled_from(OTHERS), max_size=4),
    st.sampled_from(WRAPPERS),
)
def test_an_entrys_name_and_mark_never_depend_on_the_rest_of_the_paste(above, below, wrapper):
    link = holding_at(6, "Di")
    first, second = pig.match_odds(link, "optimal", 10), pig.match_odds("optimal", link, 10)
    shown = entries(marked([*above, wrapper(link), *below], goal=10))
    (hers,) = (each for each in shown if each["data-name"] == "Di")
    assert float(hers["data-score"]) == pytest.approx((first + 1 - second) / 2, abs=1e-12)


def test_a_class_is_ranked_and_the_spreadsheet_accounts_for_every_line():
    sam = holding_at(5, "Sam")
    lines = [
        sam,
        holding_at(25, "sam"),
        holding_at("20 + 5", "Cy"),
        f"Di {NEW[:-9]}",
        PLAIN,
        sam,
        "Zed, away",
    ]
    tab = marked(lines)
    assert [each["data-name"] for each in entries(tab)] == ["sam", "Cy", "Sam", "", ""]
    assert "cut short" in entries(tab)[3]["data-error"]
    assert "press Hand in" in entries(tab)[4]["data-error"]
    assert results(tab).startswith("Truffle")
    assert "SamPasted on 2 lines" in results(tab)
    assert results(tab).count("more than one rule") == 2
    assert results(tab).endswith("1 line has no ruleZed, away")
    assert sorted(row[-1] for row in workbook(tab.screen)[0].rows) == sorted(lines)

    tab.screen.contest.switch(tab.screen.contest.entries[0].id)
    assert [each["data-name"] for each in entries(tab)] == ["sam", "Cy", "", ""]
    assert entries(marked([], tab.device)) == entries(tab)


@given(st.lists(st.tuples(st.sampled_from(OTHERS), st.booleans()), max_size=8))
def test_every_pasted_line_is_in_the_spreadsheet(pasted):
    lines = [f"pupil{n}@example.invalid\t" * signs + text for n, (text, signs) in enumerate(pasted)]
    sheets = workbook(marked(lines, goal=10).screen)
    exported = [row[-1] for sheet in sheets[:1] for row in sheet.rows]
    assert sorted(exported) == sorted(line.strip() for line in lines if line.strip("> "))


def test_a_link_with_no_rule_is_no_entry_and_an_entry_with_no_name_can_be_left_out():
    tab = marked([holding_at(5), f"> Go to {SITE}#lab?experiment=rule&goal=30"])
    (entry,) = tab.screen.contest.entries
    assert f"Pasted line 1 {holding_at(5)}Leave it out" in results(tab)
    assert "1 line has no rule" in results(tab)
    tab.screen.contest.switch(entry.id)
    assert entries(tab) == []


def test_the_link_for_pupils_has_the_chosen_game():
    lab = marked([]).screen
    lab.edit("contest", "rules", "sixes")
    assert lab.contest.address_for_pupils() == "#lab?experiment=rule&rules=sixes&goal=30"


def test_after_stop_the_spreadsheet_says_which_are_unmarked():
    tab = marked([holding_at(point, f"At {point}") for point in (4, 8, 12, 16)], most_calls=1)
    while not any("data-score" in each for each in entries(tab)):
        tab.device.wait(0, most_calls=20)
    assert workbook(tab.screen) == []
    tab.screen.contest.halt()
    notes = [row[4] for row in workbook(tab.screen)[0].rows]
    assert notes[0].startswith("At the start it holds at 4.")
    assert notes[1:] == ["Not marked"] * 3


def test_a_slow_rule_waits_behind_the_others(monkeypatch):
    monkeypatch.setattr(state, "perf_counter", count(step=0.3).__next__)
    finished = []

    def job(name, steps):
        yield from [0] * steps
        finished.append(name)

    finish(state._taking_turns([job("slow", 50), job("a", 2), job("b", 2)]))
    assert finished == ["a", "b", "slow"]


def test_the_results_are_revealed_from_last_place_to_first_and_can_be_hidden_again():
    def names_shown():
        said = results(tab) + str(panels(tab.screen)["results"].table.rows)
        return [name for name in ("Ann", "Bo", "Cy") if name in said]

    tab, seen = marked([holding_at(n, name) for n, name in ((20, "Ann"), (2, "Bo"), (8, "Cy"))]), []
    for _ in range(4):
        tab.screen.contest.reveal_next()
        seen.append(names_shown())
    assert seen == [[], ["Bo"], ["Bo", "Cy"], ["Ann", "Bo", "Cy"]]
    tab.screen.contest.reveal_next()
    assert names_shown() == []


def test_reveal_does_nothing_while_it_is_greyed_out():
    tab = marked([holding_at(4), holding_at(8)], most_calls=1)
    for _ in range(2):
        tab.screen.contest.reveal_next()
        assert tab.shown["#reveal-next"]["aria-disabled"]
    assert not tab.screen.contest.settings.reveal


def test_too_many_links_are_refused_and_the_paste_is_kept():
    tab = marked([holding_at(9, f"Pupil {n}") for n in range(61)])
    assert "up to 60 entries" in tab.text("#lab-note")
    assert tab.shown["#links"]["value"].count("#lab") == 61
