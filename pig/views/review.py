"""A finished game explained: its verdict, its moves, its mistakes and its dice."""

from functools import lru_cache

from pig.game.dice import FACES
from pig.game.turns import State
from pig.play.reviewing import PAGE, Analysis, Reviewing
from pig.strategy.review import Account, Decision, Review
from pig.text.messages import _, explain, ngettext, sentences
from pig.text.words import names_of, percent, percents, signed
from pig.views.faces import seat_face
from pig.views.nodes import Child, Drawing, Node, die, el, fact, progress, table
from pig.views.review_graph import graph
from pig.views.story import happened

_MISTAKES_SHOWN = 3


def review(reviewing: Reviewing) -> Drawing:
    game, analysis, step = reviewing.game, reviewing.analysis, reviewing.step
    drawing: Drawing = {
        "#review-title": {"text": _title(game.state) if game else _("Review")},
        "#review-about": {"text": _subtitle(game.state) if game else _no_game(reviewing)},
        "#review-progress": progress(reviewing.runner.progress),
        "#review-body": {"hidden": analysis is None},
    }
    if analysis is None:
        return drawing
    said = moment(analysis, step)
    return {
        **drawing,
        **_findings(analysis),
        "#graph": {"children": [graph(analysis, step)]},
        "#moment": {"text": said},
        "#step": {"max": analysis.final.moves, "value": str(step), "aria-valuetext": said},
        **_moves(analysis, reviewing.page, reviewing.last_page),
    }


def moment(analysis: Analysis, step: int) -> str:
    figures = zip(names_of(analysis.final.setup.names), _figures(analysis, step), strict=True)
    now = _("Now {standing}.", standing=", ".join(f"{name} {figure}" for name, figure in figures))
    story = happened(analysis.states[step])
    if step:
        return sentences(_("Move {number}: {story}", number=step, story=story), now)
    return sentences(_("Start: {story}", story=story), now)


def verdict(final: State, found: Review | None) -> str:
    if found is None:
        return _(
            "Exact odds need two players and a goal up to 200, so here is the race for points."
        )
    _start, luck, decisions = found.balance(final.result.order[0])
    if decisions > luck:
        sentence = _("Decisions settled it: {loser} gave away more than the dice gave {winner}.")
    elif decisions >= 0.1:
        sentence = _("The dice did most of it, and {winner}’s better decisions helped.")
    elif decisions <= -0.1:
        sentence = _("The dice settled it: {winner} won even though {loser} made better decisions.")
    else:
        sentence = _("The dice settled it: {winner} had the better luck.")
    winner, loser = (names_of(final.setup.names)[seat] for seat in final.result.order)
    return sentence.format(winner=winner, loser=loser)


def balance(final: State, found: Review) -> list[Node]:
    """The winner's way to 100%, rounded so that the figures shown add up."""
    winner = final.result.order[0]
    start, _luck, decisions = (round(part * 100) for part in found.balance(winner))
    return [
        fact(_("{name} began at", name=names_of(final.setup.names)[winner]), f"{start}%"),
        fact(_("Luck"), signed(100 - start - decisions)),
        fact(_("Decisions"), signed(decisions)),
        fact(_("Result"), "100%"),
    ]


def player_card(final: State, seat: int, account: Account) -> Node:
    worst = sorted((d for d in account.decisions if not d.right), key=lambda d: -d.cost)
    mistakes = [
        el("li", el("button.quiet", mistake(d), type="button", data_step=d.state.moves + 1))
        for d in worst[:_MISTAKES_SHOWN]
    ]
    right = _("{right} of {made}", right=account.right, made=len(account.decisions))
    return el(
        f"section.card.player.seat-{seat}",
        el("h2", seat_face(final.setup.characters, seat), el("bdi", final.setup.names[seat])),
        el(
            "dl.facts",
            fact(_("Decisions right"), right),
            fact(_("Win chance given away"), percent(round(account.given_away, 9))),
            fact(_("Luck"), signed(round(account.luck * 100))),
        ),
        el("h3", _("Costliest mistakes")) if mistakes else el("p", _("No mistakes. Well played!")),
        el("ul.mistakes", *mistakes) if mistakes else None,
    )


