"""The figures in the lessons' answers, worked out from the rules."""

from collections.abc import Callable
from functools import partial

from pig.app.odds_cache import OddsCache
from pig.class_game.rounds import ClassRules
from pig.common.jobs import Job
from pig.game.dice import FACES
from pig.game.rules import RULES
from pig.strategy.class_odds import SITTING_NUMBERS, long_run_score
from pig.strategy.match import match
from pig.strategy.odds import USUAL_GOAL, best_plan
from pig.strategy.plans import first_hold, hold_at, turn_for
from pig.text.numbers import number, percent, whole
from pig.text.words import either

Figures = dict[str, Callable[[], str]]  # each is written only when it is shown, in that language


def figures_for(lesson: str, cache: OddsCache) -> Job[Figures]:
    a_round = ClassRules(rounds=1)
    best = _best(partial(long_run_score, a_round))
    figures: Figures = {
        "best": partial(either, best),
        "faces": partial(whole, sum(FACES) - 1),
        "best_if_3": partial(either, _best(partial(long_run_score, a_round._replace(loses=3)))),
        "faces_if_3": partial(whole, sum(FACES) - 3),
    }
    return figures if lesson == "1" else figures | (yield from _of_the_lab(cache))


def _of_the_lab(cache: OddsCache) -> Job[Figures]:
    classic, sixes = RULES["classic"], RULES["sixes"]
    turn = turn_for(hold_at(20), classic.chances)
    best_in_sixes = _best(lambda point: turn_for(hold_at(point), sixes.chances).average)
    losing_in_sixes = sum(outcome.effect != "add" for outcome in sixes.outcomes.values())
    alike = yield from match("hold-at-20", "hold-at-20", USUAL_GOAL, classic.key)
    bolder = yield from match("hold-at-25", "hold-at-20", USUAL_GOAL, classic.key)
    odds = yield from cache.solve(USUAL_GOAL, classic.key)

    def holds_at(mine: int, theirs: int) -> int:
        to_win = USUAL_GOAL - mine
        return first_hold(best_plan(odds, mine, theirs), to_win) or to_win

    scores = {"level": (0, 0), "ahead": (50, 0), "behind": (0, 50)}
    return {
        "nothing": partial(percent, turn.bust, 1),
        "average": partial(number, turn.average, 2),
        "one": partial(percent, classic.chances.bust, 1),
        "starter": partial(percent, alike.starting, 1),
        "at_25": partial(percent, bolder.overall, 1),
        "best_in_sixes": partial(either, best_in_sixes),
        "gain_in_sixes": partial(whole, sum(outcome.points for outcome in sixes.outcomes.values())),
        "losing_in_sixes": partial(whole, losing_in_sixes),
        **{name: partial(whole, holds_at(*pair)) for name, pair in scores.items()},
    }


def _best(score: Callable[[int], float]) -> list[int]:
    scores = {point: score(point) for point in SITTING_NUMBERS}
    return [point for point, value in scores.items() if value > max(scores.values()) - 1e-9]
