"""The table's words: its headline, the line under the dice, and what a screen reader says."""

from pig.app.moves import happened, roll_off_result
from pig.game.turns import HOLD, State
from pig.records.save_format import SavedGame
from pig.screens.board.remarks import remark_at
from pig.screens.board.scene import Scene
from pig.text.messages import _, sentences
from pig.text.words import either, listing, names_of, standing


def headline(scene: Scene) -> str:
    if scene.seat is None:
        return _("Roll to see who starts")
    name, ended = names_of(scene.state.setup)[scene.seat], scene.state.turn_end
    if scene.state.contenders:  # with real dice, they roll one after another
        return _("Who starts? {name} rolls", name=name)
    if scene.kind == "bust":
        return _("Oh no, {name}!", name=name)
    if scene.kind == "bank" and ended:
        return _("{points} for {name}!", name=name, points=ended.points)
    if scene.sending == "to send" and scene.kind == "won":
        return _("You win! Now send it to {name}", name=names_of(scene.state.setup)[1 - scene.seat])
    if scene.sending == "to send":
        return _("Now send it to {name}", name=name)
    if scene.sending and scene.kind != "won":
        return _("Waiting for {name}", name=name)
    return _("{name} wins!", name=name) if scene.kind == "won" else _("{name}’s turn", name=name)


def message(scene: Scene) -> str:
    """Say, below the dice, whatever the picture does not."""
    state, event = scene.state, scene.state.last
    if scene.undone:
        return _taken_back(scene.undone, scene)
    if scene.kind == "entering":
        return _("Now tap the second die, in the lower row.")
    if event and event.kind == "roll-off" and not scene.entered:
        return roll_off_result(state)
    if state.contenders and scene.seat is not None:
        return _("Everyone rolls one die, and taps what it shows. The highest starts.")
    if state.contenders:
        return _("Everyone rolls one die. The highest starts.")
    if event is None and state.setup.real_dice and not state.computer_to_move:
        return _("Roll your own dice, and tap what they show.")
    if event is None or event.kind in ("bust", "wipe"):
        return happened(state)
    return _(event.why, points=event.points) if event.why else ""


def _taken_back(before: SavedGame, scene: Scene) -> str:
    """Say what Undo took back: a waiting die, or the first of the moves that went."""
    state = scene.state
    if len(before.moves) == state.moves:
        return _("Took back the {face}.", face=before.entered[-1])
    if state.contenders:
        return _("Took back the roll-off.")
    name, move = names_of(state.setup)[state.mover], before.moves[state.moves]
    if move == HOLD:
        return _("Took back {name}’s hold of {points}.", name=name, points=state.turn_total)
    return _("Took back {name}’s {faces}.", name=name, faces=listing(move))


def hint(state: State) -> str:
    """Explain a new player's first choice."""
    faces, points = state.setup.rules.losing_faces, state.turn_total
    if len(faces) not in (1, 2):
        danger = _("A bad roll loses this turn’s points.")
    else:
        danger = _("Roll a {face}, and you lose this turn’s points.", face=either(faces))
    choice = _("Roll again, or hold to bank {points}.", points=points)
    return sentences(choice, danger)


def announcement(scene: Scene) -> str:
    """Tell one change of position to those who cannot see it. A computer's turn is told once."""
    state = scene.state
    if scene.kind == "entering" and not scene.undone:
        return sentences(_("The first die shows {face}.", face=scene.entered[0]), message(scene))
    latest = message(scene) if scene.undone else "" if scene.entered else happened(state)
    if state.turn_total and state.computer_to_move:
        return ""
    if state.turn_total:
        total = _("Turn total {total}.", total=state.turn_total)
        return sentences(latest, total, "" if state.can_roll else _("Hold to win!"))
    return sentences(latest, _remark(state), _what_follows(scene))


def _remark(state: State) -> str:
    seat, line = remark_at(state)
    name = names_of(state.setup)[seat]
    return _("{name} says: {line}", name=name, line=_(line)) if line else ""


def _what_follows(scene: Scene) -> str:
    state = scene.state
    seat = scene.seat if state.contenders else state.mover
    if seat is None:
        return _("Roll to see who starts.")
    name = names_of(state.setup)[seat]
    if state.over:
        return _("{name} wins.", name=name)
    turn = _("{name}’s turn.", name=name)
    if state.contenders or state.computer_to_move or not any(state.scores):
        return turn
    return sentences(_("The scores are {standing}.", standing=standing(state)), turn)
