"""A move in words, for the boards and the review."""

from pig.game.turns import Event, State
from pig.text.messages import _, ngettext, sentences
from pig.text.numbers import whole
from pig.text.words import listing, names_of


def happened(state: State) -> str:
    """Describe the latest move, and why points came or went."""
    event, names = state.last, names_of(state.setup)
    if event is None:
        return _("First to {goal} wins.", goal=state.setup.goal)
    if event.kind == "roll-off":
        rolls = (
            f"{names[s]} {whole(face)}" for s, face in zip(event.seats, event.faces, strict=True)
        )
        return sentences(
            _("Roll-off: {rolls}.", rolls=listing(rolls, narrow=True)), roll_off_result(state)
        )
    name, score = names[event.seats[0]], state.scores[event.seats[0]]
    if event.kind == "hold":
        return _(
            "{name} banked {points}, and has {score}.", name=name, points=event.points, score=score
        )
    return _roll(name, event)


def _roll(name: str, event: Event) -> str:
    dice = len(event.faces)
    blanks = {"name": name, "faces": listing(event.faces), "points": event.points}
    if event.why and event.points:
        rolled = ngettext("{name} rolled a {faces}.", "{name} rolled {faces}.", dice, **blanks)
        return sentences(rolled, _(event.why, points=event.points))
    if event.kind == "add":
        return ngettext(
            "{name} rolled a {faces}: +{points}.",
            "{name} rolled {faces}: +{points}.",
            dice,
            **blanks,
        )
    if event.points:
        return ngettext(
            "Bust! {name} rolled a {faces} and lost {points}.",
            "Bust! {name} rolled {faces} and lost {points}.",
            dice,
            **blanks,
        )
    return ngettext(
        "Bust! {name} rolled a {faces} and lost the turn.",
        "Bust! {name} rolled {faces} and lost the turn.",
        dice,
        **blanks,
    )


def roll_off_result(state: State) -> str:
    names = names_of(state.setup)
    if state.contenders:
        return _("A tie! {names} roll again.", names=listing(names[s] for s in state.contenders))
    return _("{name} rolled the highest, and starts.", name=names[state.mover])
