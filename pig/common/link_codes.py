"""Text packed small for a link. Its checksum shows when the link was cut short or mangled."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from pig.common.typed import AFTER_A_LINK


def pack(text: str) -> str:
    """Compress text into a code for a link.

    Zero bytes make it end in a letter, because some chat apps cut off a last - or _.
    """
    packed = zlib.compress(text.encode(errors="replace"), 9)
    return urlsafe_b64encode(packed + bytes(3 - len(packed) % 3)).decode()


def unpack(code: str, longest: int) -> str | None:
    """Read a code's text. Returns None unless it is whole, and has at most `longest` bytes."""
    code, unpacker = "".join(unquote(code).split()).rstrip(AFTER_A_LINK), zlib.decompressobj()
    try:
        text = unpacker.decompress(urlsafe_b64decode(code + "=="), longest + 1).decode()
    except (ValueError, zlib.error):
        return None
    return text if unpacker.eof else None
