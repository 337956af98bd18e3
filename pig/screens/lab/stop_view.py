"""When should I stop? One turn of "hold at N", in theory and by experiment."""

from pig.app.charts import Axis, Plot, chance_axis, round_up
from pig.app.drawing import Drawing, el, fact
from pig.app.panel import Panel
from pig.app.sheet import Sheet
from pig.game.rules import RuleSet
from pig.screens.lab.settings import STOP_POINTS, Settings
from pig.screens.lab.stop import StopExperiment
from pig.strategy.plans import hold_at, turn_for
from pig.strategy.simulate import LONGEST_STREAK, MOST_RUNS, TurnTrial
from pig.text.language import cached_words
from pig.text.messages import _, ngettext, sentences
from pig.text.numbers import number, percent, short, whole
from pig.text.words import either

_ENOUGH_ROLLS = 300


def panels(experiment: StopExperiment) -> dict[str, Panel | None]:
    settings, trial = experiment.settings, experiment.trial
    return {
        "scores": _scores(settings, trial),
        "tried": _tried(experiment),
        "averages": _averages(settings.rule_set, settings.hold) if settings.reveal else None,
        "streaks": _streaks(settings, trial),
    }


def controls(experiment: StopExperiment) -> Drawing:
    return {"#stop-value": {"text": whole(experiment.settings.hold)}}


def status(experiment: StopExperiment) -> str:
    if experiment.ending is None:
        return ""
    trial = experiment.trial
    if not trial.turns:
        return _("No turns played yet.")
    gains = " + ".join(whole(points) for points in trial.last_turn if points)
    if trial.last_turn[-1]:
        last = _(
            "The last turn: {gains}, banking {total}.", gains=gains, total=sum(trial.last_turn)
        )
    elif gains:
        last = _("The last turn: {gains}, then a bust.", gains=gains)
    else:
        last = _("The last turn: a bust at once.")
    limit = _("That is the most the Lab will play.") if trial.turns == MOST_RUNS else ""
    played = ngettext("{count} turn played.", "{count} turns played.", trial.turns)
    return sentences(played, last, limit)


def _about(settings: Settings) -> str:
    return _(
        "{rules}, holding at {hold}, seed {seed}",
        rules=_(settings.rule_set.name),
        hold=settings.hold,
        seed=str(settings.seed),
    )


def _key(settings: Settings) -> dict[str, str]:
    return ({"theory": _("Theory")} if settings.reveal else {}) | {"trial.round": _("Experiment")}


def _scores(settings: Settings, trial: TurnTrial) -> Panel:
    turn = turn_for(hold_at(settings.hold), settings.rule_set.chances)
    exact = {0: turn.bust + turn.wipe} | dict(zip(turn.totals, turn.chances, strict=True))
    seen = {score: trial.scores[score] / trial.turns for score in exact if trial.turns}
    plot = Plot(
        Axis(_("Score for the turn (0 is a bust)"), -1, max(exact) + 1),
        chance_axis(
            _("Share of turns"),
            round_up(max([*exact.values(), *seen.values()])) if settings.reveal else 1,
        ),
    )
    marks = [plot.bars("theory", exact.items())] if settings.reveal else []
    marks += [plot.dot("trial", *point) for point in seen.items()]
    average = sum(score * share for score, share in seen.items())
    facts = el(
        "dl.facts",
        fact(_("Chance of a bust"), percent(exact[0], 1) if settings.reveal else "?"),
        fact(_("Busts so far"), percent(seen[0], 1) if seen else "–"),
        fact(_("Average score"), number(turn.average, 2) if settings.reveal else "?"),
        fact(_("Average so far"), number(average, 2) if seen else "–"),
    )
    rows = [(score, exact[score], trial.scores[score], seen.get(score)) for score in exact]
    head = (_("Score"), _("Theory"), _("Turns seen"), _("Experiment"))
    title = _("Turn scores when holding at {hold}", hold=settings.hold)
    data = Sheet(title, head, rows, chances=(1, 3))
    data = data if settings.reveal else data.without(1)
    return Panel(_about(settings), [facts, plot.draw(title, marks, _key(settings))], data)


