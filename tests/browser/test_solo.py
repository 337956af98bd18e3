import pytest
from playwright.sync_api import expect


def test_tapping_an_opponent_makes_a_solo_game(player, axe):
    player.button("Clover, medium computer").click()
    expect(player.field("Player 2 name")).to_have_value("Clover")
    player.field("Player 2 type").select_option(label="Hardest computer")
    expect(player.field("Player 2 name")).to_have_value("Truffle")
    player.field("Goal").fill("30")
    player.field("Who starts").select_option("first")
    player.button("Start game").click()
    player.play("4")
    player.load_dice(6, 6, 6, 6, 6)
    player.play("h")
    expect(player("#headline")).to_have_text("Truffle wins!")
    assert player.position[0] == [4, 30]
    assert axe(player) == []


def test_a_computers_turn_is_its_own_and_survives_a_reload(visit):
    player = visit(speed=1, script="loadedDice.push(...Array(9).fill(2))")
    player.start(["Pip", "Bo"], types=["hold-at-8", "human"])
    player.go("rules")  # the computer waits while nobody is watching
    player.page.evaluate("localStorage['pig-dice:pace'] = 'slow'")
    player.go("play")
    expect(player("#pace")).to_have_value("slow")
    expect(player("#turn-total")).to_have_text("2")
    for button in ("#roll", "#hold"):
        expect(player(button)).to_have_attribute("aria-disabled", "true")
    player.page.keyboard.press("h")
    expect(player("#skip")).to_be_visible()
    player.reload()
    player.set_pace("fast")
    expect(player("[data-seat='1']")).to_have_attribute("aria-current", "true")
    assert (player.position[0], player.moves) == ([8, 0], 5)


def test_skip_stands_in_for_roll_and_hold_and_takes_the_focus_with_it(visit, axe):
    player = visit(speed=1)
    player.page.evaluate("localStorage['pig-dice:pace'] = 'slow'")
    player.start(["Ann", "Bristle", "Pip"], types=["human", "hold-at-20", "hold-at-8"])
    player.play("4")
    player.load_dice(6, 6, 6, 2, 5, 1)
    player.page.keyboard.press("h")
    expect(player("#skip")).to_be_focused()
    for button in ("#roll", "#hold"):
        expect(player(button)).to_be_attached()
        expect(player(button)).to_be_hidden()
    player.page.keyboard.press("Enter")
    expect(player("#roll")).to_be_focused(timeout=3000)  # waiting would take 11 s
    assert (player.position, player.moves) == (([4, 20, 0], 0, 0, []), 9)
    expect(player("#announcer")).to_contain_text("The scores are Ann 4, Bristle 20, Pip 0.")

    player.leave()
    player.start(["Ann", "Bristle"], types=["human", "hold-at-20"], dice="real")
    player.load_dice(*[2] * 9)
    player.enter("1")
    for button in ("#skip", "#undo"):
        expect(player(button)).to_be_in_viewport(ratio=1)
    assert axe(player) == []


def test_two_tabs_play_a_computers_turn_once(visit):
    first = visit(speed=1)
    second = visit(beside=first)
    first.load_dice(1, 4, 4)
    second.load_dice(5, 5)
    first.start(["Ann", "Pip"], types=["human", "hold-at-8"])
    first("#roll").click()
    for tab in (first, second):
        expect(tab("[data-seat='1']")).to_have_attribute("data-score", "8")
    assert second.page.evaluate("loadedDice") == [5, 5]

    first.play("1")
    expect(second("[data-seat='1']")).to_have_attribute("aria-current", "true")
    first.page.close()
    expect(second("[data-seat='1']")).to_have_attribute("data-score", "18")


def test_the_coach(player, axe):
    player.start()
    player.play("6 6")
    expect(player("#advice")).to_be_hidden()
    player.use("Coach")
    expect(player("#advice")).to_contain_text("Roll. Aim for a turn total of 21.")
    expect(player(".seat .chance")).to_have_text(["57% to win", "43% to win"])
    expect(player(".actions small")).to_have_text(["57% to win", "56% to win"])
    assert axe(player) == []

    player.leave()
    player.start(["Ann", "Bo", "Cy"])
    player.play("6")
    expect(player("#advice")).to_contain_text("no exact odds")
    assert "%" not in player("#board").inner_text()


def test_play_goes_on_while_a_long_solve_shows_progress(player):
    player.start(goal=200, rules="two-dice")
    player.use("Coach")
    player.play("23 45 h")
    expect(player("#advice-progress")).to_be_visible()
    assert player.position[0] == [14, 0]


@pytest.mark.journey
def test_the_review(player, axe):
    player.start(goal=30)
    player.play("6 h 5 1 6 6 6 6 h")
    player.page.get_by_role("link", name="Review").click()
    expect(player("#review-title")).to_have_text("Ann won, 30 to 0")
    expect(player("#verdict")).to_contain_text("The dice mattered most")
    player("#in-figures summary").click()
    expect(player("#faces tbody tr")).to_have_text(["Ann0000050.8", "Bo1000100.3"])

    player("[data-mistakes] summary").first.click()
    player.page.get_by_role(
        "button", name="You held with a turn total of 6. Rolling was better"
    ).click()
    expect(player("#moment")).to_contain_text("Move 2: Ann banked 6")
    player.page.keyboard.press("ArrowRight")
    expect(player("#moment")).to_contain_text("Move 3: Bo rolled a 5")
    player("#graph .plot").click(position={"x": 2, "y": 60})
    expect(player("#moment")).to_contain_text("Start")
    player("#moves summary").click()
    expect(player("#moves tbody tr")).to_have_count(10)
    assert axe(player) == []

    player.go("practice")
    expect(player("#retries")).to_contain_text("Ann: 1 to retry")
    player.go("leaderboard")
    player("#past a").click()
    expect(player.reload()("#verdict")).to_contain_text("The dice mattered most")
    player.go("review/nothing")
    expect(player("#review-about")).to_contain_text("no finished game")


def test_the_computer_waits_behind_the_question_about_leaving(visit):
    player = visit(speed=1, script="loadedDice.push(6, 6)")
    player.start(["Bristle", "Bo"], goal=10, types=["hold-at-20", "human"])
    player.use("New game")
    before = player.stored
    player.page.wait_for_timeout(2000)  # longer than any of its pauses
    games = [key for key in before if ":game:" in key]
    assert [player.stored[key] for key in games] == [before[key] for key in games] != []
    player.page.keyboard.press("Escape")
    expect(player("#headline")).to_have_text("Bristle wins!")
