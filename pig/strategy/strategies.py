"""Strategies as values. Their names are read and written only here."""

import re
from collections.abc import Callable
from typing import ClassVar, Literal, NamedTuple

from pig.common.wording import N_, PigError
from pig.game.rules import RuleSet

HOLD_POINTS = range(1, 201)
LONGEST_RULE = 2000  # characters
ARGUMENTS = ("mine", "theirs", "turn_total")
Rule = Callable[[int, int, int], object]  # from mine, theirs and the turn total: true to hold


class StrategyError(PigError):
    sentences: ClassVar[dict[str, str]] = {
        "unknown": N_(
            "Unknown strategy {given}. Choose optimal, keep-pace, "
            "or hold-at-N with N from {lowest} to {highest}."
        ),
        "keep-pace": N_("The keep-pace strategy is only for classic rules to 100."),
        "cut-link": N_("The link was cut short or changed. Please copy it again, whole."),
        "no-rule": N_("The link has no rule in it. It may have been cut short."),
        "plain-link": N_(
            "This link was not made by Hand in, so part of its rule may be missing. "
            "Put the rule into Write a rule in the Lab, and press Hand in."
        ),
        "order": N_(
            "The name `{name}` suggests another order. "
            "Put the arguments in this order: `mine, theirs, turn_total`."
        ),
        "long-link": N_("A rule can have up to {most} characters."),
        "in-rule": N_("Line {line}: {slip}"),
        # Only a program meets these, so they are not translated.
        "raised": (
            "The strategy failed at mine={mine}, theirs={theirs}, turn_total={total}: {cause}"
        ),
        "none": (
            "The strategy returned None at mine={mine}, theirs={theirs}, turn_total={total}. "
            "Is a return missing?"
        ),
        "text": (
            "The strategy answers with text, such as {given}. "
            "Return True to hold, and False to roll."
        ),
        "changes": (
            "The strategy changed its answer at mine={mine}, theirs={theirs}. Exact odds need a "
            "function that always gives the same answer in the same position."
        ),
        "slow": (
            "These two bank so rarely that their games would practically never finish. "
            "match_odds still gives the exact chance."
        ),
    }


class Strategy(NamedTuple):
    kind: Literal["hold-at", "keep-pace", "optimal", "rule"]
    point: int = 0  # where "hold-at" holds
    rule: Rule | None = None
    explain: Callable[[StrategyError], StrategyError] | None = None  # where a rule's text is known

    def __str__(self) -> str:
        return f"{self.kind}-{self.point}" if self.point else self.kind

    def check_fit(self, goal: int, rules: RuleSet) -> None:
        if self == KEEP_PACE and (rules.key, goal) != ("classic", 100):
            raise StrategyError.because("keep-pace")


OPTIMAL = Strategy("optimal")
KEEP_PACE = Strategy("keep-pace")
MY_RULE = Strategy("rule")  # in the Lab, until its text has been compiled


def parse_strategy(name: object) -> Strategy:
    for strategy in (OPTIMAL, KEEP_PACE):
        if name == strategy.kind:
            return strategy
    found = re.fullmatch("hold-at-([0-9]{1,3})", name) if isinstance(name, str) else None
    if not found or int(found[1]) not in HOLD_POINTS:
        raise StrategyError.because(
            "unknown", given=f"{name!r:.40}", lowest=HOLD_POINTS[0], highest=HOLD_POINTS[-1]
        )
    return Strategy("hold-at", int(found[1]))
