"""Stop the build, and say why, if a setting, a rule set or an opponent could not work."""

import re
import zlib
from itertools import product

from pig import settings
from pig.bundle import BuildError
from pig.game.characters import ANIMALS, COMPUTERS, HUMAN, is_type
from pig.game.dice import FACES
from pig.game.rules import RULE_SETS, RULES, Clause, RuleSet
from pig.game.setup import GOALS
from pig.strategy.strategies import HOLD_POINTS

_POINTS = range(1, 201)  # for one roll
_EFFECTS = ("add", "bust", "wipe")
# A checksum of what every roll does, in each rule set that people have saved games of.
_SHIPPED = {
    "classic": 2435168229,
    "two-dice": 810396065,
    "big-pig": 2502439698,
    "sixes": 2277757115,
}


def check_game() -> None:
    """Raise a `BuildError` that names the first thing that is wrong."""
    for rules in RULE_SETS:
        if fault := fault_in(rules):
            raise BuildError(f"The rule set {rules.key!r} in pig/game/rules.py {fault}.")
    for key, checksum in _SHIPPED.items():
        if key not in RULES or _checksum(RULES[key]) != checksum:
            raise BuildError(
                f"The rule set {key!r} has changed or gone, so saved games would no longer open. "
                "Put it back, and add yours as a new one: docs/changing.md shows how."
            )
    if fault := _fault_in_settings():
        raise BuildError(f"In pig/settings.py, {fault}.")
    if fault := _fault_in_opponents():
        raise BuildError(f"In pig/game/characters.py, {fault}.")


def _checksum(rules: RuleSet) -> int:
    effects = [(outcome.effect, outcome.points) for outcome in rules.outcomes.values()]
    return zlib.crc32(repr(effects).encode())


def _fault_in_settings() -> str:
    if not (isinstance(settings.NAME, str) and settings.NAME.strip()):
        return "NAME must be some text in quotes"
    if type(settings.GOAL) is not int or settings.GOAL not in GOALS:
        return f"GOAL must be a whole number from {GOALS[0]} to {GOALS[-1]}, with no quotes"
    if settings.RULE_SET not in RULES:
        return f"RULE_SET must be one of {', '.join(map(repr, RULES))}"
    return "" if type(settings.FOR_TEACHERS) is bool else "FOR_TEACHERS must be True or False"


def _fault_in_opponents() -> str:
    for key, computer in COMPUTERS.items():
        if not is_type(key) or key in (HUMAN, *ANIMALS):
            return f"{key!r} needs a key of its own, made of small letters, digits and hyphens"
        point = computer.holds_at
        if point is not None and (type(point) is not int or point not in HOLD_POINTS):
            return f"{key!r} needs holds_at to be from 1 to {HOLD_POINTS[-1]}, or None"
    return "" if COMPUTERS else "there must be at least one opponent"


def fault_in(rules: RuleSet) -> str:
    """Say what is wrong with a rule set, or return "" if nothing is."""
    if not re.fullmatch("[a-z0-9-]+", rules.key):
        return "needs a key of small letters, digits and hyphens, since it goes into links"
    if RULES.get(rules.key, rules) is not rules:
        return "has the same key as another"
    if rules.dice not in (1, 2):
        return "must roll one die or two"
    for faces in product(FACES, repeat=rules.dice):
        if not any(clause.matches(faces) for clause in rules.clauses):
            return f"has no clause for the roll {faces}"
    for clause in rules.clauses:
        if fault := _fault_in_clause(rules, clause):
            return fault
    for faces, (effect, points, _why) in rules.outcomes.items():
        if effect == "add" and not (type(points) is int and points in _POINTS):
            allowed = f"a whole number from {_POINTS[0]} to {_POINTS[-1]}"
            return f"adds {points!r} for the roll {faces}, and that must be {allowed}"
    if not any(rules.chances.gains):
        return "has no roll that adds points, so nobody could win"
    if not (rules.chances.bust or rules.chances.wipe):
        return "has no roll that loses, so whoever starts would always win"
    return ""


def _fault_in_clause(rules: RuleSet, clause: Clause) -> str:
    if clause.effect not in _EFFECTS:
        return f"has the effect {clause.effect!r}, which is not one of {', '.join(_EFFECTS)}"
    if clause.example not in rules.outcomes or rules.clause_for(clause.example) is not clause:
        return f"has the example {clause.example}, which is not a roll that its clause decides"
    if set(clause.why.replace("{points}", "")) & set("{}"):
        return f"has a blank other than {{points}} in {clause.why!r}"
    return ""
