"""What the pupil's page and the contest both say of a marked rule."""

from pig.strategy.marking import Mark
from pig.strategy.plans import first_hold
from pig.text.messages import _
from pig.text.numbers import percent


def described(mark: Mark) -> str:
    if total := first_hold(mark.plans[0][0], len(mark.plans)):
        return _("At the start it holds at {total}.", total=total)
    return _("At the start it rolls for the win.")


def swapped(mark: Mark) -> str:
    if mark.swapped is None:
        return ""
    return _(
        "Was True meant to roll? Here True holds. The other way round, it would win {share}.",
        share=percent(mark.swapped, 1),
    )
