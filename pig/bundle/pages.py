"""What the first screen takes from the package: the screens, rule tables, characters and words."""

import json
from html import escape

from pig.app.drawing import Child, art, el
from pig.app.pictures import face
from pig.bundle import page_words
from pig.game.characters import ANIMALS, COMPUTERS
from pig.game.rules import RULES
from pig.game.setup import SEATS
from pig.game.wording import N_
from pig.records.storage import PREFIX
from pig.screens import SCREENS, Screen
from pig.screens.rules.view import rules_card
from pig.strategy.odds import EXACT_GOALS

TEMPLATE = "index.html.template"


def build_script(details: dict[str, object]) -> str:
    """All that the page's own scripts need to know about this build."""
    facts = {
        "fills": {slot: "".join(map(_markup, nodes)) for slot, nodes in _fills().items()},
        "addresses": "|".join(f"{screen.name}({screen.more_address})?" for screen in SCREENS),
        "seats": {"fewest": SEATS[0], "most": SEATS[-1]},
        "characters": ANIMALS,
        "computers": {key: computer._asdict() for key, computer in COMPUTERS.items()},
        "blurbs": {key: rules.blurb for key, rules in RULES.items()},
        "exactGoal": EXACT_GOALS[-1],
        "storagePrefix": PREFIX,
    }
    return f"window.pigBuild = {json.dumps(facts | details)};\n".replace("</", "<\\/")


def first_words(written: dict[str, bytes]) -> list[str]:
    """Every message that may be needed before Python is up."""
    page = written[TEMPLATE].decode()
    scripts = [data.decode() for path, data in written.items() if path.endswith(".js")]
    filled = "".join(_markup(node) for nodes in _fills().values() for node in nodes)
    found = page_words.in_markup(page + filled) + page_words.in_script("".join([page, *scripts]))
    found += [text for computer in COMPUTERS.values() for text in computer]
    return sorted({*found, *(rules.blurb for rules in RULES.values())})


def _fills() -> dict[str, list[Child]]:
    return {
        "menu": [_menu_link(screen) for screen in SCREENS if screen.icon],
        "screens": [_loading(screen) for screen in SCREENS if not screen.before_python],
        "rule-options": [el("option", rules.name, value=key) for key, rules in RULES.items()],
        "opponents": [
            _face_button(key, computer.name, type="button") for key, computer in COMPUTERS.items()
        ],
        "animals": [_face_button(key, name) for key, name in ANIMALS.items()],
        "rule-sets": [rules_card(rules) for rules in RULES.values()],
    }


def _menu_link(screen: Screen) -> Child:
    icon = art(f"icon-{screen.icon}")
    return el("a", icon, screen.title, href=f"#{screen.name}", data_nav=screen.name)


def _loading(screen: Screen) -> Child:
    """What stands in a screen's place until Python brings its markup."""
    waiting = el("div.waiting", el("h1", screen.title, tabindex=-1), el("p", N_("Loading…")))
    return el("div.screen", waiting, data_name=screen.name, hidden="")


def _face_button(character: str, name: str, **attributes: object) -> Child:
    return el("button", face(character), name, value=character, **attributes)


def _markup(node: Child) -> str:
    if isinstance(node, str):
        return escape(node)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes.items())
    return f"<{node.tag}{attributes}>{''.join(map(_markup, node.children))}</{node.tag}>"
