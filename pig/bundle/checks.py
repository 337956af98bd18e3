"""Stop the build, and say why, if a rule set or an opponent could not work on every screen."""

import re
from itertools import product

from pig.bundle import BuildError
from pig.game.characters import COMPUTERS
from pig.game.dice import FACES
from pig.game.rules import RULE_SETS, RULES, Clause, RuleSet

_POINTS = range(1, 201)  # for one throw
_EFFECTS = ("add", "bust", "wipe")
_CLASSIC = [("bust", 0), ("add", 2), ("add", 3), ("add", 4), ("add", 5), ("add", 6)]


def check_game() -> None:
    for rules in RULE_SETS:
        if fault := fault_in(rules):
            raise BuildError(f"The rule set {rules.key!r} in pig/game/rules.py {fault}.")
    for key in ("classic", "sixes"):
        if key not in RULES:
            raise BuildError(f"The lessons need the rule set {key!r} in pig/game/rules.py.")
    if [outcome[:2] for outcome in RULES["classic"].outcomes.values()] != _CLASSIC:
        raise BuildError(
            "The rule set 'classic' has changed, but Practice, the lessons and saved games depend "
            "on it. Put it back, and add yours as a new one: docs/changing.md shows how."
        )
    for key in COMPUTERS:
        if key != "optimal" and not key.startswith("hold-at-"):
            raise BuildError(
                f"The opponent {key!r} in pig/game/characters.py needs a key such as 'hold-at-30'."
            )


def fault_in(rules: RuleSet) -> str:
    """Say what is wrong with a rule set, or return "" if nothing is."""
    if not re.fullmatch("[a-z0-9-]+", rules.key):
        return "needs a key of small letters, digits and hyphens, since it goes into links"
    if RULES.get(rules.key, rules) is not rules:
        return "has the same key as another"
    if rules.dice not in (1, 2):
        return "must throw one die or two"
    for faces in product(FACES, repeat=rules.dice):
        if not any(clause.matches(faces) for clause in rules.clauses):
            return f"has no clause for the throw {faces}"
    for clause in rules.clauses:
        if fault := _fault_in_clause(rules, clause):
            return fault
    for faces, (effect, points, _why) in rules.outcomes.items():
        if effect == "add" and not (type(points) is int and points in _POINTS):
            allowed = f"a whole number from {_POINTS[0]} to {_POINTS[-1]}"
            return f"adds {points!r} for the throw {faces}, and that must be {allowed}"
    if not any(rules.chances.gains):
        return "has no throw that adds points, so nobody could win"
    if not (rules.chances.bust or rules.chances.wipe):
        return "has no throw that loses, so whoever starts would always win"
    return ""


def _fault_in_clause(rules: RuleSet, clause: Clause) -> str:
    if clause.effect not in _EFFECTS:
        return f"has the effect {clause.effect!r}, which is not one of {', '.join(_EFFECTS)}"
    if clause.example not in rules.outcomes or rules.clause_for(clause.example) is not clause:
        return f"has the example {clause.example}, which is not a throw that its clause decides"
    if set(clause.why.replace("{points}", "")) & set("{}"):
        return f"has a blank other than {{points}} in {clause.why!r}"
    return ""
