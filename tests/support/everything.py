"""A device on which everything that can be stored has been."""

from pig.screens.setup.state import SetupForm, Typed
from tests.support.classes import press_in_class, started_class
from tests.support.device import Device
from tests.support.games import won
from tests.support.rules import HEAD, link_to

NAMES = ("Anna", "Bobby", "Granny", "Cyril", "Dinah", "Priya", "Quinn")


def use_every_feature():
    device = Device(won(1, "Anna", "Bobby", script="2 h 2 h 6 6 h"))
    tab = device.open().with_odds()
    form, people = SetupForm(tab.session), ["human"] * 2
    form.submit(Typed(["Anna", "Bobby"], people, "10", start="first", characters=["cow", "pig"]))
    device.wait(250)
    tab.play("6 6 h")
    device.wait(1000)
    tab.table.rematch(tab.table.ticket)
    tab.play("4")
    tab.go(form.submit_far(Typed(["Anna", "Granny"], people)))
    for address in ("#practice/g1/0", "#practice"):
        practice = tab.go(address)
        device.wait(1000)
        practice.answer("roll")
    teacher = started_class(names="Cyril\nDinah", label="7B", device=device)
    press_in_class(teacher, "roll", faces=[1])
    teacher.screen.new_game()
    teacher.screen.start()
    teacher.close()
    lab = tab.go("#lab?experiment=rule&goal=10")
    lab.edit("rule", "rule", HEAD + "return turn_total > 5")
    lab.edit("rule", "author", "Priya")
    tab.go("#lab?experiment=contest&goal=10")
    lab.edit("contest", "links", "Quinn " + link_to(HEAD + "return True", "Quinn"))
    lab.contest.apply()
    device.wait(1000)
    lab.contest.switch(lab.contest.entries[0].id)
    tab.go("#rules")
    return tab
