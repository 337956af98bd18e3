"""Keeping a rule's indentation as it is typed."""

_STEP = 4


def new_line(before: str) -> str:
    """Say what Enter inserts: more indentation after a colon, and less after a return."""
    line = before.rpartition("\n")[2]
    code, indent = line.partition("#")[0].strip(), len(line) - len(line.lstrip(" "))
    if code.endswith(":"):
        indent += _STEP
    elif code.startswith("return") and indent > _STEP:
        indent -= _STEP
    return "\n" + " " * indent


def backspaces(before: str) -> int:
    """Count the characters that Backspace removes: up to four, if the line has only spaces."""
    line = before.rpartition("\n")[2]
    return 1 + (len(line) - 1) % _STEP if line and not line.strip(" ") else 1
