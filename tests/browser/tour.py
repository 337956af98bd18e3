"""A walk through every screen and dialog, in any language. It yields the name of each stop."""

from playwright.sync_api import expect

from pig.game.characters import COMPUTERS
from pig.records.game_link import turn_link
from tests.support.games import scripted
from tests.support.rules import HEAD, link_to

NAMES = ["ليلى", "李雷", "Александра Владимировна"]  # in no Latin letters, and both directions


def tour(player, names=NAMES):
    for part in (_first_screens, _a_coached_game, _a_full_table, _records, _a_class):
        yield from part(player, names)
    yield from _far_away(player, names)
    yield from _practice(player)
    yield from _the_lab(player)
    yield from _the_lessons(player)


def press(player, selector):
    player(f"{selector}:not([aria-disabled=true])").click()


def from_the_menu(player, selector):
    press(player, "#menu-button")
    press(player, selector)


def seat(player, names):
    for field, name in zip(player("#players input").all(), names, strict=False):
        field.fill(name)


def _first_screens(player, names):
    for screen in ("rules", "leaderboard", "play"):
        player.go(screen)
        yield screen
    player("#players .face").first.click()
    player("#head-start").fill("99")
    yield "faces"
    player("#head-start").fill("")
    player.page.keyboard.press("Escape")
    press(player, "#start-game")
    yield "refusal"
    seat(player, names)


def _a_coached_game(player, _names):
    press(player, "#goals [value='20']")
    press(player, "#start-game")
    player.play("52")
    yield "roll-off"
    from_the_menu(player, "#coach")
    player.play("4")
    yield "hint"
    player.play("h 3 5")
    expect(player("#hold small")).not_to_be_empty()
    yield "coach"
    player.play("1")
    yield "bust"
    press(player, "#menu-button")
    yield "menu"
    press(player, "#show-log")
    yield "log"
    player.page.keyboard.press("Escape")
    from_the_menu(player, "#new-game")
    yield "leaving"
    press(player, "#confirm-no")
    player.play("6 6 6")
    yield "hold-to-win"
    player.play("h")
    yield "won"
    press(player, "#to-review")
    expect(player("#verdict")).to_be_visible()
    yield "review"
    for fold in ("#move-by-move", "#moves", "#in-figures"):
        press(player, f"{fold} > summary")
    yield "review-unfolded"


def _a_full_table(player, names):
    player.go("play")
    press(player, "#another-game")
    for _ in range(2):
        press(player, "#add-player")
    seat(player, names)
    press(player, "#opponents [value=hold-at-20]")
    yield "alone"
    press(player, "#join-table")
    player.rule_set("big-pig").check()
    player("#start").select_option("first")
    player("#real-dice").check()
    yield "full-setup"
    press(player, "#start-game")
    player.enter("44 2")
    yield "real-dice"
    player.enter("3 h")
    yield "full-table-won"
    press(player, "#to-review")
    expect(player("#verdict")).to_be_visible()
    player("#in-figures").evaluate("(fold) => { fold.open = true }")
    expect(player("#turns")).to_be_visible()
    yield "rough-review"


def _records(player, _names):
    player.go("leaderboard")
    yield "records"
    for button in ("rename", "delete-all"):
        press(player, f"#{button}")
        yield button
        player.page.keyboard.press("Escape")


def _a_class(player, names):
    player.go("class?game=greedy-pig&rounds=1&loses=1&safe=1")
    player("#class-names").fill("\n".join(names))
    yield "class-setup"
    press(player, "#class-form .big")
    for face, pupil in ((6, 0), (5, 1)):
        player.load_dice(face)
        press(player, "#class-roll")
        press(player, f"[data-pupil='{pupil}']")
    yield "class-board"
    press(player, "#class-fix")
    yield "class-fix"
    player.page.keyboard.press("Escape")
    press(player, "#class-who")
    yield "class-attendance"
    player.page.keyboard.press("Escape")
    player.load_dice(1)
    press(player, "#class-roll")
    expect(player("#class-board")).to_have_attribute("data-phase", "over")
    press(player, "[data-panel=sitting] summary")
    yield "class-data"


def _far_away(player, names):
    player.go(turn_link(scripted("4 h", names[-2:], id="far")).removeprefix("#"))
    expect(player("#far-who")).to_be_visible()
    yield "who"
    press(player, "[data-i-am='1']")
    player.play("1")
    yield "waiting"
    from_the_menu(player, "#new-game")
    yield "your-turns"
    press(player, "#play-far")
    press(player, "#start-far")
    yield "far-games"


def _practice(player):
    player.go("practice")
    for puzzle in range(5):
        expect(player("#puzzle:not([data-answer])")).to_be_visible()
        press(player, "#puzzle-hold")
        if not puzzle:
            yield "puzzle"
        press(player, "#puzzle-next")
    yield "practice-result"


def _the_lab(player):
    rule = "def%20hold(a,b,c):%0A%20return%20c>"
    for name, settings, last in [
        ("stop", "turns=100", "[data-panel=streaks] .plot"),
        ("match", "goal=20&games=100", "[data-panel=running] .plot"),
        ("rule", "goal=20", "[data-panel=perfect-map] .plot"),
        ("match", f"goal=20&games=100&a=rule&rule={rule}", "#linked-error:not(:empty)"),
        ("map", "goal=20&mine=3&theirs=9&total=4", "[data-panel=section] .plot"),
    ]:
        player.go(f"lab?experiment={name}&{settings}")
        expect(player(f"#lab-{name}:not([data-busy]) {last}")).to_be_visible()
        yield f"lab-{name}"
    player.go("lab?experiment=contest&goal=20")
    links = [link_to(HEAD + f"return turn_total {sign} 9", NAMES[0]) for sign in (">", "<", "")]
    player("#links").fill("\n".join(links))
    press(player, "#contest-run .primary")
    expect(player("#lab-contest:not([data-busy]) .computer")).to_have_count(len(COMPUTERS))
    yield "lab-contest"


def _the_lessons(player):
    player.go("lesson/1")
    yield "lesson-choice"
    for address in ("1/2?example&revealed", "2/3?revealed"):
        player.go(f"lesson/{address}")
        expect(player("#lesson-answer")).not_to_contain_text("…")
        yield f"lesson-{address[0]}"
