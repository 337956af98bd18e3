"""No value in any field, and no run of presses, crashes a screen."""

from random import Random

import pytest
from playwright.sync_api import expect

from pig.records.game_link import turn_link
from pig.screens import SCREENS
from tests.support.files import BACKUP
from tests.support.games import scripted
from tests.support.rules import HEAD, link_to

VALUES = ["", " ", "abc", "-1", "1.5", "9" * 30, '<b>"{0}\u202e', "x" * 30_000, "0", "1000"]
PRESSES = 40
IN_THE_PAGE = """
window.print = () => {};
window.tellOfChange = (field) => {
  for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));
};"""
# Each value goes into one field, with the other fields as they were, and the form is sent.
TRY_VALUES = """async (values) => {
  const pause = () => new Promise((done) => requestAnimationFrame(done));
  const fields = document.querySelectorAll("input:not([type=radio], [type=checkbox]), textarea");
  let tried = 0;
  for (const field of [...fields].filter((each) => each.checkVisibility() && !each.readOnly)) {
    for (const value of [...values, field.value]) {
      field.value = value;
      tellOfChange(field);
      const wouldStart = !values.includes(value) || field.matches("#setup [list]");
      if (field.checkVisibility() && !wouldStart) field.form?.requestSubmit();
      await pause();
    }
    tried += 1;
  }
  return tried;
}"""
PRESS = """async (chance) => {
  const within = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const controls = [...within.querySelectorAll("button, summary, select, .pick, a[href^='#']")]
    .filter((each) => each.checkVisibility())
    .filter((each) => !each.matches("[aria-disabled=true], #import, #delete-all"));
  const control = controls[Math.floor(chance * controls.length)];
  if (control?.matches("select")) {
    control.selectedIndex = Math.floor(chance * 1000) % control.length;
    tellOfChange(control);
  } else control?.click();
  await new Promise((done) => requestAnimationFrame(done));
  return Boolean(control);
}"""


def a_table(**options):
    def prepare(player):
        player.start(["Ann", "Pip"], goal=20, types=["human", "hold-at-8"], **options)

    return prepare


def past_games(player):
    player.go("leaderboard")
    player.import_backup(BACKUP.encode())
    expect(player("#past li").first).to_be_visible()


def a_rename(player):
    past_games(player)
    player("#rename").click()


def a_review(player):
    past_games(player)
    player("#past a").first.click()
    expect(player("#verdict")).to_be_visible()
    player("#move-by-move > summary").click()


def a_face(player):
    player("#players .face").first.click()


def a_class(names):
    def prepare(player):
        player.field("Names").fill(names)
        player.button("Start class game").click()
        player.load_dice(4, 1)
        for _roll in range(2):
            player("#class-roll[aria-disabled=false]").click()
        if names:
            player("#class-who").click()

    return prepare


def a_contest(player):
    player("#links").fill(link_to(HEAD + "return turn_total > 9", "Sam"))
    player.button("Mark the class").click()
    player("#show-pasted").click()


# Each has its address, what to do there first, and how many fields it then has at least.
PLACES = {
    "setup": ("play", None, 3),
    "face": ("play", a_face, 1),
    "table": ("play", a_table(), 0),
    "real dice": ("play", a_table(rules="two-dice", dice="real", start="roll-off"), 0),
    "far form": ("play/far", None, 4),
    "far game": (turn_link(scripted("4 h", ["Mia", "Gran"], id="far"))[1:], None, 0),
    "rules": ("rules", None, 0),
    "leaderboard": ("leaderboard", a_rename, 1),
    "review": ("review", a_review, 1),
    "practice": ("practice", None, 0),
    "class form": ("class", None, 3),
    "class board": ("class", a_class("Ada, Bo, Cy"), 1),
    "class data": ("class?rounds=1", a_class(""), 2),
    "lesson 1": ("lesson/1/2?example", None, 0),
    "lesson 2": ("lesson/2/4", None, 1),
    "stop": ("lab?experiment=stop", None, 2),
    "match": ("lab?experiment=match&goal=20&games=100", None, 4),
    "map": ("lab?experiment=map&goal=20&mine=3&theirs=9&total=4", None, 4),
    "rule": ("lab?experiment=rule&goal=20", None, 3),
    "contest": ("lab?experiment=contest&goal=20", a_contest, 2),
}


def test_every_screen_is_among_the_places():
    names = {address.split("?")[0].split("/")[0] for address, *_ in PLACES.values()}
    assert names == {screen.name for screen in SCREENS}


@pytest.mark.parametrize("place", PLACES)
def test_wrong_values_and_random_presses_crash_nothing(place, visit, host):
    address, prepare, fields = PLACES[place]
    player = visit(f"{host.url}#{address}", script=IN_THE_PAGE, reduced_motion="reduce")
    if prepare:
        prepare(player)
    expect(player("[data-busy], progress:visible")).to_have_count(0)

    assert player.page.evaluate(TRY_VALUES, VALUES) >= fields
    random = Random(place)
    pressed = [player.page.evaluate(PRESS, random.random()) for _ in range(PRESSES)]
    assert any(pressed)
    assert player("#traceback").text_content() == ""
