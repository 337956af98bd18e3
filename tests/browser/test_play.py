import shutil

import pytest
from playwright.sync_api import expect

# Presses a button, and lists what changed in the page and what began to move.
FIRST_FRAME = """(id) => {
  const watcher = new MutationObserver(() => {});
  watcher.observe(document.body, { subtree: true, attributes: true, childList: true });
  document.getElementById(id).click();
  const changes = watcher.takeRecords().map((each) => each.attributeName);
  return [changes, document.getAnimations().map((each) => each.animationName)];
}"""
FROZEN_CLOCK = "const frozen = Date.now(); window.later = 0; Date.now = () => frozen + later"


@pytest.mark.journey
@pytest.mark.parametrize("way", ["hosted", "index.html", "pig.html"])
def test_a_whole_game_through_each_way_in(way, visit, host, site, tmp_path):
    mailed = tmp_path / "from a friend.html"
    shutil.copy(site / "pig.html", mailed)
    urls = {"hosted": host.url, "index.html": (site / "index.html").as_uri()}
    player = visit(urls.get(way, mailed.as_uri()))
    assert player.page.evaluate("performance.getEntriesByName('pig-ready').length") == 1

    player.start(["Ann", "Bo", "Cy"], goal=20, start="roll-off")
    player.play("662")
    expect(player("#board")).to_have_attribute("data-phase", "roll-off")
    assert player.position == ([0, 0, 0], -1, 0, [6, 6, 2])
    player.play("52")
    expect(player("#hold")).to_have_attribute("aria-disabled", "true")
    player.play("4 5 3 2")
    expect(player("#hold")).to_have_text("Hold 14")
    player.play("h 3 h 4 5 3 1")
    expect(player("#roll")).to_be_enabled()
    assert player.position == ([14, 3, 0], 0, 0, [])
    expect(player("#message")).to_have_text("Bust! Cy rolled a 1 and lost 12.")
    player.play("6")
    expect(player.button("Hold to win")).to_be_enabled()
    expect(player("#roll")).to_have_attribute("aria-disabled", "true")
    player.play("h")

    expect(player("#headline")).to_have_text("Ann wins!")
    expect(player(".seat .badge")).to_have_text(["Winner", "2nd", "3rd"])
    expect(player("#kind-words li").last).to_have_text("Cy Dared to reach 12")
    expect(player.button("Rematch")).to_be_enabled()
    for key in ("r", "h", "Enter", "Space"):
        player.page.keyboard.press(key)
    player("#roll").dispatch_event("click")
    assert player.moves == 15
    player.use("Log")
    expect(player("#log li")).to_have_count(6)
    player.button("Close").click()
    player.button("Rematch").click()
    assert player.position == ([0, 0, 0], -1, 0, [])


def test_the_hosted_page_offers_the_single_file(visit, host, site):
    player = visit(host.url)
    player.button("Menu").click()
    link = player.page.get_by_role("link", name="Download the game")
    assert player.download(link) == (site / "pig.html").read_bytes()


def test_an_error_marks_the_field_and_keeps_everything(player):
    for names, goal, field, message in [
        (["Ann", " \u200b", "Cy"], "50", "Player 2 name", "Please enter all names"),
        (["Zoë", "Bo", "ZOE\u0308"], "50", "Player 3 name", "Players 1 and 3 have the same name"),
        (["Ann", "Bo", "Cy"], "5", "Goal", "from 10 to 1000"),
    ]:
        player.fill(names, goal)
        player.button("Start game").click()
        expect(player.page.get_by_role("alert")).to_contain_text(message)
        expect(player.field(field)).to_be_focused()
        expect(player("[aria-invalid=true]")).to_have_count(1)
        assert [f.input_value() for f in player("#players input, #goal").all()] == [*names, goal]


def test_seats_come_and_go_and_names_stay_text(player):
    names = ["<img src=x>", "B", "C", "D", "E", "F", "G", "H"]
    player.fill(names, goal=" 1,000 ")
    expect(player.button("Add player")).to_be_disabled()
    player.button("Remove player 2").dblclick()
    expect(player.field("Player 2 name")).to_have_value("C")
    player.page.evaluate("document.querySelectorAll('#players input')[1].value = 'C\\ud800'")
    player.button("Start game").click()
    expect(player(".seat .name")).to_have_text(["<img src=x>", "C\ufffd", *"DEFGH"])
    expect(player("#game-title")).to_contain_text("1000")


