"""Translating messages. Each is a whole sentence or label, with named blanks in braces."""

import gettext

from pig.game.faults import Fault

catalogue = gettext.NullTranslations()


def _(message: str, /, **blanks: object) -> str:
    """The message in the player's language. With no blanks given, its braces are left to fill."""
    translated = catalogue.gettext(message)
    return translated.format(**blanks) if blanks else translated


def ngettext(one: str, many: str, number: int, /, **blanks: object) -> str:
    """The form that suits the number, which also fills the blank `count`."""
    return catalogue.ngettext(one, many, number).format(count=f"{number:,}", **blanks)


def explain(fault: Fault) -> str:
    blanks = {name: explain(b) if isinstance(b, Fault) else b for name, b in fault.blanks.items()}
    if construct := blanks.get("construct"):  # a part of Python, named in words
        blanks["construct"] = _(str(construct))
    return _(fault.sentences[fault.code], **blanks)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
