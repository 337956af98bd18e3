"""The last setup and everyone's face, which site/setup-form.js offers again."""

from contextlib import suppress

from pig.game.characters import ANIMALS
from pig.game.setup import Setup
from pig.records.inventory import FACES, SETUP
from pig.records.json_text import compact, parsed_or_none
from pig.records.players import Rename
from pig.records.storage import SafeStorage

_MOST_FACES = 100


def remember_setup(storage: SafeStorage, setup: Setup) -> None:
    storage.put(SETUP, compact(setup._asdict() | {"rules": setup.rules.key}))
    known = faces_in(storage.get(FACES))
    for name, character in zip(setup.names, setup.characters, strict=True):
        if character in ANIMALS:
            known.pop(name.lower(), None)
            known[name.lower()] = character
    storage.put(FACES, compact(dict([*known.items()][-_MOST_FACES:])))


def rename_in_setup(storage: SafeStorage, rename: Rename) -> None:
    """Carry a rename into the setup and the faces, or the next game would bring the typo back."""
    with suppress(TypeError, LookupError, ValueError):  # there is none, or it is unreadable
        last = parsed_or_none(storage.get(SETUP))
        storage.put(SETUP, compact(last | {"names": rename.applied(last["names"], last["types"])}))
    known = faces_in(storage.get(FACES))
    for old in {name.lower() for name in rename.old} & set(known):
        known.setdefault(rename.new.lower(), known.pop(old))
        storage.put(FACES, compact(known))


def faces_in(text: str | None) -> dict[str, object]:
    """Read the faces, by name in lower case. The most recently used come last."""
    faces = parsed_or_none(text)
    return faces if type(faces) is dict else {}
