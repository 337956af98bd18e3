import json

import pytest
from playwright.sync_api import expect

from tests.support.files import BACKUP, RESAVED, backup_holding, first_game


@pytest.mark.journey
def test_import_filter_rename_export_and_delete(player):
    player.go("leaderboard")
    expect(player("#no-games")).to_be_visible()
    player.import_backup(RESAVED.encode("utf-16"))
    expect(player("#report")).to_contain_text("Added 3 games. Their players: Zoë, 李雷,")
    player.import_backup(BACKUP.encode("utf-8-sig"))
    expect(player("#report")).to_have_text("Nothing new to add. Already here: 3 games.")
    assert len(json.loads(player.download(player.button("Export backup")))["games"]) == 3
    expect(player("#report")).to_have_text("Exported 3 games.")

    expect(player(".champion")).to_have_text("Zoë")
    first = player("#standings tbody tr").first.locator("th, td")
    expect(first).to_have_text(["Zoë", "2", "2", "100%", "22", "2"])
    player.field("Rule set").select_option("big-pig")
    expect(player("#standings tbody th")).to_have_text(["Ann", "Pip Computer, easy"])
    expect(player("#rivals tbody tr")).to_have_text("Pip Computer, easy10")
    player.field("Rule set").select_option("")

    player.field("Records of").select_option(label="李雷")
    player.button("Rename or merge").click()
    player.field("New name").fill("zoë")
    player.button("Save").click()
    expect(player("#rename-error")).to_contain_text("played against")
    player.field("New name").fill("Bo")
    player.button("Save").click()
    expect(player("#confirm")).to_contain_text("This merges the two")
    player.button("Merge players").click()
    expect(player("#chosen option:checked")).to_have_text("Bo")
    assert player.export_spreadsheet()[0][0][:3] == ("Player", "Games", "Wins")
    sheet = player.download(player.button("Export standings (CSV)")).decode("utf-8-sig")
    assert '\n"Bo","human",2,0,0.0,7,0,"All","",' in sheet

    player("[data-delete]").first.click()
    player.button("Cancel").click()
    player("[data-delete]").first.click()
    player.button("Delete game").click()
    expect(player("#past li")).to_have_count(2)
    player.button("Delete everything").click()
    player("#confirm-yes").click()
    expect(player.reload()("#no-games")).to_be_visible()


def test_a_corrected_typo_does_not_come_back_in_the_next_game(player):
    player.start(["Anm", "Bo"], goal=10)
    player.play("6 6 h")
    player.go("leaderboard")
    player.button("Rename or merge").click()
    player.field("New name").fill("Ann")
    player.button("Save").click()
    player.go("play")
    expect(player("#headline")).to_have_text("Ann wins!")
    player.leave()
    expect(player.field("Player 1 name")).to_have_value("Ann")
    expect(player.reload().field("Player 1 name")).to_have_value("Ann")


def test_bad_files_are_refused_by_the_slim_runtime(player, tmp_path):
    huge = tmp_path / "huge.json"
    huge.write_bytes(b" " * 21_000_000)
    player.go("leaderboard")
    for content, cause in [
        (b"[" * 1_000_000, "not a Pig Dice file"),
        (b'{"a":' + b"[" * 190 + b"]" * 190 + b"}", "not a Pig Dice backup"),
        (BACKUP.encode()[:-30], "cut short"),
        (b"\xff\xd8\xff\xe0 photo", "It is not a Pig Dice backup."),
        (b'{"a":' + b"9" * 9000 + b"}", "not a Pig Dice file"),
        (BACKUP.replace("1144h", "1114h").encode("utf-32"), "game 3 in it is faulty"),
        (huge, "over 20 MB"),
    ]:
        player.import_backup(content)
        expect(player("#report")).to_contain_text(cause)
    assert player.stored == {}


def test_a_long_history_imports_with_progress_and_is_shown_in_pages(player):
    game = first_game()
    games = [game | {"id": f"g{n}", "names": [f"P{n % 25}", "Bo"]} for n in range(1000)]
    player.go("leaderboard")
    player.watch("#transfer", "value")
    player.import_backup(backup_holding(games))
    expect(player("#report")).to_contain_text("Added 1,000 games.")
    assert any(0 < float(share) < 1 for share in player.watched)
    player.button("Show more games").click()
    player.button("Show more players").click()
    expect(player("#past li")).to_have_count(40)
    expect(player("#standings tbody tr")).to_have_count(26)
    player("#past a").nth(30).scroll_into_view_if_needed()
    place = player("#past a").nth(30).bounding_box()
    player("#past a").nth(30).click()
    expect(player("#verdict")).to_be_visible()
    # Games from another tab can make the page above the list taller.
    player("#rivals").evaluate("(rivals) => { rivals.style.paddingTop = '150px' }")
    player.page.go_back()
    expect(player("#past a").nth(30)).to_be_focused()
    assert player("#past a").nth(30).bounding_box() == pytest.approx(place, abs=1)


def test_a_name_is_corrected_during_its_first_game_and_in_every_tabs_setup(visit, axe):
    first = visit()
    second = visit(beside=first)
    second.fill(["Anm", "Cy"])
    first.start(["Anm", "Bo"])
    first.go("leaderboard")
    assert axe(first) == []
    first.button("Rename or merge").click()
    first.field("New name").fill("Ann")
    first.button("Save").click()
    expect(second("#headline")).to_have_text("Ann’s turn")
    second.leave()
    expect(second.field("Player 1 name")).to_have_value("Ann")


def test_a_late_figure_appears_and_a_long_games_tables_come_in_pages(player):
    game = first_game()
    long = game | {
        "start": "first",
        "moves": "1" * 23_000 + "6666h",
        "scores": [24, 0],
        "best": [24, 0],
    }
    player.go("leaderboard")
    player.import_backup(backup_holding([long]))
    expect(player("#report")).to_contain_text("Added 1 game.")
    standings = player.download(player.reload().button("Export standings (CSV)")).decode()
    assert standings.splitlines()[1].endswith(",0.0")
    player("#past a").click()
    player("#move-by-move > summary").click()
    player("#moves summary").click()
    player.button("Later").click()
    expect(player("#moves tbody th")).to_have_text([str(n) for n in range(100, 200)])


def test_on_a_phone_the_standings_figures_share_the_whole_width(player):
    player.page.set_viewport_size({"width": 360, "height": 640})
    player.go("leaderboard")
    player.import_backup(BACKUP.encode())
    row = player("#standings tbody tr").first
    expect(row).to_be_visible()
    widths = [cell.bounding_box()["width"] for cell in row.locator("td").all()]
    assert sum(widths) == pytest.approx(row.bounding_box()["width"], abs=1)
