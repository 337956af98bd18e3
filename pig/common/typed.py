"""Names and numbers as people type them."""

import re
import unicodedata
from functools import lru_cache
from numbers import Integral
from operator import eq

AFTER_A_LINK = (
    ".,;:!?)]>'\"\u201d\u2019\u00bb\u060c\u3002\uff0c\uff09 "  # what a sentence may put there
)
# Unicode calls these letters or symbols, yet they are drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Direction overrides would reorder the sentence around a name.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_LONE_SURROGATES = re.compile("[\ud800-\udfff]")
_EDGES = re.compile(
    "^[\\s\u200b\u2060\ufeff]+|(?<![\\s\u200b\u2060\ufeff])[\\s\u200b\u2060\ufeff]+$"
)
# Skin tones, joined emoji and the second half of a flag add to the character before them.
_EMOJI_PARTS = "[\U0001f3fb-\U0001f3ff]|\u200d[\u2190-\u2bff\U0001f000-\U0001faff]"
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_TURKISH = str.maketrans("I\u0130", "\u0131i")
_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u02bc\u201c\u201d", "'''\"\"")
_LONGEST_NORMALISED = 500  # characters: sorting a tower of accents takes the square of its height
_GROUPED = r"\d{1,3}(?:[\s,.'\u2019\u066c\u060c\uff0c\uff0e]\d{3})+"


def clean_name(text: str) -> str:
    """Return the name trimmed and composed, or "" if nothing in it can be seen."""
    text = _EDGES.sub("", _LONE_SURROGATES.sub("\ufffd", _CONTROLS.sub(" ", text)))
    visible = any(unicodedata.category(c)[0] != "Z" and not _takes_no_room(c) for c in text)
    if len(text) > _LONGEST_NORMALISED:
        return text if visible else ""  # which is too long for any name
    return unicodedata.normalize("NFC", text) if visible else ""


def name_length(name: str) -> int:
    """Count a name's characters as a reader would, without accents and vowel signs."""
    if name.isascii():
        return len(name)
    name = re.sub(_FLAG, "F", re.sub(_EMOJI_PARTS, "", name))
    return sum(c in _BLANKS or not _takes_no_room(c) for c in name)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Make a key for comparing names. It ignores case, spacing and unseen characters."""
    folded = _plain(_plain(name).casefold())
    seen = (c for c in folded if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= "\ufe0f")
    return " ".join("".join(seen).split())


@lru_cache(maxsize=4096)
def name_keys(name: str) -> tuple[str, str]:
    """Make a name's key by the usual rules of case, and by Turkish ones, where I becomes ı."""
    return name_key(name), name_key(_plain(name).translate(_TURKISH))


def same_name(a: str, b: str) -> bool:
    """Say whether either language's rules of case make two names one. This is not transitive."""
    return any(map(eq, name_keys(a), name_keys(b)))


def straight(name: str) -> str:
    """Straighten a name's quotes. A phone may curl them, and it is still the same name."""
    return name.translate(_STRAIGHT_QUOTES)


def typed_alike(a: str, b: str) -> bool:
    """Say whether two typed names are the same, whatever their quotes look like."""
    return same_name(straight(a), straight(b))


def shortcut_key(typed: str, physical: str) -> str:
    """Name a pressed key: by its Latin letter or digit, or else by its place on the keyboard."""
    if typed.isdecimal():
        return str(int(typed))
    latin = len(typed) == 1 and unicodedata.name(typed, "").startswith("LATIN")
    if latin and not physical.startswith("Digit"):
        return typed.lower()
    return physical[-1].lower() if physical.startswith(("Key", "Digit")) else typed.lower()


def as_integer(value: object) -> int | None:
    """Turn any whole number, NumPy's too, into an int. Anything else, even True, gives None."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


def whole_number(text: str, allowed: range) -> int | None:
    """Read digits of any script, with or without thousands separators, if they are in range."""
    text = "".join(c for c in text if unicodedata.category(c) != "Cf").strip()
    if len(text) > 20:
        return None
    if re.fullmatch(_GROUPED, text) and int(text[0]):
        text = re.sub(r"\D", "", text)
    return int(text) if text.isdecimal() and int(text) in allowed else None


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name[:_LONGEST_NORMALISED])


def _takes_no_room(char: str) -> bool:
    return char in _BLANKS or unicodedata.category(char) in ("Cf", "Mn", "Mc", "Me")
