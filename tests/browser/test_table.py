"""Faces, the menu, and real dice."""

from playwright.sync_api import expect


def faces(player, where):
    return player(f"{where} .avatar > :first-child").evaluate_all(
        "(all) => all.map((use) => use.getAttribute('href').slice(5))"
    )


def test_two_taps_start_a_solo_game(player):
    player.button("Bristle, hard computer").click()
    expect(player.button("Start game")).to_be_in_viewport(ratio=1)
    player.button("Start game").click()
    player.play("61")
    expect(player("#headline")).to_have_text("Fox’s turn")
    assert faces(player, ".seat") == ["fox", "hold-at-20"]


def test_choosing_an_opponent_loses_no_name_and_an_error_is_beside_its_field(visit):
    player = visit(viewport={"width": 640, "height": 360})
    player.fill(list("ABCDE"))
    for opponent, name in (("Clover, medium computer", "Clover"), ("Pip, easy computer", "Pip")):
        player.button(opponent).click()
        player.button(f"Or add {name} to this table").click()
    assert [field.input_value() for field in player("#players input").all()] == [*"ABCDE", "Pip"]
    player.field("Player 1 name").fill("")
    player.button("Start game").click()
    expect(player("#players li").first.get_by_role("alert")).to_be_in_viewport(ratio=1)

    player.fill(list("ABCDEFGH"))
    player.button("Pip, easy computer").click()
    player.button("Or add Pip to this table").click()
    expect(player("#table-full")).to_be_visible()
    player.button("20").click()
    fields = player("#players input, #goal").all()
    assert [field.input_value() for field in fields] == [*"ABCDEFGH", "20"]


def test_a_face_is_picked_once_and_is_the_same_everywhere(player, axe):
    player.fill(["Mia", "Dad"], goal=10)
    player.button("Face of player 1: Fox").click()
    assert axe(player) == []
    player.button("Frog").click()
    player.button("Start game").click()
    assert faces(player, ".seat") == ["frog", "fox"]
    player.play("6 6 h")
    assert faces(player, "#mascot") == ["frog"]
    player("#rematch").click()
    expect(player("#tally")).to_have_text("Games so far: Mia 1 · Dad 0")
    player.go("leaderboard")
    assert faces(player, "#standings") == ["frog", "fox"]
    player.go("play")
    player.leave()
    player.reload().fill(["Gran", "Dad", "mia"])
    assert faces(player, "#players")[1:] == ["fox", "frog"]


def test_real_dice_by_touch_and_key_with_undo_through_a_win_and_a_reload(visit, axe):
    player = visit()
    watcher = visit(beside=player)
    player.start(goal=10, rules="two-dice", start="roll-off", dice="real")
    expect(player("#undo")).to_have_attribute("aria-disabled", "true")
    player.enter("52 3")
    expect(player("[data-waiting]")).to_have_attribute("data-waiting", "3")
    assert (player.moves, axe(player)) == (1, [])
    player.page.keyboard.press("Backspace")
    for key in "r66":
        expect(player("#board [data-die='1'] [data-enter='6']")).to_be_enabled()
        player.page.keyboard.press(key)
    assert player.position == ([0, 0], 0, 12, [6, 6])
    player.enter("h")
    expect(watcher("#headline")).to_have_text("Ann wins!")

    player.reload().enter("uu 41")
    expect(watcher("#board")).to_have_attribute("data-moves", "2")
    expect(watcher("#headline")).to_have_text("Bo’s turn")
    player.enter("55 h")
    player("#to-review").click()
    expect(player("#review-about")).to_contain_text("Real dice")
    player.go("leaderboard")
    expect(player("#past li")).to_contain_text(["Bo (10) beat Ann (0)"])


def test_a_childs_solo_game_leaves_the_familys_goal_and_rules(player):
    player.start(["Mia", "Dad"], rules="sixes")
    player.leave()
    player.button("20").click()
    player.button("Pip, easy computer").click()
    player.button("Mia").click()
    expect(player("#game-title")).to_have_text("Classic Pig · Goal 20")
    player.leave()
    expect(player.field("Goal")).to_have_value("100")
    expect(player.reload().field("Goal")).to_have_value("100")
    expect(player.rule_set("sixes")).to_be_checked()
