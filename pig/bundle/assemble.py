"""Put the site together in memory, so that a failure leaves the last build as it was."""

import gzip
import json
import re
import sys
import zlib
from collections.abc import Callable
from pathlib import Path

from pig.bundle import cache, checks, languages, local, npm, output, pages
from pig.bundle.addresses import address, digest, integrity, with_addresses
from pig.bundle.licences import notices
from pig.bundle.runtime import package_files, runtime_files

_HERE = Path(__file__).resolve().parent
# A wheel carries the hand-written files inside the package; a checkout has them at the top.
SOURCE = _HERE / "site" if (_HERE / "site").is_dir() else _HERE.parent.parent / "site"
_MANIFEST_TEMPLATE = "manifest.webmanifest.template"
_SERVED_AS_THEY_ARE = ("icons/*.png", "icons/*.svg")
_HAND_WRITTEN = (pages.TEMPLATE, _MANIFEST_TEMPLATE, "*.js", "styles/*.css", *_SERVED_AS_THEY_ARE)


def build(out: Path, say: Callable[[str], None], url: str = "") -> None:
    """Build the site in `out`. `url` is where it will be published, ending in a slash."""
    checks.check_game()
    node = npm.find_node()
    written = _read(*_HAND_WRITTEN)
    in_place = out == SOURCE
    if not in_place:  # before the slow steps, and again once every name is known
        output.check(out, [*written, "index.html"])

    say("1/4 Getting PyScript and Pyodide")
    modules = npm.install(_HERE)
    say("2/4 Compiling the game and solving its odds")
    markup = {
        path: _trimmed(pages.filled(text).encode())
        for path, text in package_files("html", "css").items()
    }
    spoken = languages.compile_catalogues(node, modules)
    runtime = runtime_files(node, modules, markup)
    runtime |= {f"{language.code}.mo": language.compiled for language in spoken}
    say("3/4 Packing the pages")
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}
    site = written | _generate(written, runtime, spoken, lock, licences=notices(modules), url=url)
    say(f"4/4 Writing {out}")
    if in_place:
        site = {path: data for path, data in site.items() if path not in written}
    else:
        output.check(out, site)
    output.write(out, site)
    cache.remove_unused()


def _generate(
    written: dict[str, bytes],
    runtime: dict[str, bytes],
    spoken: list[languages.Language],
    lock: object,
    *,
    licences: str,
    url: str,
) -> dict[str, bytes]:
    gzipped = {name: _gzipped(data) for name, data in runtime.items()}
    files, listing = _served(runtime, gzipped)
    handed_over = set(files)
    payload = local.payload_script(gzipped)
    details = {"runtime": listing, "lock": lock, "payloadSize": len(payload)}
    assets = {path: _trimmed(data) for path, data in written.items() if path.endswith(".js")}
    assets["styles.css"] = b"".join(
        _trimmed(d) for p, d in written.items() if p.startswith("styles/")
    )
    assets["build.js"] = pages.build_script(details | {"url": url}).encode()
    first_words, manifest = pages.first_words(written), pages.manifest(written[_MANIFEST_TEMPLATE])
    template = pages.filled(_without_comments(written[pages.TEMPLATE]).decode(), url)
    page, worded = languages.hosted(template, spoken, first_words, manifest)
    page, linked = with_addresses(page, assets | worded)
    files |= linked
    whole_page = languages.inlined(page, spoken, first_words)

    files["manifest.webmanifest"] = manifest
    unhashed = _read(*_SERVED_AS_THEY_ARE) | {"index.html": page.encode()}
    del unhashed[pages.PREVIEW]  # no player's browser needs it
    release = _release(unhashed | files, handed_over)
    texts = {
        "index.html": page,
        "generated/release.js": f"const RELEASE = {json.dumps(release, indent=1)};\n",
        "generated/payload.js": payload,
        "generated/LICENSES.txt": licences,
        "pig.html": local.single_file(whole_page, written | linked, payload, licences),
    }
    return files | {path: text.encode() for path, text in texts.items()}


def _gzipped(data: bytes) -> bytes:
    result = cache.Result("gzip", sys.version, zlib.ZLIB_RUNTIME_VERSION, data)
    return result.read_or_make(lambda: gzip.compress(data, mtime=0))


def _served(
    runtime: dict[str, bytes], gzipped: dict[str, bytes]
) -> tuple[dict[str, bytes], dict[str, object]]:
    """Return the runtime's files by address, and the list of them that site/boot.js reads."""
    files = {}
    listing: dict[str, object] = {}
    for name, data in runtime.items():
        # Hosts compress only the types that they know, so the others are served ready gzipped.
        ready = not name.endswith((".wasm", ".mjs"))
        served = gzipped[name] if ready else data
        url = address(f"{name}.bin" if ready else name, served)
        files[url] = served
        later = name.endswith((".table", ".mo", "spreadsheet.js"))
        listing[name] = {"url": url, "size": len(served), "gzipped": ready, "later": later}
    return files, listing


def _release(files: dict[str, bytes], handed_over: set[str]) -> dict[str, object]:
    """List a release's files for the service worker, with the key to store each under."""
    return {
        path: {
            "key": path if path in handed_over else f"{path}?{digest(data)}",
            "integrity": integrity(data),
            "immutable": digest(data) in path,  # so the browser's own copy will do
        }
        for path, data in files.items()
    }


def _read(*patterns: str) -> dict[str, bytes]:
    # Reading as text undoes any CRLF, which a browser would drop before it checks a CSP hash.
    return {
        path.relative_to(SOURCE).as_posix(): (
            path.read_bytes() if path.suffix == ".png" else path.read_text("utf-8").encode()
        )
        for pattern in patterns
        for path in sorted(SOURCE.glob(pattern))
    }


def _trimmed(source: bytes) -> bytes:
    """Drop indents and one-line comments, which the first screen need not wait for."""
    return re.sub(rb"(?m)^ +", b"", _without_comments(source))


def _without_comments(source: bytes) -> bytes:
    source = re.sub(rb"(?m)(?<=;) (?:// .*|/\*.*\*/)$", b"", source)
    return re.sub(rb"(?m)^ *(?://.*|/\*.*\*/)\n", b"", source)
