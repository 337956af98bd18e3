"""The question to ask when a link's moves are not those of the game on this device."""

from pig.app.dialogs import Question
from pig.game.turns import HOLD, replay
from pig.records.save_format import SavedGame
from pig.text.messages import _, sentences
from pig.text.numbers import whole
from pig.text.words import listing, names_of, standing

_MOST_SHOWN = 12  # moves


def which_game(ours: SavedGame, linked: SavedGame) -> Question:
    pairs = enumerate(zip(ours.moves, linked.moves, strict=False))
    first = next((number for number, (here, there) in pairs if here != there), 0)
    before = list(replay(ours.state.setup, ours.moves[:first]))[-1]
    detail = sentences(
        _("{name}’s turn was played twice.", name=names_of(before.setup)[before.mover]),
        _("Here it went {moves}, and the scores are now {standing}.", **_told(ours, first)),
        _("In the link it went {moves}, and they are now {standing}.", **_told(linked, first)),
        _("If you choose the link’s game, all that was played here since then is lost."),
    )
    title = _("This link does not match the game here")
    return Question(title, detail, yes=_("The link’s game"), no=_("The game here"))


def _told(game: SavedGame, first: int) -> dict[str, str]:
    """Describe the moves from this one to the end of its turn, and the scores now."""
    shown = []
    for state in list(replay(game.state.setup, game.moves))[first + 1 :][:_MOST_SHOWN]:
        move = game.moves[state.moves - 1]
        shown.append(_("Hold") if move == HOLD else "+".join(map(whole, move)))
        if not state.turn_total:
            break
    return {"moves": listing(shown, narrow=True) or "–", "standing": standing(game.state)}
