"""From the first screen to the first choice, tried as a new user would."""

import pytest
from playwright.sync_api import expect

FAMILY = ["Mum", "Dad", "Mia", "Leo"]
ABOVE_START = """
[...document.querySelectorAll("main :is(a, button, input, select)")].filter((control) =>
  control.offsetWidth && !control.disabled && control.getBoundingClientRect().bottom
    <= document.getElementById("start-game").getBoundingClientRect().top).length"""


def typed(player):
    return [field.input_value() for field in player("#players input").all()]


@pytest.mark.journey
def test_start_is_in_view_the_animals_play_and_the_table_explains_the_first_choice(visit):
    player = visit(has_touch=True)
    expect(player.button("Start game")).to_be_in_viewport(ratio=1)
    assert player.page.evaluate(ABOVE_START) <= 14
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
        player.touch(player.centre_of("#middle"))
        expect(player("#turn-total")).to_have_text(total)
        expect(player("#hint")).to_contain_text("hold to keep these 5" if total == "5" else "")
    expect(player("#hint")).to_be_empty()


def test_an_unusual_choice_shows_beside_start_even_after_a_reload(player):
    expect(player("#unusual")).to_be_empty()
    player.start(FAMILY, goal=30, rules="sixes", dice="real")
    player.leave()
    expected = ["Sixes", "Goal 30", "First seat starts", "Real dice"]
    expect(player.reload()("#unusual span")).to_have_text(expected)
    expect(player("#unusual")).to_be_in_viewport(ratio=1)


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
    expect(player.field("Dice")).to_have_value("real")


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

    player.field("Rules").select_option("sixes")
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