def mistake(decision: Decision) -> str:
    state = decision.state
    better, chosen = percents(decision.other, decision.chosen)
    if decision.held:
        what = _("You held at {total}. Rolling was better: {better} against {chosen}.")
    else:
        what = _("You rolled at {total}. Holding was better: {better} against {chosen}.")
    mine, theirs = state.scores[state.mover], state.scores[1 - state.mover]
    return sentences(
        what.format(total=state.turn_total, better=better, chosen=chosen),
        _("The score was {mine} to {theirs}.", mine=mine, theirs=theirs),
    )


def _title(final: State) -> str:
    winner, second = final.result.order[:2]
    return _(
        "{name} won, {score} to {next_best}",
        name=names_of(final.setup.names)[winner],
        score=final.scores[winner],
        next_best=final.scores[second],
    )


def _subtitle(final: State) -> str:
    about = ngettext(
        "{rules} to {goal}, in {count} move",
        "{rules} to {goal}, in {count} moves",
        final.moves,
        rules=_(final.setup.rules.name),
        goal=final.setup.goal,
    )
    return f"{about} · {_('Real dice')}" if final.setup.real_dice else about


def _no_game(reviewing: Reviewing) -> str:
    if reviewing.problem:
        return sentences(_("This game cannot be opened."), explain(reviewing.problem))
    return _("There is no finished game at this link. Records live in one browser only.")


@lru_cache(maxsize=1)
def _findings(analysis: Analysis) -> Drawing:
    final, found = analysis.final, analysis.review
    accounts = enumerate(found.accounts if found else ())
    return {
        "#verdict": {"text": verdict(final, found)},
        "#balance": {"children": balance(final, found) if found else []},
        "#accounts": {"children": [player_card(final, *account) for account in accounts]},
        "#luck-note": {"hidden": found is None},
        "#same-dice": {"hidden": final.setup.real_dice},
        "#faces": {"children": [_faces_table(analysis)]},
    }


@lru_cache(maxsize=1)
def _moves(analysis: Analysis, page: int | None, last_page: int) -> Drawing:
    """One page of the table of moves, since a game can have tens of thousands."""
    if page is None:
        return {"#moves": {"open": False}, "#moves-table": {"children": []}}
    states, final = analysis.states[page * PAGE : (page + 1) * PAGE], analysis.final
    rows = ((str(s.moves), happened(s), *_figures(analysis, s.moves)) for s in states)
    caption = _("Win chances after each move") if analysis.review else _("Scores after each move")
    head = (_("Move"), _("What happened"), *final.setup.names)
    first, last = f"{states[0].moves:,}", f"{states[-1].moves:,}"
    shown = _("Moves {first} to {last} of {all}", first=first, last=last, all=f"{final.moves:,}")
    return {
        "#moves": {"open": True},
        "#moves-table": {"children": [table(caption, head, rows)]},
        "#moves-pages": {"hidden": not last_page},
        "#moves-shown": {"text": shown},
        "#moves-earlier": {"aria-disabled": page == 0},
        "#moves-later": {"aria-disabled": page == last_page},
    }


def _faces_table(analysis: Analysis) -> Node:
    rows: list[list[Child]] = [
        [name, *map(str, counts), el("b", f"{sum(counts) / len(FACES):.1f}")]
        for name, counts in zip(analysis.final.setup.names, analysis.faces, strict=True)
    ]
    head: list[Child] = [_("Player"), *map(die, FACES), _("Fair dice")]
    return table(_("Faces thrown by each player"), head, rows)


def _figures(analysis: Analysis, step: int) -> list[str]:
    if analysis.review:
        chance = analysis.review.chances[step]
        return [percent(chance), percent(1 - chance)]
    return list(map(str, analysis.states[step].scores))
