"""JSON from anywhere, read without risk to the page."""

import json
import re
from array import array
from itertools import accumulate
from typing import Any

from pig.records.save_error import SaveError

_DEEPEST = 20
_STRINGS = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))
# To JSON, 20.0 is 20, and some tools write it so.
_DECODER = json.JSONDecoder(parse_float=lambda s: int(n) if (n := float(s)).is_integer() else n)


def compact(data: object) -> str:
    """Write JSON as one line of ASCII, which WebKit stores in half the space."""
    return json.dumps(data, separators=(",", ":"))


def parse(text: str) -> Any:
    # Deep nesting could overflow the browser's stack, which Python cannot recover from.
    many_brackets = len(text) > 400 and text.count("[") + text.count("{") > 200
    if many_brackets and max(accumulate(_nesting_steps(text)), default=0) > _DEEPEST:
        raise SaveError.because("not-ours")
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        if not text.strip():
            raise SaveError.because("empty") from None
        if sum(_nesting_steps(text)) > 0:
            raise SaveError.because("cut") from None
        raise SaveError.because("garbled-at", line=error.lineno) from None
    except ValueError:
        raise SaveError.because("not-ours") from None


def parsed_or_none(text: str | None) -> Any:
    """Parse a stored value that is not worth a complaint if it is missing or damaged."""
    try:
        return parse(text or "")
    except SaveError:
        return None


def _nesting_steps(text: str) -> "array[int]":
    """List 1 for each opening bracket outside a string, and -1 for each closing one."""
    outside = _STRINGS.sub("", text).encode("ascii", "ignore")
    return array("b", outside.translate(_STEPS, _NOT_BRACKETS))