def test_a_double_click_or_a_held_key_makes_one_move(visit):
    player = visit(script=FROZEN_CLOCK, reduced_motion="reduce")
    player.start()

    def wait(ms):
        player.page.evaluate(f"later += {ms}")

    wait(250)
    player.load_dice(4, 1, 5, 5, 5)
    player("#roll").dblclick()
    assert player.moves == 1
    wait(250)
    player("#roll").dblclick()
    wait(599)
    player.page.keyboard.press("r")
    assert player.position == ([0, 0], 1, 0, [1])

    for moves, key in ((3, "r"), (4, "Enter"), (5, "Space")):
        for _ in range(3):  # after the first, these are repeats
            wait(600)
            expect(player("#roll")).to_be_enabled()
            player.page.keyboard.down(key)
        player.page.keyboard.up(key)
        assert player.moves == moves


def test_the_keyboard_alone_plays_and_each_move_is_announced_once(player):
    keys = player.page.keyboard
    player.fill(goal=10)
    player.field("Player 1 name").press_sequentially("rh")
    keys.press("Enter")
    expect(player("#roll")).to_be_focused()
    player.page.evaluate("""() => {
      window.said = [];
      for (const region of document.querySelectorAll("[aria-live], [role=alert]")) {
        new MutationObserver(() => said.push(region.textContent))
          .observe(region, { childList: true, subtree: true, characterData: true });
      }
    }""")
    player.load_dice(5, 5)
    expect(player("#roll")).to_be_enabled()
    for ignored in ("Alt+r", "Shift+R", "Control+h", "h"):
        keys.press(ignored)
    assert player.moves == 0
    for key, button in (("r", "#roll"), ("Space", "#roll"), ("h", "#hold")):
        expect(player(button)).to_be_enabled()
        expect(player("#roll")).to_be_focused()
        keys.press(key)
    expect(player("#headline")).to_be_focused()
    expect(player.button("Rematch")).to_be_enabled()
    assert player.page.evaluate("said") == [
        "rhAnn rolled a 5: +5. Turn total 5. Roll again, or hold to bank 5. "
        "Roll a 1, and you lose this turn’s points.",
        "rhAnn rolled a 5: +5. Turn total 10. Hold to win!",
        "rhAnn banked 10, and has 10. rhAnn wins.",
    ]
    keys.press("Tab")
    keys.press("Enter")
    expect(player("#roll")).to_be_focused()


@pytest.mark.journey
def test_leaving_asks_first_and_back_works(player):
    player.start()
    player.play("4")
    player.page.get_by_role("link", name="Rules", exact=True).click()
    expect(player.page.get_by_role("heading", name="How to play Pig")).to_be_focused()
    expect(player("[data-name=rules]")).to_contain_text("A 1 loses the turn total")
    player.page.keyboard.press("r")
    player.page.go_back()
    player.use("New game")
    player.page.keyboard.press("r")
    player.button("Cancel").click()
    assert player.position == ([0, 0], 0, 4, [4])
    player.leave()
    expect(player("#setup h1")).to_be_focused()
    expect(player.field("Player 2 name")).to_have_value("Bo")


def test_by_ear_the_focus_leaves_hold_and_no_old_or_empty_status_is_left(player):
    player.start()
    player.play("4 h")
    expect(player("#roll")).to_be_focused()
    expect(player("#announcer")).to_contain_text("The scores are Ann 4, Bo 0. Bo’s turn.")
    player.leave()
    expect(player("#announcer")).to_be_empty()
    player.go("practice")
    expect(player("#puzzle-why")).to_contain_text("your opponent has")
    assert player.page.get_by_role("status").count() == 0


def test_the_first_frame_of_a_roll_only_sets_the_die_tumbling(visit):
    player = visit(speed=1)
    player.start()
    expect(player("#roll")).to_be_enabled()
    player.load_dice(1)
    changes, moving = player.page.evaluate(FIRST_FRAME, "roll")
    assert sorted(changes) == ["aria-disabled", "data-leans", "data-throwing", "data-up", "style"]
    assert sorted(moving) == ["bounce", "cross", "spin"]
    expect(player("#table")).to_have_attribute("data-scene", "bust")
    player.play("5")
    expect(player("#hold")).to_be_enabled()
    changes, moving = player.page.evaluate(FIRST_FRAME, "hold")
    assert sorted(changes) == ["aria-disabled", "aria-disabled", "data-banking"]
    expect(player("[data-seat='1']")).to_have_attribute("data-score", "5")
