"""A tab that still runs the format 1 release shares its storage with this version."""

import io
import json
import subprocess
import sys
import tarfile

import pytest

from tests.support.device import Device
from tests.support.files import BACKUP, ROOT

FORMAT_1 = "e5d69d4"
# All that the old page can do to storage, short of Delete everything.
EVERYTHING_ELSE = """
import json, sys
from pig import backup
from pig.jobs import finish
from pig.setup import check_setup
from tests.games import Disk, Tab

disk = Disk()
disk.data, content = json.load(sys.stdin)
tab = Tab(disk, [6, 6, 4])
tab.now = 1_900_000_000_000
tab.leave()
finish(backup.merge(tab.library, content.encode()))
tab.library.rename(("human", "bo"), "Bob")
for holds in ([False, False, True], [False]):
    tab.start(check_setup(["Old", "Tab"], goal=10, start="first"))
    for hold in holds:
        tab.play(hold)
json.dump(disk.data, sys.stdout)
"""


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    archive = subprocess.check_output(["git", "archive", FORMAT_1, "pig", "tests"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
    return folder


def test_the_released_version_destroys_nothing_of_format_2(released):
    device = Device()
    tab = device.open()
    board = tab.go("#leaderboard")
    board.transfer.import_file(BACKUP.encode())
    device.wait(0)
    board.renaming.ask()
    board.renaming.submit("Zoe")
    tab.start(["Zoe", "New"]).play("6 6 h")
    device.wait(1000)
    tab.table.rematch(tab.table.ticket)
    tab.play("5")
    tab.close()

    stored = json.dumps([device.disk.data, BACKUP]).encode()
    command = [sys.executable, "-c", EVERYTHING_ELSE]
    device.disk.data = json.loads(subprocess.check_output(command, input=stored, cwd=released))

    tab = device.open()
    games, unreadable = tab.session.games.history()
    assert [game.names for game in games] == [
        ("Zoe", "李雷"),
        ("Ann", "Zoe", "Bob"),
        ("Ann", "Pip"),
        ("Zoe", "New"),
        ("Old", "Tab"),
    ]
    assert (tab.state.setup.names, tab.state.turn_total, unreadable) == (("Zoe", "New"), 5, {})
    tab.table.leave(tab.table.game.id)  # nor is the old tab's own game lost
    assert (tab.state.setup.names, tab.state.turn_total) == (("Old", "Tab"), 4)
