"""What Write a rule, the match and the contest all say about a rule."""

from pig.app.drawing import Node, el, fact
from pig.screens.lab.settings import Settings
from pig.strategy.marking import Mark
from pig.strategy.plans import first_hold, reach_of
from pig.strategy.strategies import MY_RULE, OPTIMAL, Strategy
from pig.text.messages import _, sentences
from pig.text.numbers import percent
from pig.text.words import rules_and_goal


def mark_fact(mark: Mark, settings: Settings) -> Node:
    """Draw a mark, under the name of the game that it is for."""
    label = _("Mark in {game}", game=rules_and_goal(settings.rules, settings.goal))
    return fact(label, el("span", percent(mark.chance, 2), data_mark=repr(mark.chance)))


def line_numbers(rule: str) -> str:
    return "\n".join(str(number) for number in range(1, rule.count("\n") + 2))


def described(mark: Mark, settings: Settings) -> str:
    return sentences(_first_turn(mark, settings), swapped(mark))


def _first_turn(mark: Mark, settings: Settings) -> str:
    """Say what a rule does in the first turn. One with `==` can roll on past its number."""
    plan = mark.plans[0][0]
    total, reached = first_hold(plan, settings.goal), reach_of(plan, settings.rule_set.chances)
    if total is None:
        return _("At the start it rolls for the win.")
    if later := next((n for n in range(total, len(plan)) if reached[n] and not plan[n]), None):
        return _(
            "At the start it holds at {total}, but rolls again if the total jumps to {later}.",
            total=total,
            later=later,
        )
    return _("At the start it holds at {total}.", total=total)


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
