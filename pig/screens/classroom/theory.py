"""What a class threw and did, beside what theory expects."""

from collections import Counter

from pig.app.charts import Axis, Plot, round_up
from pig.app.drawing import Node, el
from pig.app.panel import Panel
from pig.app.sheet import Sheet
from pig.class_game.rounds import SKUNK, ClassRules
from pig.game.dice import FACES
from pig.records.classes import ClassGame
from pig.screens.classroom.results import banked_in, results
from pig.screens.classroom.words import dated_title, round_mark, rules_in_short
from pig.strategy.class_odds import SITTING_NUMBERS, length_chance, long_run_score
from pig.text.language import cached_words
from pig.text.messages import _, sentences
from pig.text.numbers import number, whole
from pig.text.words import either

_USUAL_LENGTHS = 12


def faces(game: ClassGame) -> Panel:
    rolled = Counter(face for r in game.state.rounds for roll in r.rolls for face in roll)
    rows = [(face, rolled[face], rolled.total() / len(FACES)) for face in FACES]
    title = _("The faces rolled")
    chart = _against_theory(title, Axis(_("Face"), 0.5, 6.5, ticks=FACES), _("Times"), rows)
    return Panel(
        dated_title(game), [chart], Sheet(title, (_("Face"), _("This game"), _("Theory")), rows)
    )


def lengths(game: ClassGame) -> Panel:
    state = game.state
    lost = Counter(len(r.rolls) for r in state.rounds if state.loss_in(r))
    cut = Counter(len(r.rolls) for r in state.whole_rounds if not state.loss_in(r))
    longest = max([_USUAL_LENGTHS, *lost, *cut])
    rows = [
        (n, lost[n], len(state.whole_rounds) * length_chance(state.rules, n), cut[n])
        for n in range(0 if cut[0] else 1, longest + 1)
    ]
    title = _("How long the rounds lasted")
    axis = Axis(_("Rolls in the round"), 0, longest + 1)
    nodes = [_against_theory(title, axis, _("Rounds"), [row[:3] for row in rows if row[0]])]
    if cut:
        note = _(
            "Rounds that ended because everyone sat down: {count}. "
            "They are in the table, but have no dot.",
            count=cut.total(),
        )
        nodes.append(el("p.note", note))
    head = (_("Rolls"), _("Rounds lost"), _("Theory"), _("Rounds in which everyone sat"))
    return Panel(dated_title(game), nodes, Sheet(title, head, rows))


def sitting(game: ClassGame) -> Panel:
    """Plot where each pupil sat. A dot that stands for several says how many."""
    state, rules = game.state, game.state.rules
    banked = [[banked_in(state, played, n) for n in state.took_part] for played in state.rounds]
    counts = Counter(
        (n + 1, total) for n, row in enumerate(banked) for total in row if isinstance(total, int)
    )
    numbers = range(1, len(banked) + 1)
    plot = Plot(
        Axis(_("Round"), 0.5, len(banked) + 0.5, lambda n: round_mark(rules, int(n) - 1), numbers),
        Axis(_("Sat at"), 0, round_up(max([10, *(total for _round, total in counts)]) * 1.1)),
    )
    marks = [plot.dot("trial", *spot) for spot in counts]
    marks += [plot.tag(f"×{whole(many)}", *spot) for spot, many in counts.items() if many > 1]
    title = _("Where each pupil sat")
    note = el("p.note", _("The table lists every pupil. A blank means still standing at the end."))
    return Panel(dated_title(game), [plot.draw(title, marks, {}), note], results(game))


@cached_words()
def long_run(rules: ClassRules) -> Panel:
    curve = {at: long_run_score(rules, at) for at in SITTING_NUMBERS}
    best = max(curve.values())
    peaks = [at for at, score in curve.items() if score > best - 1e-9]
    plot = Plot(
        Axis(_("Always sit at"), 0, SITTING_NUMBERS[-1]),
        Axis(_("Average final score"), 0, round_up(best * 1.15)),
    )
    marks = [plot.line("theory", curve.items()), plot.dot("ink", peaks[0], best)]
    marks.append(plot.label(number(best, 2), peaks[0], best))
    answer = _(
        "Sitting at {number} does best. It scores {score} points a game, on average.",
        number=either(peaks),
        score=number(best, 2),
    )
    if rules == SKUNK:
        more = _("In SKUNK, the more you have banked, the sooner you should sit.")
    else:
        a_round = number(best / rules.rounds, 2)
        more = _("That is {score} points a round.", score=a_round) if rules.rounds > 1 else ""
    title = _("The average score for each number to sit at")
    data = Sheet(title, (_("Always sit at"), _("Average final score")), list(curve.items()))
    return Panel(
        rules_in_short(rules), [el("p", sentences(answer, more)), plot.draw(title, marks, {})], data
    )


def _against_theory(title: str, x: Axis, upward: str, rows: list[tuple[int, int, float]]) -> Node:
    highest = int(max(max(seen, expected) for _x, seen, expected in rows)) + 1
    plot = Plot(x, Axis(upward, 0, highest, ticks=range(0, highest + 1, 1 + highest // 7)))
    marks = [plot.bars("theory", ((at, expected) for at, _seen, expected in rows))]
    marks += [plot.dot("trial", at, seen) for at, seen, _expected in rows]
    return plot.draw(title, marks, {"theory": _("Theory"), "trial.round": _("This game")})
