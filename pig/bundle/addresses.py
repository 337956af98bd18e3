"""Addresses that change with their content, so that no cache can mix two releases.

`index.html` is both source and output: the build keeps the hashes in it up to date.
"""

import base64
import hashlib
import re

from pig.bundle import BuildError

_ADDRESS = re.compile(r'(?<=")generated/[0-9a-f]+\.([\w.-]+)(?=")')
_BUILD_SCRIPT = "build.js"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def address(name: str, data: bytes) -> str:
    return f"generated/{digest(data)}.{name}"


def integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def stamp(page: str, assets: dict[str, bytes]) -> tuple[str, dict[str, bytes]]:
    """The page with its addresses and its policy brought up to date, and its files by address.

    The build script is named after the page, and not after itself. So it is only ever paired with
    its own page, yet a change to the Python leaves `index.html` as it is.
    """
    if unknown := set(_ADDRESS.findall(page)) - set(assets):
        raise BuildError(f"index.html names {min(unknown)}, which is not in site/.")
    page = allow_inline(page)
    urls = {name: address(name, data) for name, data in assets.items()}
    urls[_BUILD_SCRIPT] = "generated/0.build.js"
    page = _ADDRESS.sub(lambda found: urls[found[1]], page)
    urls[_BUILD_SCRIPT] = address(_BUILD_SCRIPT, page.encode())
    page = _ADDRESS.sub(lambda found: urls[found[1]], page)
    return page, {urls[name]: assets[name] for name in _ADDRESS.findall(page)}


def allow_inline(page: str) -> str:
    """List the hash of every inline script and style in the page's security policy."""
    for tag in ("script", "style"):
        texts = re.findall(rf'<{tag}(?: id="\w+")?>(.*?)</{tag}>', page, re.DOTALL)
        hashes = "".join(f" '{integrity(text.encode())}'" for text in texts)
        page = re.sub(rf"(?<={tag}-src)(?: 'sha256-[^']*')*", hashes, page, count=1)
    return page
