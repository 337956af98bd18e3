"""Taps that nobody meant, by real touch events and at real speed."""

import pytest
from playwright.sync_api import expect

AFTER_A_DOUBLE_TAP_MS = 500


@pytest.fixture
def player(visit):
    return visit(speed=1, has_touch=True)


def settle(player):
    player.page.wait_for_timeout(AFTER_A_DOUBLE_TAP_MS)


def overlap(player, selector, box):
    """A spot that is in this control, and in a box where another one was or will be."""
    own = player(selector).bounding_box()
    spot = []
    for start, length in (("x", "width"), ("y", "height")):
        low = max(own[start], box[start])
        high = min(own[start] + own[length], box[start] + box[length])
        assert high - low > 8, "The two no longer overlap, so this tests nothing"
        spot.append((low + high) / 2)
    return spot


def test_a_tap_outside_the_menu_only_closes_it_and_computers_wait_for_it(player):
    player.button("Menu").tap()
    player.touch((30, player.centre_of("#players li:first-child .face")[1]))
    expect(player.button("Menu")).to_have_attribute("aria-expanded", "false")
    expect(player("#face-dialog")).to_be_hidden()

    player.start(["Ann", "Pip"], types=["human", "hold-at-8"])
    player.play("4")
    settle(player)
    player.button("Menu").tap()
    player.touch((30, player.centre_of("#roll")[1]))
    expect(player.button("Menu")).to_have_attribute("aria-expanded", "false")
    assert player.moves == 1

    player.play("h")
    player.button("Menu").tap()
    player.page.wait_for_timeout(2000)  # longer than any of its pauses
    assert player.moves == 2
    player.touch((30, player.centre_of("#skip")[1]))
    expect(player("#board")).not_to_have_attribute("data-moves", "2")


def test_a_double_tap_never_presses_what_has_just_appeared(player):
    player.start(list("ABCD"), goal=10, dice="real")
    settle(player)
    die = player("#board [data-enter='5']").bounding_box()
    player.enter("6 5 h")
    settle(player)
    rematch = player("#rematch").bounding_box()
    player.touch(player.centre_of("#rematch"), times=2)
    expect(player("#board")).to_have_attribute("data-phase", "playing")
    overlap(player, "#pad", rematch)
    assert player.moves == 0

    settle(player)
    player.enter("6 5 h")
    settle(player)
    new_game = player("#another-game").bounding_box()
    player.touch((new_game["x"] + 30, new_game["y"] + 5), times=2)
    expect(player("#setup")).to_be_visible()
    expect(player.rule_set("classic")).to_be_checked()
    overlap(player, "#start-game", new_game)

    settle(player)
    spot = overlap(player, "#start-game", die | {"y": die["y"] - 20})
    player.touch(spot, times=2)
    assert player.page.evaluate(
        "([x, y]) => !!document.elementFromPoint(x, y).closest('#pad')", spot
    )
    assert player.moves == 0
    settle(player)
    player.touch(spot)
    assert player.moves == 1


def test_a_double_tap_does_not_reach_through_a_dialog_or_into_the_menu(player):
    opponents = player("#opponents [value=hold-at-12]").bounding_box()
    player.start()
    settle(player)
    player.button("Menu").tap()
    settle(player)
    player.touch(player.centre_of("#new-game"))
    settle(player)
    player.touch(overlap(player, "#confirm-yes", opponents), times=2)
    expect(player("#setup")).to_be_visible()
    expect(player("#alone-dialog")).to_be_hidden()

    settle(player)
    player.start()
    settle(player)
    x, y = player.centre_of("#menu-button")
    player.touch((x, y + 12))
    player.touch((x, y + 38))
    expect(player("#coach")).to_have_attribute("aria-pressed", "false")


def test_real_dice_never_wait_for_an_animation_and_a_quick_pair_of_3s_counts(player):
    player.start(rules="two-dice", dice="real")
    settle(player)
    for pair in ("23", "h", "33", "51", "64"):
        spots = [f"[data-die='{row}'] [data-enter='{face}']" for row, face in enumerate(pair, 1)]
        for spot in ["#hold"] if pair == "h" else spots:
            player.touch(player.centre_of(spot))
    assert (player.position, player.moves) == (([5, 0], 0, 10, [6, 4]), 5)


