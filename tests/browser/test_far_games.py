"""A whole game between two browsers that share only links."""

from playwright.sync_api import expect

from tests.browser.looks import OUT_OF_VIEW, OVERFLOW, assert_accessible
from tests.browser.player import CONTROLLED

SHARE = "navigator.share = async (what) => { window.shared = what }"


def send(player):
    player("#send-turn").click()
    assert player.page.evaluate(OUT_OF_VIEW, "#send-turn") == []
    assert player.page.evaluate(OVERFLOW) == [0, 0]
    shared = player.page.evaluate("shared")
    assert shared["url"] == player("#send-turn").get_attribute("data-link")
    return shared


def test_a_whole_game_in_which_one_side_forgets_everything_between_turns(visit, host, axe):
    mia = visit(host.url + "?lang=en", script=SHARE)
    mia.fill(["<b>Mia", "Gran"], goal=20, start="roll-off")
    mia.button("Play someone far away").dblclick()
    mia.play("4")
    mia.reload().play("5 h")
    first = send(mia)
    assert first["text"] == "<b>Mia banked 9. Your turn!"
    expect(mia("#headline")).to_have_text("Waiting for Gran")
    assert_accessible(mia, axe)

    gran = visit(first["url"], script=SHARE, locale="es")
    expect(gran("#roll")).to_be_enabled()
    gran.play("6")
    expect(gran("#hint")).to_contain_text("Tira")
    gran.go("rules")
    gran("#back-to-play").click()
    gran.play("1")
    mia.page.goto(send(gran)["url"])
    expect(mia.ready()("#roll")).to_be_enabled()
    mia.play("2 h")
    second = send(mia)
    mia.page.goto(first["url"])
    expect(mia("#send-turn")).to_have_attribute("data-link", second["url"])

    gran.page.evaluate("localStorage.clear()")
    gran.page.goto(second["url"])
    expect(gran("#roll")).to_be_enabled()
    gran.play("6 6 6 6 h")
    ending = send(gran)
    assert_accessible(gran, axe)
    mia.until(CONTROLLED)
    host.down = True
    mia.page.goto(ending["url"])
    expect(mia.reload()("#headline")).to_have_text("Gran wins!")
    mia.page.get_by_role("link", name="Review").click()
    expect(mia("#review-title")).to_have_text("Gran won, 24 to 11")
    mia.page.get_by_role("link", name="Back to the game").click()
    mia.button("Rematch").click()
    assert send(mia)["text"].endswith("You start!")
    mia.use("New game")
    expect(mia("#far-games li")).to_have_count(1)
    assert_accessible(mia, axe)
    mia.page.go_back()
    expect(mia("#headline")).to_have_text("Waiting for Gran")
    mia.go("leaderboard")
    expect(mia("#past li")).to_have_count(1)


def test_a_local_file_says_why_it_cannot_send(player):
    player.fill()
    player.button("Play someone far away").click()
    expect(player("#far-error")).to_contain_text("no address that others can open")
