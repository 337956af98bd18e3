"""What the first screen takes from the package: the screens, rule tables, characters and words."""

import json
import re
from html import escape

from pig import settings
from pig.app.drawing import Child, art, el, pips
from pig.app.pictures import face, stars
from pig.bundle import page_words
from pig.common.wording import N_
from pig.game.characters import ANIMALS, COMPUTERS
from pig.game.rules import RULES, RuleSet
from pig.game.setup import FAIR_HEAD_START, GOALS, SEATS
from pig.records.evening import LONGEST_BREAK_MS
from pig.records.storage import PREFIX
from pig.screens import SCREENS, Screen
from pig.screens.rules.view import rule_set

TEMPLATE = "index.html.template"
PREVIEW = "icons/preview.png"  # what a chat shows for a link
_LONGEST_LARGE_NAME = 16  # characters


def filled(markup: str, url: str = "") -> str:
    """Replace each `<!-- fill: name -->` with what the package gives, and drop other comments."""
    markup = with_settings(markup)
    fills = _fills() | {"preview": _preview(url), "usual-faces": _usual_faces(markup)}
    markup = re.sub(r"<!-- fill: (\S+) -->", lambda m: "".join(map(_markup, fills[m[1]])), markup)
    return re.sub(r"<!--.*?-->\n", "", markup)


def with_settings(markup: str) -> str:
    """Put the game's name and its usual goal into some markup."""
    size = "long" if len(settings.NAME) > _LONGEST_LARGE_NAME else "short"
    markup = markup.replace("$GOAL", str(settings.GOAL)).replace("$SIZE", size)
    return markup.replace("$NAME", escape(settings.NAME))


def manifest(template: bytes) -> bytes:
    """Put the game's name into the manifest, which a home screen reads."""
    return template.replace(b'"$NAME"', json.dumps(settings.NAME).encode())


def build_script(details: dict[str, object]) -> str:
    """Write the script that tells the page's other scripts about this build."""
    facts = {
        "addresses": "|".join(f"{screen.name}({screen.paths})?" for screen in SCREENS),
        "seats": {"fewest": SEATS[0], "most": SEATS[-1]},
        "goals": {"lowest": GOALS[0], "highest": GOALS[-1]},
        "fairHeadStart": FAIR_HEAD_START,
        "longestBreak": LONGEST_BREAK_MS,
        "characters": ANIMALS,
        "computers": {key: computer._asdict() for key, computer in COMPUTERS.items()},
        "blurbs": {key: rules.blurb for key, rules in RULES.items()},
        "storagePrefix": PREFIX,
    }
    return f"window.pigBuild = {json.dumps(facts | details)};\n".replace("</", "<\\/")


def first_words(written: dict[str, bytes]) -> list[str]:
    """List the messages that may be needed before Python has started."""
    page = filled(written[TEMPLATE].decode())
    scripts = [data.decode() for path, data in written.items() if path.endswith(".js")]
    found = page_words.in_markup(page) + page_words.in_script("".join([page, *scripts]))
    found += [text for computer in COMPUTERS.values() for text in computer if type(text) is str]
    return sorted({*found, *(rules.blurb for rules in RULES.values())})


def _fills() -> dict[str, list[Child]]:
    usual = RULES[settings.RULE_SET]
    others = [rules for rules in RULES.values() if rules is not usual]
    return {
        "menu": [_menu_link(screen) for screen in SCREENS if screen.icon],
        "for-teachers": [N_("For teachers")] if settings.FOR_TEACHERS else [],
        "screens": [_loading(screen) for screen in SCREENS if not screen.before_python],
        "rule-options": [el("option", rules.name, value=key) for key, rules in RULES.items()],
        "rule-buttons": [_rule_button(rules, rules is usual) for rules in RULES.values()],
        "opponents": [
            el("button", face(key), computer.name, stars(key), value=key, type="button")
            for key, computer in COMPUTERS.items()
        ],
        "animals": [el("button", face(key), name, value=key) for key, name in ANIMALS.items()],
        "usual-rules": [rule_set(usual, is_open=True)],
        "other-rules": [rule_set(rules, is_open=False) for rules in others],
    }


def _usual_faces(markup: str) -> list[Child]:
    """Give the robot pig's face to each animal or computer that has no drawing."""
    return [
        el("symbol", el("use", href="#robot-pig"), id=f"who-{key}", viewBox="0 0 120 120")
        for key in (*ANIMALS, *COMPUTERS)
        if f'id="who-{key}"' not in markup
    ]


def _preview(url: str) -> list[Child]:
    """Make the tags that show a picture in a chat. They need the site's whole address."""
    if not url:
        return []
    return [
        el("meta", property="og:url", content=url),
        el("meta", property="og:image", content=url + PREVIEW),
        el("meta", name="twitter:card", content="summary_large_image"),
    ]


def _menu_link(screen: Screen) -> Child:
    icon = art(f"icon-{screen.icon}")
    tag = "a.for-teachers" if screen.for_teachers else "a"
    return el(tag, icon, screen.title, href=f"#{screen.name}", data_nav=screen.name)


def _rule_button(rules: RuleSet, is_chosen: bool) -> Child:
    radio = el(
        "input", type="radio", name="rules", value=rules.key, checked="" if is_chosen else None
    )
    return el("label.pick", radio, el("span", el("span", *map(pips, rules.picture)), rules.name))


def _loading(screen: Screen) -> Child:
    """Draw what stands in a screen's place until Python brings its markup."""
    waiting = el("div.waiting", el("h1", screen.title, tabindex=-1), el("p", N_("Loading…")))
    return el("div.screen", waiting, data_name=screen.name, hidden="")


def _markup(node: Child) -> str:
    if isinstance(node, str):
        return escape(node)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes.items())
    end = "" if node.tag in ("meta", "input") else f"</{node.tag}>"
    return f"<{node.tag}{attributes}>{''.join(map(_markup, node.children))}{end}"
