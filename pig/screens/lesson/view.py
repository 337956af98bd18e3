"""A lesson's question, note and answer, and its plan for printing."""

import re

from pig.app.drawing import Drawing, Node, el
from pig.screens.lesson.lessons import LESSONS, Step
from pig.screens.lesson.state import Teaching
from pig.text.messages import _, fill
from pig.text.words import side_by_side


def view(teaching: Teaching) -> Drawing:
    step, steps, title = teaching.step, teaching.steps, _(LESSONS[teaching.number].title)
    place = _("Step {step} of {steps}", step=teaching.at + 1, steps=len(steps))
    is_finished = step == steps[-1] and not teaching.has_secret
    unknown = _("There is no such lesson or step, so here is the nearest.")
    return {
        "#lesson": {"data-step": teaching.at + 1, "data-steps": len(steps)},
        "#lesson-place": {"text": side_by_side(title, place)},
        "#lesson-question": {"text": _(step.question)},
        "#lesson-note": {"text": _(step.note), "hidden": teaching.revealed},
        "#lesson-answer": {"text": _answer(teaching, step) if teaching.revealed else ""},
        "#lesson-back": {"aria-disabled": not (teaching.at or teaching.revealed)},
        "#lesson-next": {
            "text": _("Reveal") if teaching.has_secret else _("Next"),
            "class": "gold" if teaching.has_secret else "primary",
            "aria-disabled": is_finished,
        },
        "#lesson-unknown": {"text": unknown if teaching.is_unknown else ""},
        "#lesson-game": {"hidden": not teaching.has_game_elsewhere},
        "#lesson-plan": {"children": [el("h2", title), _plan(teaching)]},
    }


def _answer(teaching: Teaching, step: Step) -> str:
    blanks = re.findall(r"\{(\w+)\}", step.answer)
    if not set(blanks) <= teaching.figures.keys():
        return _("Working out the odds…")
    return fill(_(step.answer), **{name: teaching.figures[name]() for name in blanks})


def _plan(teaching: Teaching) -> Node:
    def item(step: Step) -> Node:
        answer = el("p.answer", _answer(teaching, step)) if step.answer else None
        return el("li", el("h3", _(step.question)), el("p", _(step.note)), answer)

    return el("ol", *map(item, teaching.steps))
