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
    player.touch((30, player.centre_of("#roll")[1]))
    expect(player("#board")).not_to_have_attribute("data-moves", "2")


def test_a_double_tap_never_presses_what_has_just_appeared(player):
    player.start(list("ABCD"), goal=10, dice="real")
    settle(player)
    die = player("#board [data-enter='5']").bounding_box()
    player.enter("6 5 h")
    expect(player.button("Rematch")).to_be_enabled()
    rematch = player("#rematch").bounding_box()
    player.touch(player.centre_of("#rematch"), times=2)
    expect(player("#board")).to_have_attribute("data-phase", "playing")
    overlap(player, "#pad", rematch)
    assert player.moves == 0

    settle(player)
    player.enter("6 5 h")
    expect(player("#another-game")).to_be_enabled()
    new_game = player("#another-game").bounding_box()
    player.touch((new_game["x"] + 30, new_game["y"] + 5), times=2)
    overlap(player, "#start-game", new_game)
    expect(player("#setup")).to_be_visible()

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


def test_real_dice_never_wait_after_hold_and_one_missed_after_a_bust_says_so(player):
    player.start(rules="two-dice", dice="real")
    settle(player)
    spots = {face: player.centre_of(f"#board [data-enter='{face}']") for face in "123456"}
    spots["h"] = player.centre_of("#hold")
    for tap in "23h6342":
        player.touch(spots[tap])
    assert player.position == ([5, 0], 1, 15, [4, 2])
    for tap in "5116":
        expect(player("#missed")).to_be_empty()
        player.touch(spots[tap])
    expect(player("#missed")).to_have_text("Too quick! The 6 did not count. Tap it again.")
    expect(player("#missed")).to_be_in_viewport(ratio=1)
    player.enter("6")
    expect(player("#missed")).to_be_empty()


def test_a_double_tap_on_a_die_on_undo_or_beside_the_menu_counts_once(player):
    player.start(rules="two-dice", dice="real")
    settle(player)
    player.enter("23 45")
    settle(player)
    player.touch(player.centre_of("#undo"), times=2)
    expect(player("#message")).to_have_text("Took back Ann’s 4 and 5.")
    assert player.moves == 1

    one = player.centre_of("#board [data-enter='1']")
    player.touch(one, times=2)
    expect(player("[data-waiting='1']")).to_be_in_viewport(ratio=1)
    assert player.moves == 1

    settle(player)
    player.button("Menu").tap()
    settle(player)
    player.touch((20, one[1]), times=2)
    expect(player.button("Menu")).to_have_attribute("aria-expanded", "false")
    assert player.moves == 1
    settle(player)
    player.touch((20, one[1]))
    assert player.moves == 2
