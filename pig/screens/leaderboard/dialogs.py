"""The leaderboard's dialogs: renaming, merging and deleting."""

from pig.app.dialogs import Dialog, question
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
        """A name that cannot be used opens it again, and another player's asks about merging."""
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
            board.session.show(MergePlayers(board, player, namesake))
        elif name != shown_name(player.name, player.type):
            board.rename(player, name)


class MergePlayers(Dialog):
    def __init__(self, board: Leaderboard, player: Player, namesake: Player) -> None:
        self._board = board
        self._player = player
        self._namesake = namesake

    def applies(self) -> bool:
        player, namesake = _today(self._board, self._player), _today(self._board, self._namesake)
        if player is None or namesake is None:
            return False
        return player is not namesake and not _has_met(player, namesake.name)

    def draw(self) -> Drawing:
        old, new = named(self._player), named(self._namesake)
        detail = _(
            "There is already a player called {new}. This merges the two, so that all of "
            "{old}’s games count as {new}’s. It cannot be undone.",
            old=old,
            new=new,
        )
        return question(_("Merge {old} with {new}?", old=old, new=new), detail, _("Merge players"))

    def agree(self) -> None:
        player = _today(self._board, self._player)
        assert player
        self._board.rename(player, self._namesake.name)


class DeleteGame(Dialog):
    def __init__(self, board: Leaderboard, game_id: str) -> None:
        self._games = board.session.games
        self._game_id = game_id
        self._ending = [game.time for game in self._games.summaries([game_id])]

    def applies(self) -> bool:
        """Not once it is gone, or its ending has been undone."""
        return any(game.time in self._ending for game in self._games.summaries([self._game_id]))

    def draw(self) -> Drawing:
        story = "".join(who_beat_whom(game).text for game in self._games.summaries([self._game_id]))
        detail = _("{game}. This cannot be undone.", game=story)
        return question(_("Delete this game?"), detail, yes=_("Delete game"))

    def agree(self) -> None:
        self._games.store.delete(GAMES, self._game_id)


class DeleteEverything(Dialog):
    """Lists all that will go. If that has changed by the time of Yes, it asks again."""

    def __init__(self, board: Leaderboard, again: bool = False) -> None:
        self._board = board
        self._again = again
        self._keys, self._contents = board.records.own_keys(), board.records.contents()

    def applies(self) -> bool:
        return True

    def draw(self) -> Drawing:
        things = listing(things_in(self._contents))
        detail = sentences(
            _("Something has changed, so please look again.") if self._again else "",
            _("This deletes {things}, for good.", things=things)
            if things
            else _("There is nothing to delete."),
        )
        return question(_("Delete everything?"), detail, yes=_("Delete everything"))

    def agree(self) -> None:
        now = DeleteEverything(self._board, again=True)
        if (now._keys, now._contents) == (self._keys, self._contents):
            self._board.records.delete_everything()
        else:
            self._board.session.show(now)


def _today(board: Leaderboard, player: Player) -> Player | None:
    """The same player in the latest records. Another tab may have renamed or deleted them."""
    return board.find(player.name, player.type)


def _has_met(player: Player, name: str) -> bool:
    return any(
        typed_alike(name, other.name)
        or typed_alike(shown_name(name, player.type), shown_name(other.name, other.type))
        for other in player.opponents
    )
