"""What a beginner meant by a line that Python cannot read, so that the advice leads there."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pig.strategy.rule.errors import RuleError
from pig.strategy.strategies import ARGUMENTS

STEP = 4  # spaces
_KEYWORDS = ("def", "if", "elif", "else", "return", "and", "or", "not")
_FROM_OTHER_LANGUAGES = {
    r"=\s*>": ">=",
    r"(?<![=<>!])=\s*<": "<=",
    r">\s+=": ">=",
    r"<\s+=": "<=",
    r"=!|<>": "!=",
    r"&&": "and",
    r"\|\|": "or",
    r"\b(?:[Ee]lse +[Ii]f|elseif|elsif)\b": "elif",
    r"\belse\b(?= +[\w(])(?! +return)(?=.*:$)": "elif",
    r"\belif\b(?= *:)": "else",
    r"//(?= *[^\W\d]+ +\w)": "#",
    r"!(?=\()": "not",
    r"\breturn *(?:==?|:)": "return",
}
_CLOSING = {"(": ")", "[": "]"}
_DECLARED = re.compile(r"\s*((?:int|float|double|bool|boolean|var|let|const) +(\w+)) *=")
_NO_TIMES_SIGN = re.compile(rf"(?<![\w.])([\d.]+) ?({'|'.join(ARGUMENTS)})\b")
_HALF_A_COMPARISON = re.compile(r"(\w+) *[<>=!]+ *\w+ +((and|or) +([<>]=?|[=!]=))")
_NOT_A_COLON = re.compile(r"\s*(?:def|if|elif|else)\b[^:]*(\{|;|\bthen:?)$")
_ONE_EQUALS = re.compile(r"\s*(if|elif|return)\b[^:]*[^=<>!:]=[^=]")
_NO_COLON = re.compile(r"\s*(def|if|elif|else)\b[^:]*$")


def explained(error: SyntaxError, source: str) -> RuleError:
    lines = [line.partition("#")[0].rstrip() for line in source.split("\n")]
    line = min(error.lineno or 1, len(lines))
    text, said = lines[line - 1], error.msg
    if found := re.search(r"invalid (?:non-printable )?character (.+)", said):
        return RuleError.because("character", line=line, character=found[1])
    if found := _NOT_A_COLON.match(text):
        return RuleError.because("colon-instead", line=line, given=found[1])
    if lone := _lone_bracket(source):
        return lone
    if misplaced := _misplaced_else(lines, line):
        return misplaced
    if isinstance(error, IndentationError) and text:
        return wrong_spaces(lines, line)
    if swap := _wrong_word(text, source):
        return RuleError.because("instead", line=line, given=swap[0], right=swap[1])
    if _NO_COLON.match(text) and re.search(r"\S\s+return\b", text):
        return RuleError.because("colon-before", line=line, word="return")
    if _ONE_EQUALS.match(text):
        return RuleError.because("equals", line=line)
    return RuleError.because("colon" if _NO_COLON.match(text) else "syntax", line=line)


def wrong_spaces(lines: Sequence[str], line: int) -> RuleError:
    above, now = [text for text in lines[: line - 1] if text], _indent(lines[line - 1])
    if not above:
        spaces = 0
    elif above[-1].endswith(":"):
        spaces = _indent(above[-1]) + STEP
    else:  # the nearest of the blocks that are still open, and of two as near, the outer
        indents = [_indent(text) for text in above if _indent(text)] or [0]
        still_open = {min(indents[at:]) for at in range(len(indents))}
        if above[-1].lstrip().startswith("return") and len(still_open) > 1:
            still_open.remove(max(still_open))  # nothing can follow a return in its own block
        spaces = min(still_open, key=lambda indent: (abs(indent - now), indent))
    if spaces == now:
        return RuleError.because("syntax", line=line)
    return RuleError.because("spaces", line=line, spaces=spaces, now=now)


def _lone_bracket(source: str) -> RuleError | None:
    """Find a bracket with no partner. Python often blames a later line."""
    opened: list[tuple[int, str]] = []
    for found in re.finditer(r'(?s:"""(.*?)""")|#.*|[][()]', source):
        line, sign = 1 + source.count("\n", 0, found.start()), found[0]
        if sign in _CLOSING:
            opened.append((line, sign))
        elif sign in _CLOSING.values():
            if not opened:
                return RuleError.because("unopened", line=line, given=sign)
            line, opening = opened.pop()
            if _CLOSING[opening] != sign:
                return _unclosed(line, opening)
    return _unclosed(*opened[0]) if opened else None


def _unclosed(line: int, bracket: str) -> RuleError:
    return RuleError.because("unclosed", line=line, given=bracket, right=_CLOSING[bracket])


def _misplaced_else(lines: Sequence[str], line: int) -> RuleError | None:
    if not re.match(r"\s*(else|elif)\b", lines[line - 1]):
        return None
    now, open_ifs = _indent(lines[line - 1]), dict[int, int]()  # by indent, the line of each
    for number, text in enumerate(lines[: line - 1], 1):
        if text:
            open_ifs = {indent: at for indent, at in open_ifs.items() if indent < _indent(text)}
        if re.match(r"\s*(if|elif)\b", text):
            open_ifs[_indent(text)] = number
    if not open_ifs or now in open_ifs:
        return None
    spaces = min(open_ifs, key=lambda indent: (abs(indent - now), indent))
    return RuleError.because("line-up", line=line, other=open_ifs[spaces], spaces=spaces)


def _wrong_word(text: str, source: str) -> tuple[str, str] | None:
    """Find something that was written, and what to write in its place."""
    for pattern, right in _FROM_OTHER_LANGUAGES.items():
        if found := re.search(pattern, text):
            return found[0], right
    if found := _DECLARED.match(text):
        return found[1], found[2]
    if found := _NO_TIMES_SIGN.search(text):
        return found[0], f"{found[1]} * {found[2]}"
    if found := _HALF_A_COMPARISON.search(text):
        return found[2], f"{found[3]} {found[1]} {found[4]}"
    if found := re.search(r"(?<![\w.])0+(\d+)\b", text):
        return found[0], found[1]
    words, names = re.findall(r"\w+", text), {*ARGUMENTS, *re.findall(r"\w+", source)}
    for word in words:
        if word.lower() in _KEYWORDS and word not in _KEYWORDS:
            return word, word.lower()
    for first, second in pairwise(words):
        if f"{first}_{second}".lower() in names and f"{first} {second}" in text:
            return f"{first} {second}", f"{first}_{second}".lower()
    return None


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip(" "))
