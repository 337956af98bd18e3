"""Put the site together in memory, so that a failure leaves the last build as it was."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path

from pig.bundle import npm, output, pages
from pig.bundle.runtime import notices, runtime_files

_HERE = Path(__file__).resolve().parent
# A wheel carries the hand-written files inside the package; a checkout has them at the top.
SOURCE = _HERE / "site" if (_HERE / "site").is_dir() else _HERE.parent.parent / "site"
_HAND_WRITTEN = (
    "index.html",
    "*.js",
    "*.webmanifest",
    "styles/*.css",
    "icons/*.png",
    "icons/*.svg",
)


def build(out: Path, say: Callable[[str], None]) -> None:
    node = npm.find_node()
    written = {
        path.relative_to(SOURCE).as_posix(): _read(path)
        for pattern in _HAND_WRITTEN
        for path in sorted(SOURCE.glob(pattern))
    }
    in_place = out == SOURCE
    if not in_place:  # before the slow steps, and again once every name is known
        output.check(out, written)

    say("1/4 Getting PyScript and Pyodide")
    modules = npm.install(_HERE)
    say("2/4 Compiling the game and solving its odds")
    runtime = runtime_files(node, modules)
    say("3/4 Packing the pages")
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}
    generated = _generate(written, runtime, lock, notices(modules))
    say(f"4/4 Writing {out}")
    if not in_place:
        output.check(out, generated)
    output.write(out, generated if in_place else generated | written)


def _generate(
    written: dict[str, bytes], runtime: dict[str, bytes], lock: object, licences: str
) -> dict[str, bytes]:
    # A runtime file's name holds its hash, so no cache can pair it with the wrong release.
    urls = {}
    for name, data in runtime.items():
        stem, _, suffix = name.rpartition(".")
        urls[name] = f"generated/{stem}.{_digest(data)}.{suffix}"
    listing = {name: {"url": urls[name], "size": len(data)} for name, data in runtime.items()}
    payload = pages.payload_script(runtime)

    details = {"runtime": listing, "lock": lock}
    script = pages.build_script(details).encode()
    single = pages.build_script(details | {"single": True, "payloadSize": len(payload)}).encode()
    files = {urls[name]: data for name, data in runtime.items()} | {"generated/build.js": script}
    release = {
        path: {
            "key": path if path in urls.values() else f"{path}?{_digest(data)}",
            "integrity": pages.integrity(data),
        }
        for path, data in (written | files).items()
        if path != "service-worker.js"
    }
    texts = {
        "generated/release.js": f"const RELEASE = {json.dumps(release, indent=1)};\n",
        "generated/payload.js": payload,
        "generated/LICENSES.txt": licences,
        "pig.html": pages.single_file(written | {"generated/build.js": single}, payload, licences),
    }
    return files | {path: text.encode() for path, text in texts.items()}


def _read(path: Path) -> bytes:
    # Reading as text undoes any CRLF, which a browser would drop before it checks a CSP hash.
    return path.read_bytes() if path.suffix == ".png" else path.read_text("utf-8").encode()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
