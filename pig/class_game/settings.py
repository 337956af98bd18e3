"""A class game's settings as typed, and all that can be wrong with what a teacher types."""

from collections import Counter
from collections.abc import Mapping
from typing import ClassVar

from pig.class_game.rounds import GAME_NAMES, PUPILS, ROUNDS, SAFE_ROLLS, SKUNK, ClassRules
from pig.common.typed import name_keys, name_length, whole_number
from pig.common.wording import N_, PigError
from pig.game.dice import FACES

LONGEST_PUPIL = 40


class ClassError(PigError):
    sentences: ClassVar[dict[str, str]] = {
        "game": N_("There is no class game called {given}."),
        "rounds": N_("The number of rounds must be a whole number from {low} to {high}."),
        "loses": N_("The losing face must be a whole number from {low} to {high}."),
        "safe": N_("The number of safe rolls must be a whole number from {low} to {high}."),
        "long-text": N_(
            "That is more than {most} characters, which is longer than any class list."
        ),
        "pupils": N_("A class has {fewest} to {most} pupils. Names in this list: {count}."),
        "long-name": N_("“{name}…” is longer than {most} characters. Is a comma missing?"),
        "twice": N_("There are two pupils called {name}. Add an initial to tell them apart."),
        "present": N_("At least {fewest} pupils must be here to play."),
        "name-columns": N_(
            "Does each line hold one pupil, or several? Check the ticked columns too."
        ),
        "pupil-or-not": N_("Is “{line}” a pupil? Please choose."),
        "not-whole": N_("{given} is not a total: each is a whole number from 0 to 9999."),
        "column": N_(
            "Which column holds the totals? Tick just that one, or choose Several pupils."
        ),
        "no-totals": N_("There are no totals here yet."),
        "played": N_("The number of pupils must be a whole number from {low} to {high}."),
        "no-count": N_("Please fill in Pupils who played, so that the list can be checked."),
        "last-is-sum": N_(
            "The last number is the sum of the others. Please fill in Pupils who played."
        ),
        "other-count": N_(
            "Pupils who played: {played}. Totals ticked: {ticked}. Please check the rows below."
        ),
        "large-table": N_("That is more than {rows} rows or {columns} columns. Please paste less."),
        "totals": N_("Please give from 2 to {most} totals. Ticked so far: {count}."),
    }


def check_class_rules(typed: Mapping[str, str]) -> ClassRules:
    game = typed.get("game", "greedy-pig")
    if game not in GAME_NAMES:
        raise ClassError.because("game", given=f"{game!r:.30}")
    if game == SKUNK.game:
        return SKUNK
    numbers = {}
    for key, allowed in (("rounds", ROUNDS), ("loses", FACES), ("safe", SAFE_ROLLS)):
        number = whole_number(typed.get(key, str(getattr(ClassRules(), key))), allowed)
        if number is None:
            raise ClassError.because(key, low=allowed[0], high=allowed[-1])
        numbers[key] = number
    return ClassRules(game, **numbers)


def pupils_error(names: tuple[str, ...]) -> ClassError | None:
    """Say what is wrong with a class's names, if anything is."""
    for name in names:
        if name_length(name) > LONGEST_PUPIL or len(name) > 8 * LONGEST_PUPIL:
            return ClassError.because("long-name", name=name[:20], most=LONGEST_PUPIL)
    if len(names) not in PUPILS:
        return ClassError.because("pupils", fewest=PUPILS[0], most=PUPILS[-1], count=len(names))
    spellings = Counter(spelling for name in names for spelling in enumerate(name_keys(name)))
    twice = next((n for n in names if any(spellings[s] > 1 for s in enumerate(name_keys(n)))), None)
    return ClassError.because("twice", name=twice) if twice else None
