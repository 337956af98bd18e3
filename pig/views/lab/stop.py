"""When should I stop? One turn of "hold at N", in theory and by experiment."""

from functools import lru_cache

from pig.game.rules import RuleSet
from pig.lab.settings import STOP_POINTS
from pig.strategy.plans import hold_at, turn_for
from pig.strategy.simulate import LONGEST_STREAK, TurnTrial
from pig.text.words import count, percent
from pig.views.charts import Axis, Plot, chance_axis, round_up
from pig.views.lab.result import Data, Panel
from pig.views.nodes import el, fact

_KEY = {"theory": "Theory", "trial.round": "Experiment"}
_ENOUGH_THROWS = 300


def scores(rules: RuleSet, hold: int, trial: TurnTrial) -> Panel:
    turn = turn_for(hold_at(hold), rules.chances)
    exact = {0: turn.bust + turn.wipe} | dict(zip(turn.totals, turn.chances, strict=True))
    seen = {score: trial.scores[score] / trial.turns for score in exact if trial.turns}
    plot = Plot(
        Axis("Score for the turn (0 is a bust)", -1, max(exact) + 1),
        chance_axis("Share of turns", round_up(max(*exact.values(), *seen.values()))),
    )
    marks = [plot.bars("theory", exact.items()), *(plot.dot("trial", *p) for p in seen.items())]
    average = sum(score * share for score, share in seen.items())
    facts = el(
        "dl.facts",
        fact("Chance of a bust", percent(exact[0], 1)),
        fact("Busts so far", percent(seen[0], 1) if seen else "–"),
        fact("Average score", f"{turn.average:.2f}"),
        fact("Average so far", f"{average:.2f}" if seen else "–"),
    )
    rows = [(score, exact[score], trial.scores[score], seen.get(score)) for score in exact]
    title = f"Turn scores when holding at {hold}"
    return Panel(
        [facts, plot.draw(title, marks, _KEY)],
        Data(title, ("Score", "Theory", "Turns seen", "Experiment"), rows, (1, 3)),
    )


def progress(trial: TurnTrial) -> str:
    if not trial.turns:
        return "No turns played yet."
    *gains, last = trial.last_turn
    if last:
        ending = f"{' + '.join(map(str, trial.last_turn))}, banking {sum(trial.last_turn)}"
    else:
        ending = f"{' + '.join(map(str, gains))}, then a bust" if gains else "a bust at once"
    return f"{count(trial.turns, 'turn')} played. The last one: {ending}."


def averages(rules: RuleSet, hold: int) -> Panel:
    curve = _averages(rules)
    best = max(curve.values())
    peaks = [n for n, average in curve.items() if average > best - 1e-9]
    plot = Plot(
        Axis("Hold at", 0, STOP_POINTS[-1]), Axis("Average score", 0, round_up(best * 1.15))
    )
    marks = [
        plot.line("theory", curve.items()),
        plot.line("cursor", [(hold, 0), (hold, curve[hold])]),
        plot.dot("ink", peaks[0], best),
        plot.dot("trial", hold, curve[hold]),
        plot.label(f"Peak: {best:.2f}", peaks[0], best),
    ]
    where = " or ".join(map(str, peaks))
    answer = f"The average is highest, {best:.2f} a turn, when you hold at {where}."
    if rules.chances.wipe:
        answer += " That is with nothing banked: the more you have to lose, the sooner you stop."
    title = "Average turn score for each hold point"
    return Panel(
        [el("p", answer), plot.draw(title, marks, {"trial.round": f"Your choice, {hold}"})],
        Data(title, ("Hold at", "Average score"), list(curve.items())),
    )


def streaks(rules: RuleSet, trial: TurnTrial) -> Panel:
    chance = rules.chances.bust + rules.chances.wipe
    tallies = list(zip(trial.throws_after, trial.busts_after, strict=True))
    shares = [busts / throws if throws else None for throws, busts in tallies]
    points = [(streak, share) for streak, share in enumerate(shares) if share is not None]

    def streak_label(streak: float) -> str:
        return f"{streak:g}{'+' * (streak == LONGEST_STREAK)}"

    plot = Plot(
        Axis("Good throws in a row just before", -0.5, LONGEST_STREAK + 0.5, streak_label),
        chance_axis("Next throw is a bust", round_up(max([2 * chance, *(y for _, y in points)]))),
    )
    marks = [plot.bars("theory", ((streak, chance) for streak in range(len(shares))), 0.6)]
    marks += [plot.dot("trial", *point) for point in points]
    answer = (
        f"No. Dice have no memory: every throw busts with the same {percent(chance, 1)} chance."
    )
    throws, busts = tallies[-1]
    if throws:
        streak = f"After {LONGEST_STREAK} or more good throws"
        answer += f" {streak}, {busts:,} of {throws:,} were busts ({percent(busts / throws, 1)})."
    if throws < _ENOUGH_THROWS:
        answer += " Play more turns and watch the dots level out."
    rows = [(streak, *tallies[streak], shares[streak], chance) for streak in range(len(shares))]
    head = (f"Good throws before ({LONGEST_STREAK} means or more)", "Throws", "Busts")
    title = "Busts after a lucky streak"
    return Panel(
        [el("p", answer), plot.draw(title, marks, _KEY)],
        Data(title, (*head, "Experiment", "Theory"), rows, (3, 4)),
    )


@lru_cache
def _averages(rules: RuleSet) -> dict[int, float]:
    return {n: turn_for(hold_at(n), rules.chances).average for n in STOP_POINTS}
