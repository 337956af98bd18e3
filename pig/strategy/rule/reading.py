"""From a rule's text to its syntax tree. The text is bounded first, since the parser recurses."""

import ast
import re
import string
import textwrap
import warnings
from itertools import accumulate

from pig.strategy.rule.errors import RuleError
from pig.strategy.strategies import LONGEST_RULE

MOST_TOKENS = 500
MOST_BRACKETS = 10  # open at once
MOST_SIGNS_IN_A_ROW = 10

_FULL_WIDTH = 0xFEE0
_ARABIC_ZEROS = (0x660, 0x6F0)
# What a word processor, a phone, or an Arabic or Chinese keyboard makes of Python's own characters.
_PLAIN = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\0", "")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2013\u2212", "-")
    | {"≥": ">=", "≤": "<=", "≠": "!=", "×": "*", "÷": "/"}
    | {chr(ord(c) + _FULL_WIDTH): c for c in string.punctuation + string.digits}
    | {chr(zero + digit): str(digit) for zero in _ARABIC_ZEROS for digit in range(10)}
    | {"\u060c": ",", "\u066a": "%", "\u066b": "."}
)
_STRING = "|".join(rf"{quote}(?:\\.|[^\\])*?{quote}" for quote in ('"""', "'''", '"', "'"))
_TOKEN = re.compile(rf"#[^\n]*|[a-zA-Z]*(?:{_STRING})|\w+|\S", re.DOTALL)
_ONE_EQUALS = re.compile(r"\s*(if|elif|return)\b[^:#]*[^=<>!:]=[^=]")
_NO_COLON = re.compile(r"\s*(def|if|elif|else)\b[^:#]*(#.*)?$")


def read(text: str) -> ast.Module:
    source = textwrap.dedent("\n".join(text.translate(_PLAIN).splitlines()).expandtabs(4))
    _check_size(source)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except SyntaxError as error:
        raise _explained(error, source.split("\n")) from None
    except ValueError:  # such as half of a surrogate pair
        raise RuleError.because("syntax", line=1) from None


def _check_size(source: str) -> None:
    tokens = [t for t in _TOKEN.finditer(source[: 2 * LONGEST_RULE]) if not t[0].startswith("#")]
    if len(source) > 2 * LONGEST_RULE or len(tokens) > MOST_TOKENS:  # tabs have been widened
        raise RuleError.because("long", line=1, most=LONGEST_RULE, tokens=MOST_TOKENS)
    depths = accumulate((t[0] in ("(", "[", "{")) - (t[0] in (")", "]", "}")) for t in tokens)
    signs = 0
    for token, depth in zip(tokens, depths, strict=True):
        line = 1 + source.count("\n", 0, token.start())
        signs = signs + 1 if token[0] in ("+", "-", "~", "not") else 0
        if depth > MOST_BRACKETS or signs > MOST_SIGNS_IN_A_ROW:
            raise RuleError.because("deep", line=line)
        if re.match(r"""[a-zA-Z]+["']""", token[0]):  # an f-string could hide any amount of code
            raise RuleError.because("refused", line=line, construct=token[0][:3] + "…")


def _explained(error: SyntaxError, lines: list[str]) -> RuleError:
    line = min(error.lineno or 1, len(lines))
    text, said = lines[line - 1], error.msg
    if isinstance(error, IndentationError):
        code = "indent"
    elif found := re.search(r"invalid (?:non-printable )?character (.+)", said):
        return RuleError.because("character", line=line, character=found[1])
    elif "never closed" in said or "unmatched" in said or "does not match" in said:
        code = "bracket"
    elif _ONE_EQUALS.match(text):
        code = "equals"
    else:
        code = "colon" if _NO_COLON.match(text) else "syntax"
    return RuleError.because(code, line=line)
