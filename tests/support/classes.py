"""Class games for tests."""

from pig.screens.classroom.table import ClassCommand
from tests.support.device import Device


def started_class(query="rounds=1", names="Ann\nBo\nCy", device=None, replacing=True, **fields):
    tab = (device or Device()).open()
    room = tab.go(f"#class?{query}")
    for field, text in ({"names": names} | fields).items():
        room.form.edit(field, text)
    room.start()
    if replacing and tab.session.dialog:
        tab.session.dialog.ticked = True
        tab.agree()
    return tab


def press_in_class(tab, action, which=0, faces=()):
    tab.device.wait(600)
    tab.faces = list(faces)
    table = classroom_in(tab).table
    command = ClassCommand(action, pupil=which) if action == "tap" else ClassCommand(action, which)
    table.submit(command, table.ticket)


def plot_totals(tab, text):
    tab.redraw()
    tab.screen.totals.edit(text)
    tab.screen.plot_totals()
    tab.redraw()


def play_in_class(tab, script):
    """Apart by spaces: digits are rolled or entered, "s0" taps pupil 0, "u" undoes, "n" is next."""
    for move in script.split():
        if move[0] in "sun":
            press_in_class(tab, {"s": "tap", "u": "undo", "n": "next"}[move[0]], int(move[1:] or 0))
        elif classroom_in(tab).table.game.real_dice:
            for face in move:
                press_in_class(tab, "enter", int(face))
        else:
            press_in_class(tab, "roll", faces=map(int, move))
    return classroom_in(tab).table.game.state


def classroom_in(tab):
    return tab.session.inner or tab.screen
