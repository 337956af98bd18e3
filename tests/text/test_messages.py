"""Every word on every screen goes through gettext, as a message that Babel can extract."""

import ast
import gettext
import re

import pytest

from pig.app.drawing import Node
from pig.bundle.refresh import template
from pig.game.setup import SetupError
from pig.records.save_error import SaveError
from pig.screens.classroom.corrections import Attendance, FixTap
from pig.screens.classroom.table import ClassCommand
from pig.screens.lab.settings import SettingError
from pig.screens.leaderboard.dialogs import delete_everything
from pig.strategy.strategies import StrategyError
from pig.text import language
from tests.support.device import Device
from tests.support.files import ROOT
from tests.support.formats import forms, speaking
from tests.support.games import won

SPOKEN = ("text", "aria-label", "aria-valuetext")


@pytest.fixture(scope="module")
def extracted():
    return {text for message in template() for text in forms(message.id)}


class Wordless(gettext.NullTranslations):
    """Keeps only a message's blanks, so any letter left on screen did not come through here."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return "~" + " ".join(re.findall(r"\{\w+\}", message))

    def ngettext(self, one, many, number):
        return self.gettext(one if number == 1 else many)


@pytest.fixture
def catalogue():
    with speaking(Wordless(), "ru"):  # whose lists and dates have no Latin letters
        yield language.catalogue


def words_in(value):
    if isinstance(value, Node):
        value = value.attributes | {"children": value.children}
    if isinstance(value, str):
        return re.findall(r"[A-Za-z]+", value)
    parts = [str(value[key]) for key in SPOKEN if value.get(key)] + list(value.get("children", ()))
    return [word for part in parts for word in words_in(part)]


def test_no_word_on_any_screen_escapes_the_catalogue(extracted, catalogue):
    device = Device(won(1, "甲", "丁", "戊"))
    tab, unmarked = device.open(), set()
    draw = tab.draw

    def draw_and_read():
        drawing = draw()
        unmarked.update(word for part in drawing.values() for word in words_in(part))
        return drawing

    tab.draw = draw_and_read
    for rules, script in [("two-dice", "33 52 23 h 12 11 66 h"), ("big-pig", "61 11 h")]:
        tab.start(["乙", "丙"], goal=11, rules=rules, start="roll-off").board.set_coach(True)
        for open_dialog in (tab.board.new_game, tab.board.show_log):
            open_dialog()
            tab.redraw()
        tab.play(script)
        tab.board.new_game()
    board = tab.go("#leaderboard")
    for name in ("", "甲", "丁"):
        tab.rename(board.chosen.name, name)
    tab.ask(delete_everything(board))
    board.records.import_file(b"picture")
    for game in board.games:
        review = tab.go(f"#review/{game.id}")
        device.wait(0)
        review.show_table(True)
        tab.redraw()
    for link in ("hold=7", "experiment=match&goal=11&games=9", "experiment=map&goal=11", "seed=-1"):
        lab = tab.go(f"#lab?{link}")
        lab.open_tables = {
            "scores",
            "averages",
            "streaks",
            "exact",
            "running",
            "overview",
            "section",
        }
        device.wait(0)

    tab.with_odds()
    practice = tab.go("#practice")
    for _ in range(5):
        device.wait(300)
        practice.answer("roll")
        device.wait(300)
        practice.next()
    room = tab.go("#class?rounds=1&safe=1")
    for _ in range(2):
        room.form.edit("names", "甲\n乙")
        room.start()
        for face in (1, 1):
            device.wait(600)
            tab.faces = [face]
            room.table.submit(ClassCommand("roll"), room.table.ticket)
        tab.ask(FixTap(room.table))
        tab.ask(Attendance(room.table))
        room.new_game()
    for number in (1, 2):
        lesson = tab.go(f"#lesson/{number}")
        for _ in range(14):
            device.wait(0)
            lesson.next()
            tab.redraw()

    assert unmarked == set()
    assert len(catalogue.asked) > 250
    assert catalogue.asked <= extracted


FOR_PROGRAMS = {
    SetupError: {"seats", "type", "not-text", "head-starts", "start", "dice"},
    StrategyError: {"raised", "none", "text", "changes", "slow"},
}


@pytest.mark.parametrize("kind", [SetupError, SaveError, SettingError, StrategyError])
def test_every_error_that_reaches_the_page_is_in_the_catalogue(kind, extracted):
    untranslated = {code for code, text in kind.sentences.items() if text not in extracted}
    assert untranslated == FOR_PROGRAMS.get(kind, set())


def test_messages_are_whole_and_their_blanks_are_named(extracted):
    assert [text for text in extracted if text != text.strip() or re.search(r"\{\d*\}", text)] == []


def test_every_marked_message_is_extracted(extracted):
    """Babel misses one inside an f-string."""
    trees = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "pig").rglob("*.py"))
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    marked = [c.args[0] for c in calls if getattr(c.func, "id", "") in ("_", "N_", "ngettext")]
    assert {first.value for first in marked if isinstance(first, ast.Constant)} <= extracted
