"""A finished game explained: stepping through its moves, and its dice."""

from pig.app.drawing import Child, Drawing, Node, die, el, progress, table
from pig.app.moves import happened
from pig.app.sharing import share_report
from pig.game.dice import FACES
from pig.game.turns import State
from pig.screens.review.findings import findings
from pig.screens.review.graph import graph
from pig.screens.review.state import PAGE_SIZE, Analysis, Reviewing
from pig.screens.review.summary import summary
from pig.text.language import cached_words
from pig.text.messages import _, explain, sentences
from pig.text.numbers import number, percent, whole
from pig.text.words import head_starts_in, listing, names_of, rules_and_goal, side_by_side


def view(reviewing: Reviewing) -> Drawing:
    game, analysis, step = reviewing.game, reviewing.analysis, reviewing.step
    drawing: Drawing = {
        "#review-title": {"text": _title(game.state) if game else _("Review")},
        "#review-about": {"text": _subtitle(game.state) if game else _no_game(reviewing)},
        "#review-waiting": {"hidden": not reviewing.runner.busy},
        "#review-progress": progress(reviewing.runner.progress),
        "#review-body": {"hidden": analysis is None},
        "#review-links": {"hidden": reviewing.runner.busy},  # the review would push them away
        "#review-links .primary": {"href": reviewing.session.game_address},
    }
    if analysis is None:
        return drawing
    said = moment(analysis, step)
    return {
        **drawing,
        **summary(analysis, game.id if game and not reviewing.is_from_link else None),
        **findings(analysis),
        "#same-dice": {"hidden": analysis.final.setup.real_dice},
        "#faces": {"children": [_faces_table(analysis)]},
        "#keep-game": {
            "hidden": not reviewing.is_from_link,
            "aria-disabled": reviewing.keeping is not None,
        },
        "#game-shared": {"children": _sharing(reviewing)},
        "#game-kept": {"text": _keeping(reviewing)},
        "#graph": {"children": [graph(analysis, step)]},
        "#moment": {"text": said},
        "#step": {"max": analysis.final.moves, "value": str(step), "aria-valuetext": said},
        "#move-by-move": {"open": reviewing.is_stepping},
        **_moves(analysis, reviewing.page, reviewing.last_page),
    }


def moment(analysis: Analysis, step: int) -> str:
    figures = zip(names_of(analysis.final.setup), _figures(analysis, step), strict=True)
    now = _(
        "Now {standing}.",
        standing=listing((f"{name} {figure}" for name, figure in figures), narrow=True),
    )
    state = analysis.states[step]
    story = sentences(happened(state), _("Turn total {total}.", total=state.turn_total))
    if step:
        return sentences(_("Move {number}: {story}", number=step, story=story), now)
    return sentences(_("Start: {story}", story=story), now)


def _title(final: State) -> str:
    winner, second = final.result.order[:2]
    return _(
        "{name} won, {score} to {next_best}",
        name=names_of(final.setup)[winner],
        score=final.scores[winner],
        next_best=final.scores[second],
    )


def _subtitle(final: State) -> str:
    about = rules_and_goal(final.setup.rules.key, final.setup.goal)
    dice = _("Real dice") if final.setup.real_dice else ""
    return side_by_side(about, dice, head_starts_in(final.setup))


def _no_game(reviewing: Reviewing) -> str:
    if reviewing.error:
        return sentences(_("This game cannot be opened."), explain(reviewing.error))
    return _("There is no finished game at this link. Games are saved in one browser only.")


def _keeping(reviewing: Reviewing) -> str:
    if reviewing.keep_error:
        return explain(reviewing.keep_error)
    if reviewing.keeping == "differs":
        return _("This game went differently on this device, so this ending was not added.")
    return _("This game is on your Leaderboard.") if reviewing.keeping else ""


def _sharing(reviewing: Reviewing) -> list[Child]:
    if reviewing.saved_as_file is None:
        return share_report(reviewing.shared)
    if reviewing.saved_as_file == "too-long":
        why = _("This game is too long for a link, so it was saved as a file.")
    else:
        why = _(
            "A link to this device would work for nobody else, so the game was saved as a file."
        )
    how = _("Send that file. Whoever gets it can open it with Import backup, on the Leaderboard.")
    return [sentences(why, how)]


@cached_words()
def _moves(analysis: Analysis, page: int | None, last_page: int) -> Drawing:
    """Draw one page of the table of moves, since a game can have tens of thousands."""
    if page is None:
        return {"#moves": {"open": False}, "#moves-table": {"children": []}}
    states, final = analysis.states[page * PAGE_SIZE : (page + 1) * PAGE_SIZE], analysis.final
    rows = (
        (number(s.moves), happened(s), whole(s.turn_total), *_figures(analysis, s.moves))
        for s in states
    )
    caption = _("Win chances after each move") if analysis.review else _("Scores after each move")
    head = (_("Move"), _("What happened"), _("Turn total"), *names_of(final.setup))
    first, last = number(states[0].moves), number(states[-1].moves)
    shown = _("Moves {first} to {last} of {all}", first=first, last=last, all=number(final.moves))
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
        [name, *map(number, counts), el("b", number(sum(counts) / len(FACES), 1))]
        for name, counts in zip(names_of(analysis.final.setup), analysis.faces, strict=True)
    ]
    head: list[Child] = [_("Player"), *map(die, FACES), _("Fair dice")]
    return table(_("Faces rolled by each player"), head, rows)


def _figures(analysis: Analysis, step: int) -> list[str]:
    if analysis.review:
        chance = analysis.review.chances[step]
        return [percent(chance), percent(1 - chance)]
    return list(map(whole, analysis.states[step].scores))
