"""A whole game between two browsers that share only links."""

from playwright.sync_api import expect

from pig.records.game_link import turn_link
from tests.browser.looks import OUT_OF_VIEW, OVERFLOW, assert_accessible
from tests.browser.player import CONTROLLED
from tests.support.games import scripted
from tests.support.rules import SITE

SHARE = """navigator.share = async (what) => {
  if (window.refusal) throw new DOMException("Not shared", refusal);
  window.shared = what;
}"""


def send(player):
    player("#send-turn").click()
    assert player.page.evaluate(OUT_OF_VIEW, "#send-turn") == []
    assert player.page.evaluate(OVERFLOW) == [0, 0]
    shared = player.page.evaluate("shared")
    expect(player("#board")).to_have_attribute("data-sent", "")
    text, _space, link = shared.pop("text").rpartition(" ")
    assert (link, shared) == (player("#send-turn").get_attribute("data-link"), {})
    return {"text": text, "url": link}


def test_a_whole_game_in_which_one_side_forgets_everything_between_turns(visit, host, axe):
    mia = visit(host.url + "?lang=en", script=SHARE)
    mia.fill(["<b>Mia", "Gran"], goal=20, start="roll-off")
    mia.button("Play someone far away").dblclick()
    mia("#start-far").dblclick()
    mia.play("4")
    mia.reload().play("5 h")
    for refusal in ("AbortError", "NotAllowedError"):
        mia.page.evaluate("(name) => { window.refusal = name }", refusal)
        mia("#send-turn").click()
    expect(mia("#far-status")).to_contain_text("Copy this")
    expect(mia.reload()("#headline")).to_have_text("Now send it to Gran")
    first = send(mia)
    assert first["text"].endswith("<b>Mia banked 9. Your turn!")
    expect(mia("#headline")).to_have_text("Waiting for Gran")
    assert_accessible(mia, axe)

    gran = visit(first["url"], script=SHARE, locale="es")
    expect(gran("[data-i-am]")).to_have_text(["Gran", "<b>Mia"])
    assert_accessible(gran, axe)
    gran("[data-i-am='1']").click()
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
    gran("[data-i-am='1']").click()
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
    expect(mia("#tally")).to_contain_text("Gran 1")
    mia.play("1")
    send(mia)
    mia.use("New game")
    expect(mia("#your-turns li")).to_have_count(0)
    mia.button("Play someone far away").click()
    expect(mia("#far-games li")).to_have_count(1)
    assert_accessible(mia, axe)
    mia.page.go_back()
    mia.page.go_back()
    expect(mia("#headline")).to_have_text("Waiting for Gran")
    mia.go("leaderboard")
    expect(mia("#past li")).to_have_count(1)


def test_a_local_file_opens_a_pasted_turn_and_copies_the_answer(visit, axe):
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    player.go("play/far")
    for message in ("Hello", f"Your turn! {SITE}{turn_link(scripted('4 h'))}?utm_source=chat"):
        player.field("Their link").fill(message)
        player.button("Open the link").click()
        if message == "Hello":
            expect(player("#paste-error")).to_contain_text("no link")
            assert_accessible(player, axe)
    expect(player("#far-who")).to_be_visible()
    assert player.stored == {}
    player("[data-i-am='1']").click()
    expect(player("#board")).to_have_attribute("data-me", "1")
    hold = player.centre_of("#hold")
    player.play("4 h")
    expect(player("#send-turn")).to_be_visible()
    assert player.page.evaluate(
        "([x, y]) => document.elementFromPoint(x, y).closest('#hold') !== null", hold
    )
    player.button("Copy link").click()
    expect(player("#board")).to_have_attribute("data-sent", "")
    assert "#play/turn/" in player.page.evaluate("navigator.clipboard.readText()")
    player.use("I am Ann, not Bo")
    expect(player("#roll")).to_be_enabled()


def test_on_windows_a_turn_is_copied_since_a_share_is_no_sign_that_it_was_sent(visit, host):
    clipboard = ["clipboard-read", "clipboard-write"]
    link = host.url + turn_link(scripted("4 h"))
    player = visit(link, script=SHARE, user_agent="Windows NT 10.0", permissions=clipboard)
    player("[data-i-am='0']").click()
    player("#send-turn").click()
    expect(player("#far-status")).to_contain_text("Copied")
    assert player.page.evaluate("window.shared") is None
    assert player.page.evaluate("navigator.clipboard.readText()").endswith(link)


def test_a_local_file_says_why_it_cannot_begin_one(player):
    player.fill()
    player.button("Play someone far away").click()
    expect(player("#far-error")).to_contain_text("from its website, not from a file")
