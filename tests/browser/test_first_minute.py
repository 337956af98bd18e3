"""From the first screen to the first choice, tried as a new user would."""

import pytest
from playwright.sync_api import expect

from pig.game.rules import RULES

FAMILY = ["Mum", "Dad", "Mia", "Leo"]
CHOICES = "#players input, #opponents button, .pick, #goals > *, #start-game"
COVERED = """(selector) => [...document.querySelectorAll(selector)].filter((control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return !control.contains(document.elementFromPoint(x + width / 2, y + height * 0.8));
}).map((control) => control.outerHTML)"""
PLACES = """[...document.querySelectorAll("#setup :is(h1, input, select, button)")]
  .filter((part) => part.offsetWidth).map((part) => JSON.stringify(part.getBoundingClientRect()))"""


def typed(player):
    return [field.input_value() for field in player("#players input").all()]


@pytest.mark.journey
def test_start_is_in_view_the_animals_play_and_the_table_explains_the_first_choice(visit):
    player = visit(has_touch=True)
    expect(player.button("Start game")).to_be_in_viewport(ratio=1)
    expect(player.field("Player 1 name")).to_have_attribute("placeholder", "Type a name")
    expect(player("nav a:visible")).to_have_text(["Play", "Rules", "Leaderboard", "Practice"])
    player.button("Start game").tap()
    expect(player.page.get_by_role("alert")).to_have_text("Please enter all names")
    player.button("Play as Fox and Frog").tap()
    expect(player(".seat .name")).to_have_text(["Fox", "Frog"])

    player.play("62")
    player.load_dice(5, 3)
    for total in ("5", "8"):
        expect(player("#roll")).to_be_enabled()
        player.touch(player.centre_of("#dice"))
        expect(player("#turn-total")).to_have_text(total)
        expect(player("#hint")).to_contain_text("hold to bank 5" if total == "5" else "")
    expect(player("#hint")).to_be_empty()


@pytest.mark.parametrize("locale", ["en", "es", "fr", "ar", "zh-CN"])
def test_every_choice_is_in_view_on_a_phone_before_python_arrives(locale, visit, host):
    host.faults[".wasm"] = "stalled"
    player = visit(host.url, wait=False, locale=locale, viewport={"width": 390, "height": 720})
    expect(player("#players li")).to_have_count(2)
    for rules in RULES:
        player.rule_set(rules).check()
        assert player.page.evaluate("scrollY") == 0
        assert player.page.evaluate(COVERED, CHOICES) == []
    host.released.set()
    player.ready()


def test_the_menu_has_only_the_screens_that_the_bar_has_no_room_for(player):
    for width, in_menu in [
        (320, ["Practice", "Class", "Lab"]),
        (390, ["Class", "Lab"]),
        (1280, []),
    ]:
        player.page.set_viewport_size({"width": width, "height": 720})
        player.button("Menu").click()
        expect(player("#menu nav a")).to_have_text(in_menu)
        player.page.keyboard.press("Escape")


def test_nothing_moves_when_python_brings_a_returning_players_news(visit, host):
    player = visit(host.url, service_workers="block")
    player.start(["Mia", "Pip"], types=["human", "hold-at-8"], goal=10)
    player.play("6 6 h")
    player.leave()
    player.fill(["Mia", "Gran"])
    player.button("Play someone far away").click()
    player("#start-far").click()
    player.play("4 h")
    player.use("New game")
    host.faults[".wasm"] = "stalled"
    player.page.reload(wait_until="commit")
    expect(player.field("Player 2 name")).to_have_value("Pip")  # the family's, and not Gran
    before = player.page.evaluate(PLACES)
    host.released.set()
    expect(player("#your-turns b")).to_have_text(["Now send it to Gran"])
    expect(player("#opponents [data-beaten]")).to_have_text(["Pip"])
    expect(player("#to-puzzles")).to_be_visible()
    assert player.page.evaluate(PLACES) == before


@pytest.mark.parametrize("before_python", [False, True])
def test_after_the_familys_game_a_child_starts_alone_and_their_setup_stays(
    before_python, visit, host
):
    player = visit(host.url, service_workers="block")
    player.start(FAMILY, goal=10, dice="real")
    player.enter("6 6 h")
    player("#another-game").click()
    if before_python:
        host.faults[".wasm"] = "stalled"
        player.page.reload(wait_until="commit")
    player.button("Pip, easy computer").click()
    player.button("Mia").click()
    host.released.set()
    expect(player(".seat .name")).to_have_text(["Mia", "Pip"])

    player.play("6 6 h")
    player.button("Play Clover next").click()
    expect(player(".seat .name")).to_have_text(["Mia", "Clover"])
    player.leave()
    assert typed(player) == typed(player.reload()) == FAMILY
    expect(player("#real-dice")).to_be_checked()


def test_a_computer_in_the_second_seat_can_make_way_for_a_person_again(player):
    player.button("Pip, easy computer").dblclick()
    assert typed(player) == ["", "Pip"]
    player.button("Remove player 2").click()
    assert typed(player) == ["", ""]
    expect(player.field("Player 2 type")).to_have_value("human")


def test_the_rules_open_on_the_right_set_even_before_python(visit, host):
    player = visit(host.url, service_workers="block")

    def opens_on(name, goal):
        expect(player("[data-rules][open] h2")).to_have_text([name])
        expect(player("[data-rules] h2").first).to_have_text(name)
        headings = ["Roll", "Hold", "Bust", "For example", "How to play well"]
        expect(player("#these-rules h3")).to_have_text(headings)
        expect(player("#aim")).to_contain_text(f"bank {goal} wins")

    player.rule_set("sixes").check()
    player.go("rules")
    opens_on("Sixes", 100)
    player.go("play")
    player.start(goal=50, rules="two-dice")
    player.go("rules")
    host.faults[".wasm"] = "stalled"
    player.page.reload(wait_until="commit")
    opens_on("Two-Dice Pig", 50)
    assert player("html[data-ready]").count() == 0
    host.released.set()
    player.ready()
