"""Class games for tests."""

from pig.screens.classroom.table import ClassCommand
from tests.support.device import Device


def started_class(query="rounds=1", names="Ann\nBo\nCy", device=None, **fields):
    tab = (device or Device()).open()
    room = tab.go(f"#class?{query}")
    for field, text in (fields | {"names": names}).items():
        room.form.edit(field, text)
    room.start()
    return tab


def press_in_class(tab, action, which=0, faces=()):
    tab.device.wait(600)
    tab.faces = list(faces)
    table = tab.screen.table
    table.submit(ClassCommand(action, which), table.ticket)
