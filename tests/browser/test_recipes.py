"""Each recipe in docs/changing.md is applied to a copy, which is built and played."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from pig.records.save_format import GAMES
from tests.support.files import FIXTURES, ROOT, backup_holding, copy_of_checkout
from tests.support.games import scripted

_, *SECTIONS = (ROOT / "docs/changing.md").read_text("utf-8").split("\n## ")
RECIPES = dict(section.split("\n", 1) for section in SECTIONS)


def follow(recipe, checkout):
    edits = re.findall(r"`([\w/.]+)`[^`]*\n```diff\n(.*?)```", recipe, re.DOTALL)
    assert len(edits) == recipe.count("```diff") > 0
    for path, diff in edits:
        lines = diff.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        text = (checkout / path).read_text("utf-8")
        assert text.count(old) == 1, f"The recipe does not fit {path}"
        (checkout / path).write_text(text.replace(old, new), "utf-8")


def a_new_rule_set(player):
    player.start(goal=10, rules="risky")
    player.play("4")
    expect(player("#hint")).to_contain_text("Roll a 1 or 2")
    player.play("2 6 6 h")
    expect(player("#headline")).to_have_text("Bo wins!")
    player("#to-review").click()
    expect(player("#verdict")).to_be_visible()
    player.go("rules")
    expect(player("#these-rules")).to_contain_text("Risky Pig")


def the_name_and_the_first_screen(player):
    expect(player.page).to_have_title("Gran’s Dice")
    expect(player.field("Goal")).to_have_value("50")
    expect(player.rule_set("two-dice")).to_be_checked()
    player.go("rules")
    expect(player("#aim")).to_contain_text("bank 50 wins")
    player.go("leaderboard")
    player.import_backup(b"[]")
    expect(player("#report")).to_contain_text("not a Gran’s Dice backup")
    player.button("Menu").click()
    assert not re.search(r"Pig Dice|Class\b|Lab\b|teacher", player("body").inner_text())
    player.page.evaluate("location.hash = 'class'")
    expect(player("#no-such-page")).to_be_visible()

    # Stored classes are still in backups.
    player.go("leaderboard")
    backup = (FIXTURES / "backup-v4.json").read_bytes()
    player.import_backup(backup)
    expect(player("#report")).to_contain_text("Added")
    exported = json.loads(player.download(player("#export")))
    assert exported["classes"] == json.loads(backup)["classes"] != []


def _stored_games_against(player, kind, name):
    """Import a finished game and an unfinished one, and see that both are whole."""
    players = {"goal": 20, "names": ["Ann", name], "types": ["human", kind]}
    won = scripted("6 6 6 6 h", id="won", **players)
    under_way = scripted("2 h 4", id="under-way", **players)
    player.go("leaderboard")
    player.import_backup(backup_holding([GAMES.to_data(won), GAMES.to_data(under_way)]))
    expect(player("#past li")).to_contain_text([name])
    expect(player("#damaged")).to_be_hidden()
    assert len(json.loads(player.download(player("#export")))["games"]) == 2
    player.go("practice")
    expect(player("#puzzle")).to_be_visible()


def where_an_opponent_holds(player):
    player("#opponents [value=hold-at-8]").click()
    expect(player("#players")).to_contain_text("runs to the bank with 10 points")
    _stored_games_against(player, "hold-at-8", "Pip")
    player.load_dice(4, 3)
    player.go("play")
    expect(player("[data-seat='1']")).to_have_attribute("data-score", "11")
    expect(player("[data-seat='1'] use").first).to_have_attribute("href", "#who-hold-at-8")


def one_opponent_fewer(player):
    expect(player("#opponents button")).to_have_count(3)
    _stored_games_against(player, "hold-at-12", "Clover")
    player.load_dice(6, 6, 4)
    player.go("play")
    expect(player("#headline")).to_have_text("Clover wins!")


def a_new_animal(player):
    player("#players .face").first.click()
    player.button("Bear").click()
    player.page.keyboard.press("Escape")
    player.start()
    expect(player("[data-seat='0'] use").first).to_have_attribute("href", "#who-bear")
    expect(player("#who-bear circle")).to_have_count(4)


def a_new_opponent(player):
    player.start(["Ann", "Rocket"], goal=25, types=["human", "rocket"])
    assert player("[data-seat='1'] use").first.evaluate("(head) => head.getBBox().width") > 0
    player.load_dice(1, 6, 6, 6, 6, 6)
    player("#roll[aria-disabled=false]").click()
    expect(player("#remark")).to_have_text("What a game!")
    player.go("leaderboard")
    assert b'"daring"' in player.download(player("#export-csv"))


def a_message(player):
    player.start(["Pip", "Ann"], types=["hold-at-8", "human"], start="roll-off")
    player.load_dice(6, 1, 1)
    player("#roll[aria-disabled=false]").click()
    expect(player("#remark")).to_have_text("Oink! I knew it!")
    player.button("Menu").click()
    player.field("Language").select_option("es")
    expect(player("#roll")).to_have_text("Tirar")
    expect(player("#remark")).to_have_text("Oink! I knew it!")


def a_colour(player):
    player.start()
    expect(player("#table")).to_have_css("background-color", "rgb(29, 79, 139)")


def a_new_line_on_the_board(player):
    player.start()
    player.play("5")
    expect(player("#to-go")).to_have_text("95 to go")


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_builds_and_plays(title, visit, tmp_path):
    follow(RECIPES[title], copy_of_checkout(tmp_path))
    subprocess.run([sys.executable, tmp_path / "build.py"], check=True)
    play = globals()[title.lower().replace(" ", "_")]
    play(visit((tmp_path / "site/pig.html").as_uri()))


@pytest.mark.slow
def test_after_all_the_recipes_the_usual_tests_pass_so_that_it_is_published(tmp_path):
    copy_of_checkout(tmp_path)
    for folder in ("tests", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.pyc"))
    for recipe in RECIPES.values():
        follow(recipe, tmp_path)
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "--numprocesses=1"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
