"""Nothing on a screen outlives what it was about."""

import re

from playwright.sync_api import expect

from tests.browser.tour import press
from tests.support.files import BACKUP, backup_holding, first_game


def test_back_with_the_cursor_in_a_lab_field_leaves_the_other_experiment_working(player):
    player.go("lab?experiment=stop")
    expect(player("#lab-stop .status")).to_contain_text("100 turns played")
    player.page.get_by_role("link", name="Which strategy wins?").click()
    player.field("Games").press_sequentially("7")
    player.page.go_back()
    player.button("Play 10").click()
    expect(player("#lab-stop .status")).to_contain_text("110 turns played")
    expect(player("#lab-note")).to_be_empty()


def test_a_share_message_changes_language(visit, host):
    player = visit(host.url, script="navigator.clipboard.writeText = async () => {}")
    player.start(goal=10)
    player.play("6 6 h")
    press(player, "#to-review")
    player.button("Share this game").click()
    expect(player("#game-shared")).to_contain_text("Copied.")
    press(player, "#menu-button")
    player("#language").select_option("es")
    expect(player("#game-shared")).to_contain_text("Copiado.")


def test_the_filter_names_the_games_on_show_after_back_and_a_reload(player):
    player.go("leaderboard")
    player.import_backup(BACKUP.encode())
    expect(player("#past li")).to_have_count(3)
    player.field("Rule set").select_option("sixes")
    player.go("rules")
    player.reload().page.go_back()
    expect(player("#past li")).to_have_count(3)
    expect(player.field("Rule set")).to_have_value("")
    expect(player("[data-name=leaderboard] h1")).to_be_focused()


def test_a_csv_asked_for_just_after_an_import_has_every_grade(player):
    player.go("leaderboard")
    player.import_backup(backup_holding([first_game() | {"id": f"g{n}"} for n in range(150)]))
    expect(player("#report")).to_contain_text("Added 150 games.")
    rows = player.download(player.button("Export standings (CSV)")).decode().splitlines()[1:]
    assert [bool(re.search(r",\d+\.\d+$", row)) for row in rows] == [True, True]
    assert sum(":graded:" in key for key in player.stored) == 150


def test_a_class_games_dialogs_close_when_another_tab_starts_the_next(visit):
    first = visit()
    second = visit(beside=first)
    first.go("class?rounds=1")
    first.field("Names").fill("Ann, Bo, Cy")
    first.button("Start class game").click()
    second.go("class")
    for opener, names in (("#class-fix", "Di, Ed"), ("#class-new", "Flo, Gus")):
        press(first, opener)
        if opener == "#class-fix":
            first.field("Pupil").select_option(label="Cy")
        second.load_dice(1)
        for button in ("#class-roll", "#class-new"):
            press(second, button)
        second.field("Names").fill(names)
        second.button("Start class game").click()
        expect(first("[data-pupil] .name")).to_have_text(names.split(", "))
        expect(first("dialog[open]")).to_have_count(0)


def test_deleting_everything_empties_the_setup_form_too(player):
    player.start(goal=10)
    player.play("6 6 h")
    player.go("leaderboard")
    player.button("Delete everything").click()
    player("#confirm-yes").click()
    player.go("play")
    expect(player.field("Player 1 name")).to_have_value("")
    assert not re.search("(?i)ann", str(player.stored))
