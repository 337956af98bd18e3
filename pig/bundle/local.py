"""What a page needs in order to run from a local file: the payload, and `pig.html`."""

import base64
import json
import re

from pig.bundle import BuildError
from pig.bundle.addresses import allow_inline

_SINGLE_FILE_POLICY = (
    "default-src 'none'; script-src blob: 'wasm-unsafe-eval'; style-src; img-src data:; "
    "connect-src blob:; base-uri 'none'; form-action 'none'"
)


def payload_script(gzipped: dict[str, bytes]) -> str:
    """Pack the runtime as a classic script, the only thing that a local page may load."""
    return f"window.pigPayload = {json.dumps({n: _base64(d) for n, d in gzipped.items()})};\n"


def single_file(page: str, site: dict[str, bytes], payload: str, notices: str) -> str:
    """Put everything into one page. The runtime goes last, so that the first screen shows early."""
    for tag, pattern in (
        ("style", r'<noscript><link rel="stylesheet" href="([^"]+)"></noscript>'),
        ("script", r'<script defer src="([^"]+)"></script>'),
    ):
        for found in list(re.finditer(pattern, page)):
            page = page.replace(found[0], f"<{tag}>{site[found[1]].decode()}</{tag}>")
    licences = f'<script type="text/plain" id="licences">\n{notices}</script>'
    for pattern, replacement in (
        (r'data-styles="[^"]+"', "data-single"),
        (r"default-src [^\"]+", _SINGLE_FILE_POLICY),
        (r"icons/icon\.svg", f"data:image/svg+xml;base64,{_base64(site['icons/icon.svg'])}"),
        (r"</body>", f'<script id="payload">{payload}</script>\n{licences}\n</body>'),
    ):
        pieces = re.split(pattern, page, maxsplit=1)
        if len(pieces) != 2:
            raise BuildError(
                f"The page's template lacks the text that pig.html replaces: {pattern}"
            )
        page = replacement.join(pieces)
    return allow_inline(page)


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
