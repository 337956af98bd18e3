"""A game in sentences: the headline, each move, and the log."""

from collections.abc import Sequence

from pig.app.drawing import Node, el, person, weave
from pig.app.moves import happened, roll_off_result
from pig.game.turns import State
from pig.screens.board.scene import Scene
from pig.text.messages import _, isolated, sentences
from pig.text.numbers import whole
from pig.text.words import listing, name_at, names_of

_UNNAMED = isolated("Me")  # what format 1 called a solo player who typed no name


def headline(scene: Scene) -> str:
    if scene.seat is None:
        return _("Roll to see who starts")
    name, ended = names_of(scene.state.setup)[scene.seat], scene.state.turn_end
    if scene.kind == "bust":
        return _("Oh no, {name}!", name=name)
    if scene.kind == "bank" and ended:
        return _("{points} for {name}!", name=name, points=ended.points)
    if name == _UNNAMED:
        return _("You win!") if scene.kind == "won" else _("Your turn")
    return _("{name} wins!", name=name) if scene.kind == "won" else _("{name}’s turn", name=name)


def message(scene: Scene) -> str:
    """The line under the dice."""
    state = scene.state
    if scene.kind == "entering":
        return _("One die shows {face}. Now tap the other.", face=scene.entered[0])
    if state.last and state.last.kind == "roll-off" and not scene.entered:
        return roll_off_result(state)
    if state.contenders and scene.seat is not None:
        return _("Each throw one die, and tap what it shows. The highest starts.")
    if state.contenders:
        return _("Everyone throws one die. The highest starts.")
    return happened(state)


def announcement(scene: Scene) -> str:
    """One change of position, for those who cannot see it."""
    state = scene.state
    if scene.kind == "entering":
        return message(scene)
    if state.turn_total:
        total = _("Turn total {total}.", total=state.turn_total)
        return sentences(happened(state), total, "" if state.can_roll else _("Hold to win!"))
    seat = scene.seat if state.contenders else state.mover
    if seat is None:
        return sentences(happened(state), _("Roll to see who starts."))
    name = names_of(state.setup)[seat]
    if name == _UNNAMED:
        then = _("You win!") if state.over else _("Your turn.")
    else:
        then = _("{name} wins.", name=name) if state.over else _("{name}’s turn.", name=name)
    return then if scene.entered else sentences(happened(state), then)


def log(states: Sequence[State], most: int) -> tuple[list[Node], bool]:
    """The latest turns first, and whether there are earlier ones."""
    ends = [s for s in states if s.last and (s.last.kind != "add" or s is states[-1])]
    return [_log_line(state) for state in reversed(ends[-most:])], len(ends) > most


def _log_line(state: State) -> Node:
    event = state.last
    if event is None or event.kind == "roll-off":
        return el("li", el("span", happened(state)))
    seat = event.seats[0]
    sentence = {
        "add": _("{name} rolled {throws}: {points} so far."),
        "hold": _("{name} rolled {throws}: banked {points}."),
        "bust": _("{name} rolled {throws}: bust, lost {points}."),
        "wipe": _("{name} rolled {throws}: wiped out, lost {points}."),
    }[event.kind]
    if not (state.turn_total or event.points):
        sentence = _("{name} rolled {throws}: bust.")
    outcomes = (state.setup.rules.outcomes[faces] for faces in state.throws)
    whys = sentences(
        *(_(why, points=points) for _effect, points, why in outcomes if why and points)
    )
    story = weave(
        sentence,
        name=person(name_at(state.setup, seat)),
        throws=listing(("+".join(map(whole, faces)) for faces in state.throws), narrow=True),
        points=whole(state.turn_total or event.points),
    )
    score = el("b", _("Score {score}", score=state.scores[seat]))
    return el(
        f"li.seat-{seat}", el("span", *story, " ", el("small", whys) if whys else None), score
    )
