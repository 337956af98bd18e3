"""A lesson's question, note and answer, its plan, and its sheet for pupils."""

import re

from pig.app.class_games import class_and_date
from pig.app.drawing import Drawing, Node, el, table
from pig.records.classes import CLASS_GAMES, ClassGame
from pig.screens.lesson.lessons import LESSONS, ROUNDS, Lesson, Step
from pig.screens.lesson.state import Teaching
from pig.text.language import cached_words
from pig.text.messages import _, fill, ngettext
from pig.text.words import side_by_side


def view(teaching: Teaching) -> Drawing:
    step, steps, title = teaching.step, teaching.steps, _(LESSONS[teaching.number].title)
    place = _("Step {step} of {steps}", step=teaching.at + 1, steps=len(steps))
    is_finished = step == steps[-1] and not teaching.has_secret
    unknown = _("There is no such lesson or step, so here is the nearest.")
    elsewhere, is_choosing = teaching.game_elsewhere, teaching.is_choosing
    first = teaching.session.store.find(CLASS_GAMES, teaching.games.get("first", ""))
    under_way = teaching.session.store.under_way(CLASS_GAMES)
    whose = class_and_date(first) if first else ""
    is_preparing = (teaching.number, teaching.at) == ("1", 0) and (
        is_choosing or not teaching.games
    )
    return {
        "html": {"data-print": teaching.to_print},
        "#lesson": {
            "data-step": teaching.at + 1,
            "data-steps": len(steps),
            "data-choosing": is_choosing,
        },
        "#lesson-place": {"text": title if is_choosing else side_by_side(title, place, whose)},
        "#lesson-question": {
            "text": _("Which class is this?") if is_choosing else _(step.question)
        },
        "#lesson-note": {"text": _(step.note), "hidden": teaching.revealed or is_choosing},
        "#lesson-choice": {"hidden": not is_choosing},
        **(_choice(teaching) if is_choosing else {}),
        "#lesson-answer": {"text": _answer(teaching, step) if teaching.revealed else ""},
        "#lesson-back": {"aria-disabled": not (teaching.at or teaching.revealed)},
        "#lesson-next": {
            "text": _("Reveal") if teaching.has_secret else _("Next"),
            "class": "gold" if teaching.has_secret else "primary",
            "aria-disabled": is_finished or teaching.after_next.is_on,
            "data-allowed": not is_finished,
        },
        "#lesson-unknown": {"text": unknown if teaching.is_unknown else ""},
        "#lesson-game": {"hidden": not elsewhere},
        "#lesson-game bdi": {"text": class_and_date(under_way) if under_way else ""},
        "#lesson-game a": {"href": elsewhere or "#class"},
        "#lesson-prepare": {"hidden": not is_preparing},
        "#use-example": {"hidden": teaching.is_example},
        "#lesson-example": {"hidden": not teaching.is_example},
        "#show-plan": {"aria-expanded": teaching.shows_plan},
        "#lesson-plan": {"data-open": teaching.shows_plan},
        "#lesson-plan div": {"children": _plan(teaching)},
        "#pupil-sheet": {"children": _pupil_sheet(LESSONS["1"])},
    }


def _choice(teaching: Teaching) -> Drawing:
    games = teaching.to_carry_on
    return {
        "#lost-games": {"hidden": not teaching.has_lost_games},
        "#left-at": {
            "hidden": not teaching.left_at or teaching.has_lost_games,
            "href": teaching.left_at or "#class",
        },
        "#carry-on": {"hidden": not games},
        "#carry-on ul": {"children": list(map(_to_carry_on, games))},
    }


def _to_carry_on(game: ClassGame) -> Node:
    if not CLASS_GAMES.is_finished(game):
        how = _("Not finished")
    else:
        how = _("Ended early") if game.state.ended_early else ""
    words = side_by_side(class_and_date(game), _("Second game") if game.first_id else "", how)
    return el("li", el("button", el("span", words), type="button", data_carry_on=game.id))


def _answer(teaching: Teaching, step: Step) -> str:
    blanks = re.findall(r"\{(\w+)\}", step.answer)
    if not set(blanks) <= teaching.figures.keys():
        return _("Working out the odds…")
    return fill(_(step.answer), **{name: teaching.figures[name]() for name in blanks})


def _plan(teaching: Teaching) -> list[Node]:
    lesson = LESSONS[teaching.number]

    def item(step: Step, minutes: int) -> Node:
        heading = el("h3", side_by_side(_(step.question), _minutes(minutes)))
        if not step.answer:
            return el("li", heading, el("p", _(step.note)))
        answer = el("p.answer", _answer(teaching, step))
        folded = el("details", el("summary", _("Answer")), answer)
        return el("li", heading, el("p", _(step.note)), folded, el("div.printed", answer))

    return [
        el("h2", _(lesson.title)),
        el("p", side_by_side(_("Ages 9 to 14"), _minutes(sum(lesson.minutes)))),
        el("p", el("b", _("Aims:")), " ", _(lesson.aims)),
        el("p", el("b", _("You need:")), " ", _(lesson.needs)),
        el("ol", *map(item, lesson.steps, lesson.minutes)),
    ]


def _minutes(count: int) -> str:
    return ngettext("{count} minute", "{count} minutes", count)


@cached_words()
def _pupil_sheet(lesson: Lesson) -> list[Node]:
    rounds = [_("Round {number}", number=n + 1) for n in range(ROUNDS)]
    rows = [[game, *[""] * (ROUNDS + 1)] for game in (_("First game"), _("Second game"))]
    return [
        el("h2", _("Greedy Pig")),
        el("p.to-fill", _("Your name")),
        el(
            "p",
            _("Write what you bank in each round. If you are standing when a 1 comes up, write 0."),
        ),
        table(_("Scores"), [_("Game"), *rounds, _("Total")], rows),
        el("p.to-fill", _("In the second game I will sit at:")),
        el("ol", *(el("li", _(step.question)) for step in lesson.steps[1:])),
    ]
