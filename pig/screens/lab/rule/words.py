"""What Write a rule, the match and the contest all say about a rule."""

from pig.app.drawing import Node, el, fact
from pig.screens.lab.settings import Settings
from pig.strategy.marking import Mark
from pig.strategy.plans import first_hold
from pig.strategy.strategies import MY_RULE, OPTIMAL, Strategy
from pig.text.messages import _
from pig.text.numbers import percent
from pig.text.words import rules_and_goal


def mark_fact(mark: Mark, settings: Settings) -> Node:
    """Draw a mark, under the name of the game that it is for."""
    label = _("Mark in {game}", game=rules_and_goal(settings.rules, settings.goal))
    return fact(label, el("span", percent(mark.chance, 2), data_mark=repr(mark.chance)))


def line_numbers(rule: str) -> str:
    return "\n".join(str(number) for number in range(1, rule.count("\n") + 2))


def described(mark: Mark) -> str:
    if total := first_hold(mark.plans[0][0], len(mark.plans)):
        return _("At the start it holds at {total}.", total=total)
    return _("At the start it rolls for the win.")


def swapped(mark: Mark) -> str:
    if mark.swapped is None:
        return ""
    return _(
        "`True` means hold. With `True` and `False` swapped, this rule would score {share}.",
        share=percent(mark.swapped, 1),
    )


def name_of(strategy: Strategy) -> str:
    if strategy == MY_RULE:
        return _("This rule")
    if strategy.point:
        return _("Hold at {point}", point=strategy.point)
    return _("Perfect play") if strategy == OPTIMAL else _("Keep pace")
