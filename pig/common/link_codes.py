"""Text packed small for a link. A code's checksum shows where it ends, and whether it is whole."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

LONGEST_CODE = 8000
_MOST_CODES = 1000  # in one text
# zlib's header makes every code begin alike. The sign before it may be encoded, as %3D or -3D.
_START = re.compile("(?<=[/=_*DFdf])eN[o-r]")
_NOT_OF_A_CODE = re.compile("[^A-Za-z0-9_-]")
_PROOFPOINT_SIGN = re.compile("-([0-9A-F]{2})")


class Found(NamedTuple):
    text: str
    start: int  # of its code
    end: int


def pack(text: str) -> str:
    """Compress text into a code for a link.

    Zero bytes make it end in a letter, because some chat apps cut off a last - or _.
    """
    packed = zlib.compress(text.encode(errors="replace"), 9)
    return urlsafe_b64encode(packed + bytes(3 - len(packed) % 3)).decode()


def unpack(code: str, longest: int) -> str | None:
    """Read the code that a text begins with, whatever follows it.

    Returns None unless it is whole, and holds at most `longest` bytes.

    >>> unpack(pack("Oink") + "&fbclid=IwAR0", longest=100)
    'Oink'
    """
    code = _NOT_OF_A_CODE.sub("", unquote(unquote(code[: 3 * LONGEST_CODE])))[:LONGEST_CODE]
    unpacker = zlib.decompressobj()
    try:
        packed = urlsafe_b64decode(code + "A" * (-len(code) % 4))[: len(code) * 3 // 4]
        text = unpacker.decompress(packed, longest + 1).decode()
    except (ValueError, zlib.error):
        return None
    return text if unpacker.eof else None


def unwrapped(message: str) -> list[str]:
    """List a message's lines without the marks of a quoted email, ready to be joined."""
    return [line.lstrip("> \t").rstrip() for line in message.splitlines()]


def find_codes(text: str, longest: int) -> Iterator[Found]:
    """Find every whole code in a text, even inside another link."""
    end = 0
    for start in (match.start() for match in islice(_START.finditer(text), _MOST_CODES)):
        rest = text[start : start + 3 * LONGEST_CODE]
        if start >= end and (unpacked := _read(rest, longest)) is not None:
            end = start + _length_of_code(rest, longest)
            yield Found(unpacked, start, end)


def _read(code: str, longest: int) -> str | None:
    """Unpack a code as it stands, or as Proofpoint's mail filter writes it."""
    return unpack(code, longest) or unpack(_PROOFPOINT_SIGN.sub(r"%\1", code), longest)


def _length_of_code(text: str, longest: int) -> int:
    """Find the shortest start of a text that is a whole code."""
    return bisect_left(range(len(text)), True, key=lambda n: _read(text[:n], longest) is not None)
