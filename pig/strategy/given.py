"""A strategy as a program gives it: a name, a function, or a link to a pupil's rule."""

from collections.abc import Callable

from pig.game.rules import Chances
from pig.strategy.arguments import check_order
from pig.strategy.plans import Plans, check_steady
from pig.strategy.rule_links import is_link, read_link
from pig.strategy.strategies import ARGUMENTS, MY_RULE, Rule, Strategy, parse_strategy


def to_strategy(given: object) -> Strategy:
    if callable(given):
        return MY_RULE._replace(rule=_in_our_order(given))
    if isinstance(given, str) and is_link(given):
        from pig.strategy.rule.running import rule_strategy  # the page seldom needs it

        return rule_strategy(read_link(given).rule)
    return parse_strategy(given)


def check_given(given: object, plans: Plans, chances: Chances) -> None:
    """Refuse a function that changes its answers. A name or a link cannot."""
    if callable(given):
        check_steady(_in_our_order(given), plans, chances)


def _in_our_order(function: Callable[..., object]) -> Rule:
    """Make a function take mine, theirs and turn_total in that order, if it uses those names."""
    from inspect import signature  # the page has no real `inspect`, and is given no functions

    try:
        first = list(signature(function).parameters.values())[:3]
    except (TypeError, ValueError):  # some built-in functions have no signature
        return function
    names = tuple(argument.name for argument in first)
    if set(names) != set(ARGUMENTS):
        check_order(names if len(names) == len(ARGUMENTS) else ())
        return function
    if first[-1].kind == first[-1].KEYWORD_ONLY:
        return lambda mine, theirs, total: function(mine=mine, theirs=theirs, turn_total=total)
    a, b, c = map(ARGUMENTS.index, names)
    return function if names == ARGUMENTS else lambda *ours: function(ours[a], ours[b], ours[c])
