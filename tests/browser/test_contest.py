"""Pupils hand in, and their teacher marks the class."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import assert_accessible
from tests.support.rules import HEAD, link_to

CLIPBOARD = "navigator.clipboard.writeText = async (text) => { window.copied = text }"


def hand_in(pupil, name, point):
    pupil("#rule").fill(HEAD + f"return turn_total >= {point}  # 到了就存分")
    pupil.field("Your name").fill(name)
    pupil.button(f"Hand in as {name}").click()
    expect(pupil("#handed-in")).to_contain_text("Copied")
    return pupil.page.evaluate("copied")


@pytest.mark.parametrize("way", ["link", pytest.param("file", marks=pytest.mark.journey)])
def test_pupils_hand_in_and_a_teacher_marks(way, visit, host, site, axe):
    url = host.url if way == "link" else (site / "pig.html").as_uri()
    pupil = visit(url, script=CLIPBOARD)
    pupil.go("lab?experiment=rule&goal=30")
    links = [hand_in(pupil, "<b>Ann", 20)]
    at_home = pupil("[data-mark]").get_attribute("data-mark")
    links += [hand_in(pupil, "=李雷", 4), hand_in(pupil, "Cy", "limt")]
    expect(pupil("#author-error")).to_contain_text("Your rule has an error")
    assert_accessible(pupil, axe)

    teacher = visit(url, viewport={"width": 1280, "height": 720})
    teacher.go("lab?experiment=contest")
    teacher.field("Links").fill("\n".join([*links, f"Di\t{links[0][:-12]}", "Ed is away"]))
    teacher.field("Play to").fill("30")
    teacher.button("Mark the class").click()
    expect(teacher("[data-entry][data-score]")).to_have_count(2)
    assert teacher.field("Links").evaluate("field => field.scrollLeft") == 0
    expect(teacher("[data-tab=contest]")).not_to_be_in_viewport()  # it has scrolled to the results
    expect(teacher("[data-name=Cy]")).to_contain_text("nothing called limt")
    expect(teacher("[data-entry]").filter(has_text="Di")).to_contain_text("cut short")
    assert "Ed is away" not in teacher("main").inner_text()
    teacher.button("Show the pasted lines").click()
    expect(teacher(".no-link")).to_be_visible()
    best = teacher("[data-entry]").first
    expect(best).to_have_attribute("data-name", "<b>Ann")
    expect(best).to_have_attribute("data-score", at_home)
    assert_accessible(teacher, axe)

    best.get_by_role("link").click()
    expect(teacher("#linked-label")).to_have_text("<b>Ann’s rule")
    expect(teacher("[data-mark]")).to_have_attribute("data-mark", at_home)
    expect(teacher("[data-mark]")).to_be_in_viewport()
    expect(teacher("[data-exact]")).to_contain_text("Perfect play wins")
    teacher.page.go_back()
    expect(teacher.reload()("[data-entry][data-score]")).to_have_count(2)
    expect(teacher.button("Export spreadsheet")).to_be_enabled()
    _head, first, second, *_failed, away = teacher.export_spreadsheet()[0]
    assert first[:3] == ("<b>Ann", 1, float(at_home))
    assert (second[0], second[-1]) == ("=李雷", links[1])
    assert away[-1] == "Ed is away"


def test_marking_needs_no_timers_which_a_hidden_tab_slows_down(player):
    player.go("lab?experiment=contest&goal=30")
    player.field("Links").fill(link_to(HEAD + "return turn_total > 9", "Ann"))
    player.page.evaluate("window.setTimeout = () => 0")
    player.button("Mark the class").click()
    expect(player("[data-entry].first")).to_have_attribute("data-name", "Ann")
