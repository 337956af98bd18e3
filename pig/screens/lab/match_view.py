"""Which strategy wins? The exact answer beside a simulation."""

from math import log10

from pig.app.charts import Axis, Plot, chance_axis
from pig.app.drawing import Drawing, el, fact
from pig.app.panel import Panel, SmallTable
from pig.app.sheet import Sheet
from pig.screens.lab.match import LINKED, SIDES, MatchExperiment, MatchResult
from pig.screens.lab.rule.words import line_numbers, mark_fact, name_of, swapped
from pig.screens.lab.settings import Settings
from pig.strategy.match import MatchOdds
from pig.strategy.simulate import CONFIDENCE, interval
from pig.strategy.strategies import KEEP_PACE, MY_RULE
from pig.text.messages import _, explain, isolated, ngettext, sentences
from pig.text.numbers import number, percent


def panels(experiment: MatchExperiment) -> dict[str, Panel | None]:
    settings, result = experiment.settings, experiment.result
    return {
        "exact": result and _exact(settings, result),
        "running": result and _running(settings, result),
    }


def controls(experiment: MatchExperiment) -> Drawing:
    form, settings, error = experiment.form, experiment.settings, experiment.rule_error
    rule, is_visiting = experiment.rule.rule, experiment.is_visiting
    visited = experiment.visited
    whose = _("A rule from a link")
    if visited and visited.author:
        whose = _("{name}’s rule", name=isolated(visited.author))
    mark = (
        experiment.result.mark
        if experiment.result and experiment.has_results and settings.reveal
        else None
    )
    unknown = fact(_("Mark"), "…" if experiment.runner.busy else "?")
    editor = settings._replace(experiment="rule").link
    return {
        **{f"#match-{side}-point": {"hidden": form[side] != "hold-at"} for side in SIDES},
        f"#match-a [value={LINKED}]": {
            "text": whose,
            "hidden": not visited,
            "disabled": not visited,
        },
        "#match-rule": {"hidden": settings.a != MY_RULE},
        "#linked-label": {"text": whose if is_visiting else _("My rule")},
        "#linked-rule": {"text": rule},
        "#linked-lines": {"text": line_numbers(rule)},
        "#linked-mark": {"children": [mark_fact(mark, settings) if mark else unknown]},
        "#linked-swapped": {"text": swapped(mark) if mark else ""},
        "#linked-error": {"text": explain(error) if error else ""},
        "#make-mine": {"hidden": not is_visiting},
        "#to-my-rule": {"href": editor, "hidden": is_visiting},
        "#about-keep-pace": {
            "hidden": not settings.reveal or KEEP_PACE not in (settings.a, settings.b)
        },
    }


def status(experiment: MatchExperiment) -> str:
    if not (experiment.has_results or experiment.error):
        return _("The rule has changed. Press Run to try it.")
    if experiment.rule_error or experiment.ending is None:
        return ""
    if experiment.ending == "drags-on":
        return _(
            "These two bank so rarely that their games would practically never finish, so they "
            "are not simulated. The exact chances are still right. Try holding at a lower number."
        )
    if experiment.settings.wait:
        return _("No games played yet.")
    return ngettext("{count} game played.", "{count} games played.", experiment.settings.games)


def _names(settings: Settings) -> tuple[str, str]:
    a, b = name_of(settings.a), name_of(settings.b)
    return (_("{name} (A)", name=a), _("{name} (B)", name=b)) if a == b else (a, b)


def _about(settings: Settings) -> str:
    return _(
        "{a} against {b}, {rules} to {goal}, seed {seed}",
        a=name_of(settings.a),
        b=name_of(settings.b),
        rules=_(settings.rule_set.name),
        goal=settings.goal,
        seed=str(settings.seed),
    )