@cached_words()
def _averages(rules: RuleSet, hold: int) -> Panel:
    curve = {n: turn_for(hold_at(n), rules.chances).average for n in STOP_POINTS}
    best = max(curve.values())
    peaks = [n for n, average in curve.items() if average > best - 1e-9]
    plot = Plot(
        Axis(_("Hold at"), 0, STOP_POINTS[-1]), Axis(_("Average score"), 0, round_up(best * 1.15))
    )
    marks = [
        plot.line("theory", curve.items()),
        plot.line("cursor", [(hold, 0), (hold, curve[hold])]),
        plot.dot("ink", peaks[0], best),
        plot.dot("trial", hold, curve[hold]),
        plot.label(_("Peak: {average}", average=number(best, 2)), peaks[0], best),
    ]
    answer = _(
        "The average is highest, {average} a turn, when you hold at {number}.",
        average=number(best, 2),
        number=either(peaks),
    )
    if rules.chances.wipe:
        wipes = _("That is for a score of 0. The higher your score, the sooner you should hold.")
        answer = sentences(answer, wipes)
    title = _("Average turn score for each number to hold at")
    chart = plot.draw(title, marks, {"trial.round": _("Hold at {point}", point=hold)})
    data = Sheet(title, (_("Hold at"), _("Average score")), list(curve.items()))
    return Panel(_(rules.name), [el("p", answer), chart], data)


def _tried(experiment: StopExperiment) -> Panel | None:
    if not (rows := sorted(experiment.tried.items())):
        return None
    facts = (fact(_("Hold at {point}", point=point), number(mean, 1)) for point, mean in rows)
    data = Sheet(_("Average score"), (_("Hold at"), _("Average score")), rows)
    return Panel(_(experiment.settings.rule_set.name), [el("dl.facts", *facts)], data)


def _streaks(settings: Settings, trial: TurnTrial) -> Panel:
    chance = settings.rule_set.chances.bust + settings.rule_set.chances.wipe
    tallies = list(zip(trial.rolls_after, trial.busts_after, strict=True))
    shares = [busts / rolls if rolls else None for rolls, busts in tallies]
    points = [(streak, share) for streak, share in enumerate(shares) if share is not None]

    def streak_label(streak: float) -> str:
        return f"{short(streak)}{'+' * (streak == LONGEST_STREAK)}"

    highest = max([2 * chance, *(share for _streak, share in points)])
    plot = Plot(
        Axis(_("Good rolls in a row just before"), -0.5, LONGEST_STREAK + 0.5, streak_label),
        chance_axis(_("Next roll is a bust"), round_up(highest)),
    )
    marks = [plot.bars("theory", ((streak, chance) for streak in range(len(shares))), 0.6)]
    marks = (marks if settings.reveal else []) + [plot.dot("trial", *point) for point in points]
    rows = [(streak, *tallies[streak], shares[streak], chance) for streak in range(len(shares))]
    before = _("Good rolls just before ({longest} includes more)", longest=LONGEST_STREAK)
    head = (before, _("Rolls"), _("Busts"), _("Experiment"), _("Theory"))
    title = _("Busts after a lucky streak")
    chart, data = plot.draw(title, marks, _key(settings)), Sheet(title, head, rows, chances=(3, 4))
    if not settings.reveal:
        return Panel(_about(settings), [chart], data.without(4))
    return Panel(_about(settings), [el("p", _no_memory(chance, *tallies[-1])), chart], data)


def _no_memory(chance: float, rolls: int, busts: int) -> str:
    theory = _(
        "No. Dice have no memory: every roll busts with the same {chance} chance.",
        chance=percent(chance, 1),
    )
    seen = rolls and ngettext(
        "After {streak} or more good rolls, {count} of {rolls} was a bust ({share}).",
        "After {streak} or more good rolls, {count} of {rolls} were busts ({share}).",
        busts,
        streak=LONGEST_STREAK,
        rolls=number(rolls),
        share=percent(busts / rolls, 1),
    )
    more = _("Play more turns and watch the dots level out.") if rolls < _ENOUGH_ROLLS else ""
    return sentences(theory, seen or "", more)
