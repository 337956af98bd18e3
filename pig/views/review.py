"""A finished game explained: its graph, its verdict, its mistakes and its dice."""

from collections.abc import Sequence

from pig.game.dice import FACES
from pig.game.turns import State
from pig.strategy.review import Account, Decision, Review, face_counts
from pig.text.words import count, names_of, percent, percents, signed
from pig.views.board import avatar, happened
from pig.views.charts import Axis, Plot, chance_axis, round_step
from pig.views.nodes import Child, Node, die, el, fact, table

_MISTAKES_SHOWN = 3


def title(final: State) -> str:
    scores = " to ".join(map(str, sorted(final.scores, reverse=True)[:2]))
    return f"{names_of(final.setup.names)[final.mover]} won, {scores}"


def verdict(final: State, review: Review | None) -> str:
    if review is None:
        return "Exact odds need two players and a goal up to 200, so here is the race for points."
    winner = final.mover
    name, loser = (names_of(final.setup.names)[seat] for seat in (winner, 1 - winner))
    _, luck, decisions = review.balance(winner)
    if decisions > luck:
        return f"Decisions settled it: {loser} gave away more than the dice gave {name}."
    if decisions >= 0.1:
        return f"The dice did most of it, and {name}’s better decisions helped."
    if decisions <= -0.1:
        return f"The dice settled it: {name} won even though {loser} made better decisions."
    return f"The dice settled it: {name} had the better luck."


def balance(final: State, review: Review) -> list[Node]:
    """The winner's way to 100%, rounded so that the figures shown add up."""
    start, _, decisions = (round(part * 100) for part in review.balance(final.mover))
    return [
        fact(f"{names_of(final.setup.names)[final.mover]} began at", f"{start}%"),
        fact("Luck", signed(100 - start - decisions)),
        fact("Decisions", signed(decisions)),
        fact("Result", "100%"),
    ]


def graph(states: Sequence[State], review: Review | None, step: int) -> Node:
    setup, last = states[0].setup, len(states) - 1
    moves = Axis("Move", 0, last, ticks=range(0, last + 1, max(1, int(round_step(last)))))
    if review:
        plot = Plot(moves, chance_axis(f"{names_of(setup.names)[0]}’s chance of winning"))
        points = list(enumerate(review.chances))
        marks = [
            plot.area("seat-0.wash", [(0, 0), *points, (last, 0)]),
            plot.area("seat-1.wash", [(0, 1), *points, (last, 1)]),
            plot.line("ink", points),
            plot.line("cursor", [(step, 0), (step, 1)]),
            plot.dot("ink", *points[step]),
        ]
        key = {"seat-0.wash": f"{setup.names[0]}, below", "seat-1.wash": f"{setup.names[1]}, above"}
        return plot.draw("Win chance after each move", marks, key)

    plot = Plot(moves, Axis("Banked score", 0, max(states[-1].scores)))
    marks = [plot.line("cursor", [(step, 0), (step, plot.y.high)])]
    for seat in range(len(setup.names)):
        score = states[step].scores[seat]
        marks.append(plot.line(f"seat-{seat}", _corners(states, seat)))
        marks += [plot.dot(f"seat-{seat}", step, score), plot.label(str(seat + 1), step, score)]
    key = {f"seat-{seat}": f"{seat + 1}: {name}" for seat, name in enumerate(setup.names)}
    return plot.draw("Each player’s score after each move", marks, key)


def moment(states: Sequence[State], review: Review | None, step: int) -> str:
    names = names_of(states[0].setup.names)
    figures = zip(names, _figures(states, review, step), strict=True)
    standing = ", ".join(f"{name} {figure}" for name, figure in figures)
    return f"{f'Move {step}' if step else 'Start'}: {happened(states[step])} Now {standing}."


def moves_table(states: Sequence[State], review: Review | None) -> Node:
    rows = ((str(i), happened(s), *_figures(states, review, i)) for i, s in enumerate(states))
    caption = f"{'Win chances' if review else 'Scores'} after each move"
    return table(caption, ("Move", "What happened", *states[0].setup.names), rows)


def player_card(final: State, seat: int, account: Account) -> Node:
    worst = sorted((d for d in account.decisions if not d.right), key=lambda d: -d.cost)
    mistakes = [
        el("li", el("button.quiet", mistake(d), type="button", data_step=d.state.moves + 1))
        for d in worst[:_MISTAKES_SHOWN]
    ]
    return el(
        f"section.card.player.seat-{seat}",
        el("h2", avatar(final.setup.types[seat]), el("bdi", final.setup.names[seat])),
        el(
            "dl.facts",
            fact("Decisions right", f"{account.right} of {len(account.decisions)}"),
            fact("Win chance given away", percent(round(account.given_away, 9))),
            fact("Luck", signed(round(account.luck * 100))),
        ),
        el("h3", "Costliest mistakes") if mistakes else el("p", "No mistakes. Well played!"),
        el("ul.mistakes", *mistakes) if mistakes else None,
    )


def mistake(decision: Decision) -> str:
    state = decision.state
    did, better = ("held", "Rolling") if decision.held else ("rolled", "Holding")
    other, chosen = percents(decision.other, decision.chosen)
    score = f"{state.scores[state.mover]} to {state.scores[1 - state.mover]}"
    return (
        f"You {did} at {state.turn_total}. {better} was better: {other} against {chosen}. "
        f"The score was {score}."
    )


def faces_table(states: Sequence[State]) -> Node:
    rows: list[list[Child]] = [
        [name, *map(str, counts), el("b", f"{sum(counts) / len(FACES):.1f}")]
        for name, counts in zip(states[0].setup.names, face_counts(states), strict=True)
    ]
    return table("Faces thrown by each player", ("Player", *map(die, FACES), "Fair dice"), rows)


def subtitle(final: State) -> str:
    return f"{final.setup.rules.name} to {final.setup.goal}, in {count(final.moves, 'move')}"


def _figures(states: Sequence[State], review: Review | None, step: int) -> list[str]:
    if review:
        return [percent(review.chances[step]), percent(1 - review.chances[step])]
    return list(map(str, states[step].scores))


def _corners(states: Sequence[State], seat: int) -> list[tuple[float, float]]:
    """A score's line, without the many moves that leave it flat."""
    points: list[tuple[float, float]] = [(0, 0)]
    for move, state in enumerate(states):
        if state.scores[seat] != points[-1][1]:
            points += [(move - 1, points[-1][1]), (move, state.scores[seat])]
    return [*points, (len(states) - 1, points[-1][1])]
