"""An experiment's settings: checking them, and their place in the URL."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple
from urllib.parse import quote, urlencode

from pig.common.address import Address
from pig.common.typed import whole_number
from pig.common.wording import N_, PigError
from pig.game.rules import RULES, RuleSet
from pig.game.setup import check_rules
from pig.strategy.odds import EXACT_GOALS
from pig.strategy.rule_links import Linked, code_for
from pig.strategy.simulate import MOST_RUNS
from pig.strategy.strategies import MY_RULE, OPTIMAL, Strategy, parse_strategy

TO_BEAT = Strategy("hold-at", 20)  # by a rule of one's own
STOP_POINTS = range(1, 61)
SEEDS = range(1_000_000_000)
GOALS = range(10, EXACT_GOALS.stop)
# The settings that each experiment reads, and so puts in its link.
EXPERIMENTS = {
    "stop": ("rules", "hold", "turns", "seed", "reveal"),
    "match": ("rules", "goal", "a", "b", "games", "seed", "wait", "reveal"),
    "rule": ("rules", "goal", "reveal"),
    "contest": ("rules", "goal", "reveal"),
    "map": ("rules", "goal", "mine", "theirs", "total", "reveal"),
}
_RANGES = {
    "hold": STOP_POINTS,
    "turns": range(MOST_RUNS + 1),
    "games": range(1, MOST_RUNS + 1),
    "seed": SEEDS,
    "goal": GOALS,
    "reveal": range(2),
    "wait": range(2),
}


class SettingError(PigError):
    sentences: ClassVar[dict[str, str]] = {
        "experiment": N_("There is no experiment called {given}."),
        "hold": N_("The number to hold at must be a whole number from {low} to {high}."),
        "turns": N_("The number of turns must be a whole number from {low} to {high}."),
        "games": N_("The number of games must be a whole number from {low} to {high}."),
        "reveal": N_("The setting reveal must be 0 or 1."),
        "wait": N_("The setting wait must be 0 or 1."),
        "paste": N_("That is more than {most} characters. Please paste less."),
        "entries": N_("A contest can have up to {most} entries. Please paste fewer links."),
        "seed": N_("The seed must be a whole number from {low} to {high}."),
        "goal": N_("The goal must be a whole number from {low} to {high}."),
        "mine": N_("Your score must be a whole number from {low} to {high}."),
        "theirs": N_("The opponent’s score must be a whole number from {low} to {high}."),
        "total": N_("The turn total must be a whole number from {low} to {high}."),
    }


class Settings(NamedTuple):
    """The defaults are the examples that the experiments open on."""

    experiment: str = "stop"
    rules: str = "classic"
    reveal: int = 1  # 0 hides the answers and the theory
    wait: int = 0  # 1 plays no game of a match until Run is pressed
    seed: int = 1
    hold: int = 20
    turns: int = 100
    goal: int = 100
    a: Strategy = Strategy("hold-at", 20)
    b: Strategy = OPTIMAL
    games: int = 10_000
    mine: int = 41
    theirs: int = 49
    total: int = 22

    @property
    def rule_set(self) -> RuleSet:
        return RULES[self.rules]

    @property
    def as_text(self) -> dict[str, str]:
        return {key: str(getattr(self, key)) for key in EXPERIMENTS[self.experiment]}

    @property
    def link(self) -> str:
        pairs = {"experiment": self.experiment} | self.as_text
        if self.reveal:
            del pairs["reveal"]
        if not self.wait:
            pairs.pop("wait", None)
        return "#lab?" + urlencode(pairs, quote_via=quote, errors="replace")


def match_link(settings: Settings, linked: Linked) -> str:
    """Make the address of a match in which a rule is strategy A."""
    return f"{settings._replace(experiment='match', a=MY_RULE).link}&code={code_for(linked)}"


def check(experiment: str, typed: Mapping[str, str]) -> Settings:
    """Read settings from text. Raises a `PigError` that names the first that is wrong."""
    if experiment not in EXPERIMENTS:
        raise SettingError.because("experiment", given=f"{experiment!r:.30}")
    example = Settings(experiment)
    rules = check_rules(typed.get("rules", example.rules))

    def number(key: str, allowed: range) -> int:
        if key in typed:
            return checked_number(key, typed[key], allowed)
        return min(int(getattr(example, key)), allowed[-1])

    numbers = {key: number(key, allowed) for key, allowed in _RANGES.items()}
    goal = numbers["goal"]
    numbers["mine"] = number("mine", range(goal))
    numbers["theirs"] = number("theirs", range(goal))
    numbers["total"] = number("total", range(goal + len(rules.chances.gains)))
    first, second = (typed.get(side, str(getattr(example, side))) for side in "ab")
    a, b = MY_RULE if first == MY_RULE.kind else parse_strategy(first), parse_strategy(second)
    a.check_fit(goal, rules)
    b.check_fit(goal, rules)
    return Settings(experiment, rules.key, a=a, b=b, **numbers)


def checked_number(key: str, text: str, allowed: range) -> int:
    number = whole_number(text, allowed)
    if number is None:
        raise SettingError.because(key, low=allowed[0], high=allowed[-1])
    return number


def from_link(address: Address) -> tuple[Settings, PigError | None]:
    """Read the settings in an address. If one is wrong, return the example and the error."""
    experiment = address.settings.get("experiment", "stop")
    typed = address.only(EXPERIMENTS.get(experiment, ("reveal",)))
    try:
        return check(experiment, typed), None
    except PigError as error:
        reveal = int(typed.get("reveal", "1") == "1")  # a slip must not give the answers away
        return Settings(experiment if experiment in EXPERIMENTS else "stop", reveal=reveal), error
