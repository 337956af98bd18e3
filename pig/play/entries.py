"""Real dice: entering them one at a time, and taking entries back."""

from collections import deque

from pig.game.characters import HUMAN
from pig.game.dice import Dice
from pig.game.turns import Move, State, replay
from pig.records.save_format import SavedGame


def throw_from(state: State, entered: Move, dice: Dice) -> Move:
    """The throw that these dice make. In a roll-off, computers add their own."""
    if not state.contenders:
        return entered
    theirs = iter(entered)
    return tuple(next(theirs) if s in state.thrown_by_people else dice(1)[0] for s in state.actors)


def can_undo(game: SavedGame) -> bool:
    """A computer's move is never taken back, so none of its dice is ever thrown anew."""
    setup, last = game.state.setup, game.state.last
    by_people = last is not None and all(setup.types[seat] == HUMAN for seat in last.seats)
    return setup.real_dice and (bool(game.entered) or by_people)


def undone(game: SavedGame) -> SavedGame:
    """Without the die that is waiting, or else without the last move."""
    if game.entered:
        return game._replace(entered=game.entered[:-1])
    moves = game.moves[:-1]
    (state,) = deque(replay(game.state.setup, moves), maxlen=1)
    return game._replace(state=state, moves=moves, accuracy=())
