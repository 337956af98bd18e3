"""What each catalogue becomes: a file for Python, the first screen's words, and a manifest."""

import gettext
import io
import json
import re
import tempfile
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from pig import settings
from pig.bundle import BuildError, npm, page_words
from pig.bundle.cache import Result
from pig.common.wording import N_

CATALOGUES = Path(__file__).parent.parent / "text" / "locale"
_LIST = re.compile(r'(?<=<script type="application/json" id="languages">).*?(?=</script>)')
# TRANSLATORS: Not the word for English, but the name of your own language, for the menu.
_NAME = N_("English")
# TRANSLATORS: "rtl" if your language is written from right to left, and otherwise "ltr".
_DIRECTION = N_("ltr")
_MSGFMT = Path(__file__).with_name("msgfmt.mjs")
_MANIFEST = "manifest.webmanifest"


class Language:
    def __init__(self, code: str, compiled: bytes) -> None:
        self.code = code
        self.compiled = compiled
        self._say = gettext.GNUTranslations(io.BytesIO(compiled)).gettext

    def words(self, messages: Iterable[str]) -> dict[str, str]:
        return {message: self._say(message) for message in messages}

    def entry(self, messages: Iterable[str]) -> dict[str, object]:
        about = {"code": self.code, "name": self._say(_NAME), "dir": self._say(_DIRECTION)}
        return about | {"words": self.words(messages)}

    def manifest(self, english: bytes) -> bytes:
        """Translate the manifest. The result is served from a folder below the English one."""
        app = json.loads(english)
        app |= {key: self._say(app[key]) for key in ("name", "short_name", "description")}
        app |= {"lang": self.code, "dir": self._say(_DIRECTION), "start_url": "../", "scope": "../"}
        app["icons"] = [icon | {"src": f"../{icon['src']}"} for icon in app["icons"]]
        return _json(app).encode()


def compile_catalogues(node: str, modules: Path) -> list[Language]:
    compiler = _MSGFMT.read_bytes(), _MSGFMT.with_name("package-lock.json").read_bytes()
    languages = []
    for source in sorted(CATALOGUES.glob("*.po")):
        result = Result(*compiler, source.read_bytes())
        compiled = result.read_or_make(partial(_compile, node, modules, source))
        languages.append(Language(source.stem.replace("_", "-"), compiled))
    return languages


def _compile(node: str, modules: Path, source: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "messages.mo")
        result = npm.run(node, _MSGFMT, modules, source, target)
        if result.returncode:
            raise BuildError(f"A catalogue cannot be read. {' '.join(result.stderr.split())}")
        return target.read_bytes()


def hosted(
    page: str, languages: list[Language], first_words: list[str], manifest: bytes
) -> tuple[str, dict[str, bytes]]:
    """Return the page with its list of languages, and the files that it names."""
    entries, files = [], {}
    for language in languages:
        script, app = f"{language.code}.words.js", f"{language.code}.webmanifest"
        words = _json(language.words(first_words))
        files[script] = f"pigWords.learn({_json(language.code)}, {words});\n".encode()
        files[app] = language.manifest(manifest)
        entry = language.entry([settings.NAME, *page_words.in_script(page, marks="inPage_")])
        entries.append(entry | {"url": f"generated/{script}", "manifest": f"generated/{app}"})
    return _with_list(page, entries), files


def inlined(page: str, languages: list[Language], first_words: list[str]) -> str:
    """Return the page with every language's first words in its list, for `pig.html`."""
    entries = [language.entry(first_words) | {"learnt": True} for language in languages]
    return _with_list(page, entries)


def _with_list(page: str, entries: list[dict[str, object]]) -> str:
    english = {"code": "en", "name": _NAME, "dir": _DIRECTION, "words": {}, "learnt": True}
    listed = _json([english | {"manifest": _MANIFEST}, *entries])
    return _LIST.sub(lambda _found: listed, page)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
