"""The parts of the page that the build writes: what the rule tables fill in, and `pig.html`."""

import base64
import json
import re
from html import escape

from pig.bundle import BuildError, page_words
from pig.bundle.addresses import allow_inline
from pig.game.characters import ANIMALS, COMPUTERS
from pig.game.rules import RULES
from pig.game.setup import SEATS
from pig.records.storage import PREFIX
from pig.strategy.odds import EXACT_GOALS
from pig.views.faces import face
from pig.views.nodes import Child, el
from pig.views.rules import rules_card

_SINGLE_FILE_POLICY = (
    "default-src 'none'; script-src blob: 'wasm-unsafe-eval'; style-src; img-src data:; "
    "connect-src blob:; base-uri 'none'; form-action 'none'"
)


def build_script(details: dict[str, object]) -> str:
    """All that the page's own scripts need to know about this build."""
    facts = {
        "fills": {slot: "".join(map(_markup, nodes)) for slot, nodes in _fills().items()},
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
    page = written["index.html"].decode()
    scripts = [data.decode() for path, data in written.items() if path.endswith(".js")]
    filled = "".join(_markup(node) for nodes in _fills().values() for node in nodes)
    found = page_words.in_markup(page + filled) + page_words.in_script("".join([page, *scripts]))
    found += [text for computer in COMPUTERS.values() for text in computer]
    return sorted({*found, *(rules.blurb for rules in RULES.values())})


def payload_script(gzipped: dict[str, bytes]) -> str:
    """The runtime as a classic script, the only thing that a local page is allowed to load."""
    return f"window.pigPayload = {json.dumps({n: _base64(d) for n, d in gzipped.items()})};\n"


def single_file(page: str, site: dict[str, bytes], payload: str, notices: str) -> str:
    """`index.html` with everything inlined. The payload goes last, so the form shows first."""
    for tag, pattern in (
        ("style", r'<link rel="stylesheet" href="([^"]+)">'),
        ("script", r'<script src="([^"]+)"></script>'),
    ):
        for found in list(re.finditer(pattern, page)):
            page = page.replace(found[0], f"<{tag}>{site[found[1]].decode()}</{tag}>")
    licences = f'<script type="text/plain" id="licences">\n{notices}</script>'
    for pattern, replacement in (
        (r"<html", "<html data-single"),
        (r"default-src [^\"]+", _SINGLE_FILE_POLICY),
        (r"icons/icon\.svg", f"data:image/svg+xml;base64,{_base64(site['icons/icon.svg'])}"),
        (r"</body>", f'<script id="payload">{payload}</script>\n{licences}\n</body>'),
    ):
        pieces = re.split(pattern, page, maxsplit=1)
        if len(pieces) != 2:
            raise BuildError(f"index.html no longer has the text that pig.html replaces: {pattern}")
        page = replacement.join(pieces)
    return allow_inline(page)


def _fills() -> dict[str, list[Child]]:
    return {
        "rule-options": [el("option", rules.name, value=key) for key, rules in RULES.items()],
        "opponents": [
            _face_button(key, computer.name, type="button") for key, computer in COMPUTERS.items()
        ],
        "animals": [_face_button(key, name) for key, name in ANIMALS.items()],
        "rule-sets": [rules_card(rules) for rules in RULES.values()],
    }


def _face_button(character: str, name: str, **attributes: object) -> Child:
    return el("button", face(character), name, value=character, **attributes)


def _markup(node: Child) -> str:
    if isinstance(node, str):
        return escape(node)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes.items())
    return f"<{node.tag}{attributes}>{''.join(map(_markup, node.children))}</{node.tag}>"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
