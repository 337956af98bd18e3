"""Every change made to the stock runtime. Each fails the build if its text is no longer there.

One that is only for size or speed must save 20 KB, gzipped, or a measurable part of the start. Its
figure is what a build without it gains.
"""

import re
import zipfile
from pathlib import Path

from pig.bundle import BuildError

Patch = tuple[str, str]  # a pattern, and what replaces its first match

_SPREADSHEET_JS: list[Patch] = [
    # It would zip a large sheet in a worker, which the page's security policy forbids.
    (r"<16e4\)try", "<Infinity)try"),
    # It looks up each text in a plain object, which already has a `constructor`.
    (r"=\{\},\{getSharedStrings", "=Object.create(null),{getSharedStrings"),
]
_PYSCRIPT_JS: list[Patch] = [
    # The loader starts Pyodide itself. Stock PyScript would take its blob URL for a version
    # number and go to a CDN.
    (r"module:import\(\w+\),engine", "module:globalThis.pigBoot.interpreter,engine"),
    # Plugins are imported by relative path, which a blob cannot do, and none is used.
    (r'\{codemirror:\(\)=>Promise.*?"py-terminal":\(\)=>import\("[^"]+"\)\}', "{}"),
    # The package cache, the folder store and the worker channel fail where site data is blocked.
    (r"new \w+\(`\$\{\w+\}@\$\{\w+\}`\)", "{sync(){},clear(){},close(){}}"),
    (r'("storage permissions not granted",\w+=)new \w+\(\w+\)', r"\1null"),
    (r'new BroadcastChannel\("[\w-]+"\)', "{}"),
    # Its Python comes from the library, where the patch below trims it: 9 KB, beside that one's.
    (r'\w+\("\.",\{pyscript:\{"__init__\.py":.*?"\}\}\),(?=\w+\.push\("import pyscript as)', ""),
    # It imports pathlib for one folder that the game never uses: 26 KB.
    ('"from pathlib import Path as _Path"', '"_Path = None"'),
    # Preparing hooks for workers, of which there are none, would need 'unsafe-eval'.
    (r"Function\(`return\(w,x\)=>[^`]+`\)\(\)", " undefined"),
]
_PYODIDE_JS: list[Patch] = [
    # Compiling starts with the download, and a failure is reported instead of hanging.
    (r'\w+\(\w+\+"pyodide\.asm\.wasm"\)', "{response:true}"),
    (r"WebAssembly\.instantiateStreaming\(\w+,", "globalThis.pigBoot.instantiate("),
]
# Browsers keep adding promises to old functions, such as `scrollTo`, so receiving one must be safe.
_IGNORE_PROMISES = """
class get_event_loop:
    def create_future(self): return self
    def done(self): return True
"""
_NO_PACKAGES = """
from collections import UserString
SITE_PACKAGES = DSO_DIR = UserString("/")
def init_loaded_packages(): pass
"""
_NO_COLOURS = """
class Plain:
    def __getattr__(self, name): return self if name == "traceback" else ""
def get_theme(**_): return Plain()
def can_colorize(**_): return False
"""
_NO_INSPECTION = """
class Parameter: empty = object()
def iscoroutinefunction(_): return False
Signature = signature = getattr_static = isclass = ismethod = None
"""
# What Pyodide would work out by inspecting `def stencil(*args, **kwargs)`.
_ANY_ARGUMENTS = """JsFuncSignature(
    _default_sig_stencil, False, 0, (), (), py2js_default, (), (), (), py2js_default,
    js2py_default_call_result,
)"""
_PYTHON: dict[str, list[Patch]] = {
    # The game uses callbacks, so it needs no asyncio: 327 KB. Python cannot await a promise.
    "asyncio/__init__.py": [(r"(?s).*", _IGNORE_PROMISES)],
    "pyodide/__init__.py": [(r"(?s)from \.webloop import.*", "")],
    # Where the browser has JSPI, Pyodide imports this one name whenever a promise is rejected.
    "threading.py": [(r"(?s).*", "from _thread import _local as local")],
    # It installs no packages: 110 KB.
    "pyodide/_package_loader.py": [(r"(?s).*", _NO_PACKAGES)],
    # It uses none of PyScript's helpers for display, fetching, storage or workers: 37 KB.
    "pyscript/__init__.py": [(r"(?s)\nfrom pyscript\.display import.*", "\n")],
    # It reads no signatures or help texts: 46 KB. The second and third would call `inspect`.
    "inspect.py": [(r"(?s).*", _NO_INSPECTION)],
    "_pyodide/jsbind.py": [(r"func_to_sig_inner\(_default_sig_stencil, None\)", _ANY_ARGUMENTS)],
    "_pyodide/docstring.py": [(r"(def get_cmeth_docstring\(.*\n)", r"\1    return ''\n")],
    # Coloured tracebacks would import dataclasses at every start: 17 KB, and 1% of the start.
    "_colorize.py": [(r"(?s).*", _NO_COLOURS)],
    # Both would import tokenize, for checks that the game never needs: 9 ms of every start.
    "_pyodide/_base.py": [
        (r"import tokenize", ""),
        (r"(def should_quiet\(.*\n)", r"\1    return False\n"),
    ],
    "traceback.py": [
        (r"import codeop", ""),
        (r"import tokenize", ""),
        (r"(def _find_keyword_typos\(.*\n)", r"\1        return\n"),
    ],
}
# From iOS 18.3.1, wasm-gc hung or crashed Pyodide at load. Both of its scripts must keep it off.
_IOS_GUARD = "/iPad|iPhone|iPod/.test(navigator.userAgent)"


def scripts(modules: Path) -> dict[str, bytes]:
    """Return the runtime's JavaScript."""
    (core,) = (modules / "@pyscript/core/dist").glob("core-*.js")
    excel = modules / "write-excel-file/bundle/write-excel-file.min.js"
    sources = {
        "pyscript.mjs": _patched(core.name, core.read_text("utf-8"), _PYSCRIPT_JS),
        "pyodide.mjs": _patched(
            "pyodide.mjs", (modules / "pyodide/pyodide.mjs").read_text("utf-8"), _PYODIDE_JS
        ),
        "pyodide.asm.mjs": (modules / "pyodide/pyodide.asm.mjs").read_text("utf-8"),
        "spreadsheet.js": _patched(excel.name, excel.read_text("utf-8"), _SPREADSHEET_JS),
    }
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        if _IOS_GUARD not in sources[name]:
            raise BuildError(f"{name} lacks the guard that lets it start on iPhone and iPad.")
    return {
        name: re.sub(r"\n//# sourceMappingURL=\S+\s*$", "\n", text).encode()
        for name, text in sources.items()
    }


def library(modules: Path) -> dict[str, str]:
    """Return the source of every module of the standard library, Pyodide and PyScript, by path."""
    with zipfile.ZipFile(modules / "pyodide/python_stdlib.zip") as stock:
        sources = {n: stock.read(n).decode() for n in stock.namelist() if n.endswith(".py")}
    for path in (modules / "@pyscript/core/src/stdlib/pyscript").glob("*.py"):
        sources[f"pyscript/{path.name}"] = path.read_text("utf-8")
    for name, patches in _PYTHON.items():
        sources[name] = _patched(name, sources[name], patches)
    return sources


def _patched(name: str, text: str, patches: list[Patch]) -> str:
    for pattern, replacement in patches:
        text, found = re.subn(pattern, replacement, text, count=1)
        if not found:
            raise BuildError(f"{name} has changed, and this patch no longer applies: {pattern}")
    return text
