"""A tab that still runs the format 1 release shares its storage with this version.

The fixture is a recording of that release, commit e5d69d4. It was given the storage under "found",
and did all that it can short of Delete everything: it left the game, imported the format 1 backup,
renamed Bo to Bob, won a game, and began another. "left" is the storage afterwards.
"""

import json
from random import Random

from tests.support.device import Device
from tests.support.files import BACKUP, FIXTURES


def used_by_this_version():
    device = Device()
    tab = device.open()
    tab.import_backup(BACKUP.encode())
    tab.rename("Zoë", "Zoe")
    tab.start(["Zoe", "New"]).play("6 6 h")
    device.wait(1000)
    tab.table.rematch(tab.table.ticket)
    tab.play("5")
    tab.close()
    return device


def test_the_released_version_destroys_nothing_of_format_2(monkeypatch):
    monkeypatch.setattr("os.urandom", Random(1).randbytes)
    recorded = json.loads((FIXTURES / "format-1-tab.json").read_text("utf-8"))
    device = used_by_this_version()
    assert device.disk.data == recorded["found"]
    device.disk.data = recorded["left"]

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
