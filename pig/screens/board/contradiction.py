"""The question to ask when a link's moves are not those of the game on this device."""

from pig.app.dialogs import Dialog, question
from pig.app.drawing import Drawing
from pig.app.table import Table
from pig.app.timers import Action
from pig.game.turns import HOLD, replay
from pig.records.save_format import SavedGame
from pig.text.messages import _, sentences
from pig.text.numbers import whole
from pig.text.words import listing, standing

_MOST_SHOWN = 12  # moves


class Contradiction(Dialog):
    def __init__(self, table: Table, linked: SavedGame, take_link: Action, stay: Action) -> None:
        self._table, self._ticket, self._linked = table, table.ticket, linked
        self._take_link, self._stay = take_link, stay

    def applies(self) -> bool:
        return self._table.ticket == self._ticket

    def draw(self) -> Drawing:
        ours, theirs = self._table.game, self._linked
        assert ours
        detail = sentences(
            _("A turn was played twice, perhaps on two devices."),
            _("Here: {game}.", game=_told(ours, against=theirs)),
            _("In the link: {game}.", game=_told(theirs, against=ours)),
            _("Which should go on?"),
        )
        title = _("This link does not match the game here")
        return question(title, detail, yes=_("The link’s game"), no=_("The game here"))

    def agree(self) -> None:
        self._take_link()

    def decline(self) -> None:
        self._stay()


def _told(game: SavedGame, against: SavedGame) -> str:
    """List the moves from the first that differs to the end of that turn, and the scores now."""
    pairs = enumerate(zip(game.moves, against.moves, strict=False))
    first = next((number for number, (ours, theirs) in pairs if ours != theirs), 0)
    shown = []
    for state in list(replay(game.state.setup, game.moves))[first + 1 :][:_MOST_SHOWN]:
        move = game.moves[state.moves - 1]
        shown.append(_("Hold") if move == HOLD else "+".join(map(whole, move)))
        if not state.turn_total:
            break
    return f"{listing(shown, narrow=True)} ({standing(game.state)})".strip()
