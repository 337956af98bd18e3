"""Addresses that change with their content, so that no cache can mix two releases."""

import base64
import hashlib
import re

from pig.bundle import BuildError

_ADDRESS = re.compile(r'(?<=")generated/([\w.-]+)(?=")')


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def address(name: str, data: bytes) -> str:
    return f"generated/{digest(data)}.{name}"


def integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def with_addresses(page: str, assets: dict[str, bytes]) -> tuple[str, dict[str, bytes]]:
    """Return the page with an address for each `generated/<name>`, and those files by address."""
    names = _ADDRESS.findall(page)
    if unknown := set(names) - set(assets):
        raise BuildError(f"The page's template names {min(unknown)}, which is not in site/.")
    urls = {name: address(name, assets[name]) for name in names}
    page = _ADDRESS.sub(lambda found: urls[found[1]], page)
    return allow_inline(page), {urls[name]: assets[name] for name in names}


def allow_inline(page: str) -> str:
    """List the hash of every inline script and style in the page's security policy."""
    for tag in ("script", "style"):
        texts = re.findall(rf'<{tag}(?: id="\w+")?>(.*?)</{tag}>', page, re.DOTALL)
        hashes = "".join(f" '{integrity(text.encode())}'" for text in texts)
        page = re.sub(rf"(?<={tag}-src)(?: 'sha256-[^']*')*", hashes, page, count=1)
    return page
