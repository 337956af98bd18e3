"""Strategies against each other, for programs: by simulation, and in an exact round robin."""

import sys
from collections.abc import Mapping
from itertools import permutations
from typing import Any, NamedTuple

from pig.common.jobs import finish
from pig.common.typed import as_integer
from pig.game.setup import check_rules
from pig.strategy.given import check_given, to_strategy
from pig.strategy.match import checked_plans
from pig.strategy.odds import EXACT_GOALS, check_number
from pig.strategy.plans import plan_pair
from pig.strategy.round_robin import RoundRobin, rank_of
from pig.strategy.simulate import MatchTrial, drags_on, interval
from pig.strategy.strategies import StrategyError

_MOST_STEPS_A_GAME = 20  # of 2,000 rolls each: far past what `drags_on` lets through


class Simulation(NamedTuple):
    games: int
    wins: int  # those of the first strategy
    interval: tuple[float, float]  # 95%, for its share of wins


class Tournament(list[dict[str, Any]]):
    """A row for each entry, the best first, and any that failed last."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        return list(self)

    def __str__(self) -> str:
        width = max((len(str(row["name"])) for row in self), default=0)
        lines = [f"Rank  {'Name':<{width}}  Wins"]
        for row in self:
            score = "–" if row["score"] is None else f"{row['score']:.2%}"
            result = f"failed: {row['error']}" if row["error"] else score
            lines.append(f"{row['rank'] or '':>4}  {row['name']!s:<{max(width, 4)}}  {result}")
        return "\n".join(lines)

    __repr__ = __str__


def simulated(
    first: object, second: object, games: int, seed: int | None, goal: int, rules: str
) -> Simulation:
    games = check_number("games", games, range(1, sys.maxsize))
    a, b = finish(checked_plans(first, second, goal, rules))
    chosen, number = check_rules(rules), as_integer(seed)
    trial = MatchTrial(a, b, chosen, seed if number is None else number)
    if drags_on(a, b, chosen):
        raise StrategyError.because("slow")
    # A function can be brisk where `drags_on` looks, and all but stand still elsewhere.
    for steps, _progress in enumerate(trial.play(games)):
        if steps > _MOST_STEPS_A_GAME * (sum(trial.games) + 10):
            raise StrategyError.because("slow")
    return Simulation(games, sum(trial.wins), interval(sum(trial.wins), games))


def round_robin(entries: Mapping[Any, object], goal: int, rules: str) -> Tournament:
    if not isinstance(entries, Mapping):
        raise TypeError(f"entries must map names to strategies, not {entries!r:.40}.")
    goal, chosen = check_number("goal", goal, EXACT_GOALS), check_rules(rules)
    robin, players, errors = RoundRobin(chosen.chances), dict[Any, int](), dict[Any, str]()
    for name, entry in entries.items():
        try:
            strategy = to_strategy(entry)
            strategy.check_fit(goal, chosen)
            plans, _same = finish(plan_pair(strategy, strategy, goal, chosen))
            check_given(entry, plans, chosen.chances)
            players[name] = robin.enter(plans)
        except StrategyError as error:
            errors[name] = str(error)

    chances: dict[Any, dict[Any, float]] = {name: {} for name in entries}
    for a, b in permutations(players, 2):
        chances[a][b] = finish(robin.play(players[a], players[b]))
    scores = {name: sum(won.values()) / len(won) for name, won in chances.items() if won}

    def row(name: Any) -> dict[str, Any]:
        rank = None if name in errors else rank_of(scores.get(name, 0), scores.values())
        head = {"rank": rank, "name": name, "score": scores.get(name), "error": errors.get(name)}
        return head | {f"vs {other}": chances[name].get(other) for other in players}

    return Tournament(sorted(map(row, entries), key=lambda each: each["rank"] or len(entries) + 1))
