"""The table's words: its headline, the line under the dice, and what a screen reader says."""

from pig.app.moves import happened, roll_off_result
from pig.game.turns import State
from pig.screens.board.scene import Scene
from pig.text.messages import _, isolated, sentences
from pig.text.words import either, names_of

_UNNAMED = isolated("Me")  # what an old game calls a solo player who typed no name


def headline(scene: Scene) -> str:
    if scene.seat is None:
        return _("Roll to see who starts")
    name, ended = names_of(scene.state.setup)[scene.seat], scene.state.turn_end
    if scene.kind == "bust":
        return _("Oh no, {name}!", name=name)
    if scene.kind == "bank" and ended:
        return _("{points} for {name}!", name=name, points=ended.points)
    if scene.waiting and scene.kind != "won":
        return _("Waiting for {name}", name=name)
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


def hint(state: State) -> str:
    """Explain a new player's first choice."""
    faces, points = state.setup.rules.losing_faces, state.turn_total
    if len(faces) not in (1, 2):
        return _(
            "Roll again for more, or hold to keep these {points}. A bad throw loses them!",
            points=points,
        )
    return _(
        "Roll again for more, or hold to keep these {points}. If you roll a {face}, you lose them!",
        points=points,
        face=either(faces),
    )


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
