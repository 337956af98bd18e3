"""The leaderboard's dialogs: renaming, merging and deleting."""

from pig.app.dialogs import Confirm, Dialog, Question
from pig.app.drawing import Drawing
from pig.common.typed import typed_alike
from pig.game.setup import SetupError, check_name
from pig.records.players import Player
from pig.records.save_format import GAMES
from pig.screens.leaderboard.reports import things_in
from pig.screens.leaderboard.standings import named, who_beat_whom
from pig.screens.leaderboard.state import Leaderboard
from pig.text.messages import _, explain, sentences
from pig.text.words import listing, shown_name, stored_name


class RenamePlayer(Dialog):
    element = "#rename-dialog"

    def __init__(self, board: Leaderboard, player: Player) -> None:
        self.typed = ""
        self.error: SetupError | None = None
        self._board = board
        self._player = player

    def applies(self) -> bool:
        return _today(self._board, self._player) is not None

    def draw(self) -> Drawing:
        return {
            "#rename-title": {"text": _("Rename {name}", name=named(self._player))},
            "#rename-error": {"text": explain(self.error) if self.error else ""},
        }

    def agree(self) -> None:
        """Rename the player, or show what is wrong, or ask about merging two players."""
        board, player = self._board, _today(self._board, self._player)
        assert player
        try:
            name = stored_name(check_name(self.typed), player.type)
            if _has_met(player, name):
                raise SetupError.because("have-met", name=name)
        except SetupError as error:
            self.error = error
            board.session.show(self)
            return
        if namesake := board.namesake(player, name):
            board.session.show(_merge(board, player, namesake))
        elif name != shown_name(player.name, player.type):
            board.rename(player, name)


def _merge(board: Leaderboard, player: Player, namesake: Player) -> Confirm:
    def can_merge() -> bool:
        first, second = _today(board, player), _today(board, namesake)
        return bool(first and second and first is not second and not _has_met(first, second.name))

    old, new = named(player), named(namesake)
    detail = _(
        "There is already a player called {new}. This merges the two, so that all of "
        "{old}’s games count as {new}’s. It cannot be undone.",
        old=old,
        new=new,
    )
    return Confirm(
        Question(_("Merge {old} with {new}?", old=old, new=new), detail, _("Merge players")),
        on_yes=lambda: board.rename(_today(board, player) or player, namesake.name),
        applies=can_merge,
    )


def delete_game(board: Leaderboard, game_id: str) -> Confirm:
    """Ask whether to delete a finished game. The question goes if its ending is undone."""
    games = board.session.games

    def ended_at() -> set[int]:
        return {game.time for game in games.summaries([game_id])}

    ending = ended_at()
    story = "".join(who_beat_whom(game).text for game in games.summaries([game_id]))
    detail = _("{game}. This cannot be undone.", game=story)
    return Confirm(
        Question(_("Delete this game?"), detail, yes=_("Delete game")),
        on_yes=lambda: games.store.delete(GAMES, game_id),
        applies=lambda: ending & ended_at(),
    )


def delete_everything(board: Leaderboard, again: bool = False) -> Confirm:
    """List all that will go. If that has changed by the time of Yes, ask again."""
    records = board.records
    keys, contents = records.own_keys(), records.contents()

    def delete() -> None:
        if (records.own_keys(), records.contents()) == (keys, contents):
            board.session.storage.clear()
        else:
            board.session.show(delete_everything(board, again=True))

    things = listing(things_in(contents))
    loss = _("This deletes {things}, for good.", things=things)
    detail = sentences(
        _("Something has changed, so please look again.") if again else "",
        loss if things else _("There is nothing to delete."),
    )
    return Confirm(Question(_("Delete everything?"), detail, yes=_("Delete everything")), delete)


def _today(board: Leaderboard, player: Player) -> Player | None:
    """Find a player in the latest records. Another tab may have renamed or deleted them."""
    return board.find(player.name, player.type)


def _has_met(player: Player, name: str) -> bool:
    return any(
        typed_alike(name, other.name)
        or typed_alike(shown_name(name, player.type), shown_name(other.name, other.type))
        for other in player.opponents
    )
