"""What can be wrong with a rule, in sentences for a beginner."""

from typing import ClassVar

from pig.game.wording import N_, PigError


class RuleError(PigError):
    """`blanks["line"]` says where."""

    sentences: ClassVar[dict[str, str]] = {
        "long": N_("A rule can have up to {most} characters, and {tokens} words and signs."),
        "deep": N_("This is nested too deeply. Please split it into steps, with names."),
        "shape": N_("A rule is one function, which begins: def hold(mine, theirs, turn_total):"),
        "colon": N_("This line needs a colon (:) at its end."),
        "equals": N_("To compare two things, write == and not =."),
        "indent": N_("The spaces at the start are wrong. After a colon, indent by four more."),
        "bracket": N_("A bracket here has no partner."),
        "character": N_("Python cannot read the character {character}."),
        "syntax": N_("Python cannot read this line. Check its spelling and its signs."),
        "refused": N_("The page does not run {construct}. For all of Python, use the pig package."),
        "name": N_("There is nothing called {name}. Check the spelling: you can use {known}."),
        "no-return": N_("This works something out, and then drops it. Put return in front."),
        "big": N_("Numbers must stay within ±{most}."),
        # Found by asking it about a position
        "none": N_(
            "The rule ends with no answer when you have {mine}, they have {theirs} and the turn "
            "total is {total}. Add a return for that case."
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
        "arguments": N_("{name} cannot take that many numbers, or that few."),
        "fails": N_(
            "This cannot be worked out when you have {mine}, they have {theirs} and the turn "
            "total is {total}."
        ),
    }
