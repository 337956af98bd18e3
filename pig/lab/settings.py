"""An experiment's settings, and their place in the URL."""

from typing import NamedTuple

from pig.game.setup import check_rules
from pig.game.typed import whole_number
from pig.strategy.odds import EXACT_GOALS
from pig.strategy.simulate import MOST_RUNS
from pig.strategy.strategies import parse_strategy

STOP_POINTS = range(1, 61)
GOALS = range(10, EXACT_GOALS.stop)
SEEDS = range(1_000_000_000)
# The settings that each experiment reads, and so puts in its link.
EXPERIMENTS = {
    "stop": ("rules", "hold", "turns", "seed"),
    "match": ("rules", "goal", "a", "b", "games", "seed"),
    "map": ("rules", "goal", "mine", "theirs", "total"),
}
_NUMBERS = {
    "hold": ("The hold point", STOP_POINTS),
    "turns": ("The number of turns", range(MOST_RUNS + 1)),
    "games": ("The number of games", range(1, MOST_RUNS + 1)),
    "seed": ("The seed", SEEDS),
    "goal": ("The goal", GOALS),
}


class Settings(NamedTuple):
    """The defaults are the examples that the experiments open on."""

    experiment: str = "stop"
    rules: str = "classic"
    seed: int = 1
    hold: int = 20
    turns: int = 100
    goal: int = 100
    a: str = "hold-at-20"
    b: str = "optimal"
    games: int = 10_000
    mine: int = 41
    theirs: int = 49
    total: int = 22

    @property
    def link(self) -> str:
        pairs = (f"{key}={getattr(self, key)}" for key in EXPERIMENTS[self.experiment])
        return f"#lab?experiment={self.experiment}&{'&'.join(pairs)}"


def check(experiment: str, typed: dict[str, str]) -> Settings:
    """Settings from text. Raises ValueError, naming the first that is wrong."""
    if experiment not in EXPERIMENTS:
        raise ValueError(f"There is no experiment called {experiment!r:.30}.")
    if unknown := typed.keys() - EXPERIMENTS[experiment]:
        raise ValueError(f"This experiment has no setting called {min(unknown)!r:.30}.")
    example = Settings(experiment)
    rules = check_rules(typed.get("rules", example.rules))

    def number(key: str, label: str, allowed: range) -> int:
        if key not in typed:
            return min(int(getattr(example, key)), allowed[-1])
        value = whole_number(typed[key], allowed)
        if value is None:
            raise ValueError(
                f"{label} must be a whole number from {allowed[0]} to {allowed[-1]:,}."
            )
        return value

    numbers = {key: number(key, *limits) for key, limits in _NUMBERS.items()}
    goal = numbers["goal"]
    mine = number("mine", "Your score", range(goal))
    theirs = number("theirs", "The opponent’s score", range(goal))
    total = number("total", "The turn total", range(goal + len(rules.chances.gains)))
    a, b = typed.get("a", example.a), typed.get("b", example.b)
    parse_strategy(a).check_fit(goal, rules)
    parse_strategy(b).check_fit(goal, rules)
    return Settings(
        experiment, rules.key, a=a, b=b, mine=mine, theirs=theirs, total=total, **numbers
    )


def from_link(link: str) -> tuple[Settings, str]:
    """The settings in a URL's fragment, or else the example and a note that says why."""
    pairs = (pair.partition("=") for pair in link.partition("?")[2].split("&") if pair)
    typed = {key: value for key, _, value in pairs}
    experiment = typed.pop("experiment", "stop")
    try:
        return check(experiment, typed), ""
    except ValueError as error:
        example = Settings(experiment) if experiment in EXPERIMENTS else Settings()
        return example, f"That link could not be used, so here is the example. {error}"
