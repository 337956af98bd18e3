"""The last game that the form started, which site/setup-form.js offers again."""

from contextlib import suppress

from pig.game.setup import Setup
from pig.records.inventory import SETUP
from pig.records.json_text import compact, parsed_or_none
from pig.records.players import Rename
from pig.records.storage import SafeStorage


def remember_setup(storage: SafeStorage, setup: Setup) -> None:
    """Store the form's choices. Head starts are not among them: they belong to the people."""
    choices = setup._asdict() | {"rules": setup.rules.key}
    del choices["head_starts"]
    storage.put(SETUP, compact(choices))


def last_goal(storage: SafeStorage) -> int | None:
    match parsed_or_none(storage.get(SETUP)):
        case {"goal": int(goal)}:
            return goal
    return None


def seat_in_form(storage: SafeStorage, setup: Setup, seat: int) -> int:
    """Find a player's row in the form by their face, since a game alone may seat them elsewhere."""
    match parsed_or_none(storage.get(SETUP)):
        case {"characters": list(faces)} if setup.characters[seat] in faces:
            return faces.index(setup.characters[seat])
    return seat


def rename_in_setup(storage: SafeStorage, rename: Rename) -> None:
    """Carry a rename into the setup, or the next game would bring the typo back."""
    with suppress(TypeError, LookupError, ValueError):  # there is none, or it is unreadable
        last = parsed_or_none(storage.get(SETUP))
        storage.put(SETUP, compact(last | {"names": rename.applied(last["names"], last["types"])}))
