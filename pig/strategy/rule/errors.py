"""What can be wrong with a rule, in sentences for a beginner."""

from typing import ClassVar

from pig.common.wording import N_, PigError


class RuleError(PigError):
    """`blanks["line"]` says where."""

    sentences: ClassVar[dict[str, str]] = {
        "long": N_("A rule can have up to {most} characters, and {tokens} words and signs."),
        "deep": N_("This line has too many parts. Please split it into shorter lines."),
        "shape": N_(
            "A rule is one function. Its first line is `def hold(mine, theirs, turn_total):`"
        ),
        "our-names": N_(
            "Start with `def hold(mine, theirs, turn_total):` "
            "and use those three names in your rule."
        ),
        "class": N_("A rule is one function, and cannot be inside a `class`. Take the class away."),
        "self": N_("A rule is not part of a class, so it has no `self`. Take that out."),
        "random": N_(
            "A rule cannot use `random`. It must always give the same answer in the same position, "
            "or its mark cannot be worked out."
        ),
        "sign-and": N_(
            "A rule cannot use `&`. To ask whether two things are both true, write `and`."
        ),
        "sign-or": N_("A rule cannot use `|`. To ask whether either thing is true, write `or`."),
        "power": N_("A rule cannot use `{given}`. For a power, write `**`, as in `2 ** 3`."),
        "colon": N_("This line needs a colon at its end, like this: `if mine > 50:`"),
        "equals": N_("To compare two things, write `==` and not `=`."),
        "colon-before": N_("Put a colon before `{word}`."),
        "colon-instead": N_("Put a colon in place of `{given}` at the end of this line."),
        "assign": N_("To give `{name}` a value, write `=` and not `==`."),
        "instead": N_("Write `{right}` in place of `{given}`."),
        "spaces": N_("Spaces at the start of this line: it needs {spaces}, and has {now}."),
        "line-up": N_(
            "Line this up with the `if` on line {other}. Spaces needed at its start: {spaces}."
        ),
        "answer": N_("To hold, write `return True`. To roll, write `return False`."),
        "print": N_(
            "A rule cannot use `print`. To hold, write `return True`. To roll, write "
            "`return False`."
        ),
        "quotes": N_("`{given}` is a number, so take away the quotation marks around it."),
        "times": N_("To multiply, put `*` before the bracket."),
        "take-out": N_("The page asks the rule for its answers itself, so take out `{name}(…)`."),
        "unclosed": N_(
            "The `{given}` on this line is never closed. Put `{right}` where it should end."
        ),
        "unopened": N_("This line has one `{given}` too many."),
        "character": N_("Python cannot read the character `{character}`."),
        "syntax": N_("Python cannot read this line. Check its spelling and its signs."),
        "refused": N_("A rule cannot use {construct}."),
        "function": N_(
            "A rule cannot use `{name}(…)`. It can use `min`, `max`, `abs`, `round` and `int`."
        ),
        "name": N_(
            "There is nothing called `{name}`. You can use `mine` (your score), "
            "`theirs` (your opponent’s score) and `turn_total` (the points at risk)."
        ),
        "no-return": N_("This line works out an answer, but never uses it. Put `return` in front."),
        "dropped": N_(
            "This line works out a number, but never uses it. Put a name and `=` in front."
        ),
        "after-return": N_(
            "This line never runs, because the rule has returned by then. "
            "Move it up, start it with fewer spaces, or take it out."
        ),
        "big": N_("Numbers must stay within ±{most}."),
        "constant": N_("This cannot be worked out, or its number is too large."),
        # Found by asking it about a position
        "none": N_(
            "The rule ends with no answer when you have {mine}, they have {theirs} and the turn "
            "total is {total}. Add a `return` for that case, below this line."
        ),
        "number": N_(
            "This returns a number when you have {mine}, they have {theirs} and the turn total is "
            "{total}. Return `True` to hold, and `False` to roll, as in "
            "`return turn_total >= 20`."
        ),
        "zero": N_(
            "This divides by zero when you have {mine}, they have {theirs} and the turn total "
            "is {total}."
        ),
        "unset": N_(
            "A name here has no value yet when you have {mine}, they have {theirs} and the turn "
            "total is {total}."
        ),
        "grows": N_(
            "A number here grows too large when you have {mine}, they have {theirs} and the turn "
            "total is {total}."
        ),
        "arguments": N_("`{name}` has been given too many numbers, or too few."),
        "fails": N_(
            "This cannot be worked out when you have {mine}, they have {theirs} and the turn "
            "total is {total}."
        ),
    }