def keep_tapping(player, spot, seconds):
    for _ in range(seconds * 4):
        player.touch(spot)
        player.page.wait_for_timeout(200)


def take_a_break(player):
    player.page.wait_for_timeout(650)


def test_a_run_of_taps_does_not_play_the_next_persons_turn_but_keys_and_scripts_do(player):
    player.start(["Mia", "Dad"])
    player.load_dice(4, 1, 5, 5, 5, 5)
    settle(player)
    roll = player.centre_of("#roll")
    keep_tapping(player, roll, seconds=4)
    assert (player.moves, player.position[1]) == (2, 1)
    player.page.keyboard.press("r")
    keep_tapping(player, roll, seconds=1)
    player.page.evaluate("roll.click()")
    keep_tapping(player, roll, seconds=1)
    assert player.moves == 4
    player.touch((roll[0] + 40, roll[1]))  # another finger
    take_a_break(player)
    assert player.moves == 5
    player.touch(roll)
    expect(player("#turn-total")).to_have_text("20")


def test_a_run_of_taps_passes_over_skip_and_plays_her_own_next_turn(player):
    player.start(["Mia", "Pip"], types=["human", "hold-at-8"])
    player.load_dice(1, 4, 4, *[2] * 20)
    settle(player)
    player.watch("#board", "data-moves")
    keep_tapping(player, player.centre_of("#roll"), seconds=6)
    assert player.watched[:5] == ["1", "2", "3", "4", "5"]  # Skip would have jumped


def test_a_run_of_taps_does_not_press_the_endings_buttons(player):
    player.start(["Mia", "Pip"], goal=10, types=["human", "hold-at-20"])
    player.load_dice(1, 6, 6)
    settle(player)
    roll = player.centre_of("#roll")
    while not player("#rematch").is_visible():
        keep_tapping(player, roll, seconds=1)
    keep_tapping(player, roll, seconds=2)
    expect(player("#headline")).to_have_text("Pip wins!")
    take_a_break(player)
    player.touch(roll)
    expect(player("#board")).to_have_attribute("data-phase", "playing")


def test_roll_and_hold_work_while_another_finger_rests_on_the_screen(player):
    player.start()
    player.load_dice(4)
    session = player.page.context.new_cdp_session(player.page)

    def finger(number, selector):
        x, y = player.centre_of(selector)
        return {"id": number, "x": x, "y": y}

    def send(kind, *fingers):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    settle(player)
    thumb = finger(0, "#dice")
    send("touchStart", thumb)
    for moves, button in enumerate(("#roll", "#hold"), start=1):
        expect(player(button)).to_be_enabled()
        send("touchStart", thumb, finger(1, button))
        send("touchEnd", finger(1, button))
        expect(player("#board")).to_have_attribute("data-moves", str(moves))
    expect(player("#roll")).to_be_enabled()
    send("touchEnd", thumb)  # lifting it from the die is no roll
    take_a_break(player)
    assert player.moves == 2


def test_a_double_tap_on_a_die_on_undo_or_beside_the_menu_counts_once(player):
    player.start(rules="two-dice", dice="real")
    settle(player)
    player.enter("23 45")
    settle(player)
    player.touch(player.centre_of("#undo"), times=2)
    expect(player("#message")).to_have_text("Took back Ann’s 4 and 5.")
    assert player.moves == 1

    one = player.centre_of("[data-die='1'] [data-enter='1']")
    player.touch(one, times=2)
    expect(player("[data-waiting='1']")).to_be_in_viewport(ratio=1)
    assert player.moves == 1

    settle(player)
    player.button("Menu").tap()
    settle(player)
    player.touch((20, player.centre_of("[data-die='2']")[1]), times=2)
    expect(player.button("Menu")).to_have_attribute("aria-expanded", "false")
    assert player.moves == 1
    settle(player)
    player.touch(player.centre_of("[data-die='2'] [data-enter='1']"), times=2)
    assert player.moves == 2
