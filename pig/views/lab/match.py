"""Which strategy wins? The exact answer beside a simulation."""

from math import log10

from pig.lab.settings import Settings
from pig.strategy.match import MatchOdds
from pig.strategy.simulate import MatchTrial, interval
from pig.text.words import count, percent
from pig.views.charts import Axis, Plot, chance_axis
from pig.views.lab.result import Data, Panel
from pig.views.nodes import el, fact, table

DRAGS_ON = (
    "These two bank so rarely that their games would practically never finish, so they are not "
    "simulated. The exact chances still hold. Try a lower hold point."
)


def names(settings: Settings) -> tuple[str, str]:
    a, b = (name.replace("-", " ").capitalize() for name in (settings.a, settings.b))
    return (f"{a} (A)", f"{b} (B)") if a == b else (a, b)


def exact(settings: Settings, odds: MatchOdds, trial: MatchTrial) -> Panel:
    a, b = names(settings)
    overall = (odds.starting + odds.following) / 2
    if abs(overall - 0.5) < 5e-5:
        answer = "Taking turns to start, they are evenly matched."
    else:
        better, chance = (a, overall) if overall > 0.5 else (b, 1 - overall)
        answer = f"{better} wins {percent(chance, 1)} of games when they take turns to start."
    edge = f" Going first adds {(odds.starting - odds.following) * 100:.1f} percentage points."

    cases = zip(
        (f"{a} starts", f"{b} starts", "Taking turns"),
        (*odds, overall),
        (*trial.wins, sum(trial.wins)),
        (*trial.games, sum(trial.games)),
        strict=True,
    )
    rows, shown = [], []
    for case, chance, wins, games in cases:
        low, high = interval(wins, games) if games else (None, None)
        rows.append((case, chance, games, wins, wins / games if games else None, low, high))
        shown.append((case, el("b", percent(chance, 2)), _estimate(wins, games)))
    title = f"How often {a} wins"
    head = ("Who starts", "Exact", "Games", "Wins", "Simulated", "Interval from", "Interval to")
    summary = table(f"{title}: summary", (title, "Exact", "Simulated (95% interval)"), shown)
    return Panel([el("p.answer", answer + edge), summary], Data(title, head, rows, (1, 4, 5, 6)))


def running(settings: Settings, odds: MatchOdds, trial: MatchTrial) -> Panel:
    a, _ = names(settings)
    overall = (odds.starting + odds.following) / 2
    rows = [(n, wins, wins / n, *interval(wins, n), overall) for n, wins in trial.trace]
    span = max(1.0, log10(settings.games))
    plot = Plot(
        Axis("Games played", 0, span, _power, range(int(span + 1e-9) + 1)),
        chance_axis(f"Games won by {a}"),
    )
    marks = [plot.line("theory.dashed", [(0, overall), (span, overall)])]
    if rows:
        low, high, rate = ([(log10(row[0]), row[i]) for row in rows] for i in (3, 4, 2))
        band = plot.area("trial.wash", [*low, *reversed(high)])
        marks = [band, *marks, plot.line("trial", rate), plot.dot("trial", *rate[-1])]
    key = {"theory.dashed": "Exact", "trial.stroke": "Simulated", "trial.wash": "95% interval"}
    wins, games = sum(trial.wins), sum(trial.games)
    facts = el("dl.facts", fact("Played", count(games, "game")), fact(f"Won by {a}", f"{wins:,}"))
    title = f"The share of games won by {a} as the simulation runs"
    head = ("Games", "Wins", "Simulated", "Interval from", "Interval to", "Exact")
    return Panel([facts, plot.draw(title, marks, key)], Data(title, head, rows, (2, 3, 4, 5)))


def _estimate(wins: int, games: int) -> str:
    if not games:
        return "–"
    low, high = interval(wins, games)
    return f"{percent(wins / games, 1)} ({low * 100:.1f}–{high * 100:.1f})"


def _power(exponent: float) -> str:
    return ("1", "10", "100", "1,000", "10k", "100k", "1M")[round(exponent)]
