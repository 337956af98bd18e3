"""Errors that say what happened as a code, beside the English that programs see."""

from typing import ClassVar, Self


class Fault(ValueError):
    """Each kind lists a sentence for every code, which a view can translate and fill in."""

    sentences: ClassVar[dict[str, str]] = {}

    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        self.code = ""
        self.blanks: dict[str, object] = {}

    @classmethod
    def because(cls, code: str, **blanks: object) -> Self:
        fault = cls(cls.sentences[code].format(**blanks))
        fault.code, fault.blanks = code, blanks
        return fault

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and (self.args, vars(self)) == (other.args, vars(other))

    def __hash__(self) -> int:
        return hash((type(self), str(self)))
