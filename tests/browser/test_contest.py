"""Pupils hand in, and their teacher marks the class."""

import pytest
from playwright.sync_api import expect

import pig
from tests.browser.looks import assert_accessible
from tests.support.rules import HEAD

CLIPBOARD = "navigator.clipboard.writeText = async (text) => { window.copied = text }"


def hand_in(pupil, name, point):
    pupil("#rule").fill(HEAD + f"return turn_total >= {point}  # 到了就存分")
    pupil.field("Your name").fill(name)
    pupil.button("Hand in").click()
    expect(pupil("#handed-in")).to_contain_text("Copied")
    return pupil.page.evaluate("copied")


@pytest.mark.parametrize("way", ["link", "file"])
def test_pupils_hand_in_and_a_teacher_marks(way, visit, host, site, axe):
    url = host.url if way == "link" else (site / "pig.html").as_uri()
    pupil = visit(url, script=CLIPBOARD)
    pupil.go("lab?experiment=match&goal=12&games=10")
    pupil.field("Strategy A").select_option("rule")
    links = [hand_in(pupil, *each) for each in (("<b>Ann", 20), ("李雷", 4), ("Cy", "limt"))]

    teacher = visit(url, viewport={"width": 1280, "height": 720})
    teacher.go("lab?experiment=contest")
    teacher.field("Links").fill("\n".join([*links, f"Di\t{links[0][:-12]}"]))
    teacher.field("Play to").fill("30")
    teacher.button("Mark the class").click()
    expect(teacher("[data-entry][data-score]")).to_have_count(2)
    assert teacher.field("Links").evaluate("field => field.scrollLeft") == 0
    expect(teacher("[data-name=Cy]")).to_contain_text("nothing called limt")
    expect(teacher("[data-name=Di]")).to_contain_text("cut short")
    best = teacher("[data-entry]").first
    expect(best).to_have_attribute("data-name", "<b>Ann")
    expected = pig.tournament(dict(enumerate(links)), goal=30)[0]["score"]
    assert float(best.get_attribute("data-score")) == pytest.approx(expected, abs=1e-9)
    assert_accessible(teacher, axe)

    best.get_by_role("link").click()
    expect(teacher("#rule-label")).to_have_text("<b>Ann’s rule")
    expect(teacher("#rule-described")).to_have_text("At the start it holds at 20.")
    teacher.page.go_back()
    expect(teacher.reload()("[data-entry][data-score]")).to_have_count(2)
    assert '"李雷",2,' in teacher.download(teacher.button("Export CSV")).decode()
