"""English words in the layers that do not translate. A screen translates them later."""

from typing import ClassVar, NamedTuple, Self

from pig import settings


def N_(message: str) -> str:
    """Mark a message for translation, and leave it in English."""
    return message


class Called(NamedTuple):
    """What a sort of thing is called, so that a screen can count it in any language."""

    one: str
    many: str = ""  # "" if the number is never said
    name: str = ""  # for the blank of that name


def counted(one: str, many: str) -> Called:
    """Mark a singular and a plural for the catalogues."""
    return Called(one, many)


class PigError(ValueError):
    """An error with a code. Each subclass lists a sentence for every code.

    Python in a sentence stands between backticks, so that a screen can set it left to right.
    The blank {app} is the game's name.
    """

    sentences: ClassVar[dict[str, str]] = {}

    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        self.code = ""
        self.blanks: dict[str, object] = {}

    @classmethod
    def because(cls, code: str, **blanks: object) -> Self:
        error = cls(cls.sentences[code].format(app=settings.NAME, **blanks).replace("`", ""))
        error.code, error.blanks = code, blanks
        return error

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and (self.args, vars(self)) == (other.args, vars(other))

    def __hash__(self) -> int:
        return hash((type(self), str(self)))