def _answer(a: str, b: str, odds: MatchOdds) -> str:
    better, chance = (a, odds.overall) if odds.overall > 0.5 else (b, 1 - odds.overall)
    if abs(chance - 0.5) < 5e-5:
        answer = _("Taking turns to start, they are evenly matched.")
    else:
        answer = _(
            "{name} wins {share} of games when they take turns to start.",
            name=better,
            share=percent(chance, 1),
        )
    edge = number((odds.starting - odds.following) * 100, 1)
    return sentences(
        answer, _("Going first wins {edge} more games in 100 than going second.", edge=edge)
    )


def _exact(settings: Settings, result: MatchResult) -> Panel:
    (a, b), odds, trial = _names(settings), result.exact, result.trial
    cases = zip(
        (_("{name} starts", name=a), _("{name} starts", name=b), _("Taking turns")),
        (*odds, odds.overall),
        (*trial.wins, sum(trial.wins)),
        (*trial.games, sum(trial.games)),
        strict=True,
    )
    rows, shown = [], []
    for case, chance, wins, games in cases:
        low, high = interval(wins, games) if games else (None, None)
        rows.append((case, chance, games, wins, wins / games if games else None, low, high))
        shown.append((case, el("b", percent(chance, 2)), _estimate(wins, games)))
    title = _("How often {name} wins", name=a)
    summary = SmallTable(
        caption=_("How often {name} wins: summary", name=a),
        head=(title, _("Exact"), _("Simulated ({level} interval)", level=percent(CONFIDENCE))),
        rows=shown,
    )
    data = Sheet(title, (_("Who starts"), _("Exact"), *_trial_head()), rows, chances=(1, 4, 5, 6))
    if not settings.reveal:  # the simulated wins stay, since they are how a class tests its guess
        summary = SmallTable(summary.caption, summary.head[::2], [row[::2] for row in shown])
        return Panel(_about(settings), [], data.without(1), summary=summary)
    return Panel(
        _about(settings),
        [el("p.answer", _answer(a, b, odds), data_exact=repr(odds.starting))],
        data,
        summary=summary,
    )


def _running(settings: Settings, result: MatchResult) -> Panel:
    a, exact, trial = _names(settings)[0], result.exact.overall, result.trial
    rows = [(n, wins, wins / n, *interval(wins, n), exact) for n, wins in trial.trace]
    span = max(1.0, log10(settings.games))
    plot = Plot(
        Axis(_("Games played"), 0, span, _power, range(int(span + 1e-9) + 1)),
        chance_axis(_("Games won by {name}", name=a)),
    )
    marks = [plot.line("theory.dashed", [(0, exact), (span, exact)])] if settings.reveal else []
    if rows:
        rate, low, high = ([(log10(row[0]), row[column]) for row in rows] for column in (2, 3, 4))
        band = plot.area("trial.wash", [*low, *reversed(high)])
        marks = [band, *marks, plot.line("trial", rate), plot.dot("trial", *rate[-1])]
    key = {
        "theory.dashed": _("Exact"),
        "trial.stroke": _("Simulated"),
        "trial.wash": _("{level} interval", level=percent(CONFIDENCE)),
    }
    facts = el(
        "dl.facts",
        fact(_("Played"), ngettext("{count} game", "{count} games", sum(trial.games))),
        fact(_("Won by {name}", name=a), number(sum(trial.wins))),
    )
    title = _("The share of games won by {name} as the simulation runs", name=a)
    data = Sheet(title, (*_trial_head(), _("Exact")), rows, chances=(2, 3, 4, 5))
    if not settings.reveal:
        data = data.without(5)
        del key["theory.dashed"]
    return Panel(_about(settings), [facts, plot.draw(title, marks, key)], data)


def _trial_head() -> tuple[str, ...]:
    return _("Games"), _("Wins"), _("Simulated"), _("Interval from"), _("Interval to")


def _estimate(wins: int, games: int) -> str:
    if not games:
        return "–"
    low, high = interval(wins, games)
    return f"{percent(wins / games, 1)} ({number(low * 100, 1)}–{number(high * 100, 1)})"


def _power(exponent: float) -> str:
    return (*map(number, (1, 10, 100, 1000)), _("10k"), _("100k"), _("1M"))[round(exponent)]
