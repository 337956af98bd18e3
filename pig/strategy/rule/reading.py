"""From a rule's text to its syntax tree. The text is bounded first, since the parser recurses."""

import ast
import re
import string
import textwrap
import warnings
from itertools import accumulate

from pig.strategy.rule.errors import RuleError
from pig.strategy.rule.slips import STEP, explained
from pig.strategy.strategies import LONGEST_RULE

MOST_TOKENS = 500
MOST_BRACKETS = 10  # open at once
MOST_SIGNS_IN_A_ROW = 10

_FULL_WIDTH = 0xFEE0
_ARABIC_ZEROS = (0x660, 0x6F0)
# What a word processor, a phone, or an Arabic or Chinese keyboard makes of Python's own characters.
_PLAIN = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", "")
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
_AS_WRITTEN = re.compile(
    r"""([#\uff03][^\n]*|"{3}.*?"{3}|'{3}.*?'{3}|"[^"\n]*"|'[^'\n]*')""", re.DOTALL
)


def read(source: str) -> ast.Module:
    """Parse a rule that `plain` has tidied."""
    _check_size(source)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except SyntaxError as error:
        raise explained(error, source) from None
    except ValueError:  # such as half of a surrogate pair
        raise RuleError.because("syntax", line=1) from None


def plain(text: str) -> str:
    """Put a rule into Python's own characters. Comments and ordinary quotes stay as they are."""
    if len(text) > LONGEST_RULE:
        raise RuleError.because("long", line=1, most=LONGEST_RULE, tokens=MOST_TOKENS)
    text = re.sub("\r\n?", "\n", text.replace("\0", ""))
    parts = _AS_WRITTEN.split(text)  # code and the rest, by turns
    parts[::2] = [code.translate(_PLAIN) for code in parts[::2]]
    parts[1::2] = [kept[0].translate(_PLAIN) + kept[1:] for kept in parts[1::2]]
    return textwrap.dedent("".join(parts).expandtabs(STEP))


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
            raise RuleError.because("refused", line=line, construct=f"`{token[0][:2]}…`")
