"""Games with someone far away. They are stored as any game is, but never put on the table."""

from contextlib import suppress
from typing import Literal

from pig.game.setup import Setup
from pig.records.inventory import FAR_GAMES
from pig.records.json_text import compact, parsed_or_none
from pig.records.kind import new_id
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES, SavedGame, suits_far_play
from pig.records.stored_games import StoredGames

LIST_ADDRESS = "#play/far"
STORED_ADDRESS = "#play/far/"  # and a game's id


class FarGames:
    def __init__(self, games: StoredGames) -> None:
        self._games = games
        self._store = games.store
        self._listed: list[SavedGame] = []
        self._is_stale = True
        games.storage.listen(self._note_change)

    def unfinished(self) -> list[SavedGame]:
        """The one that was last played comes first."""
        if self._is_stale:
            found = []
            for game_id in self._ids():
                with suppress(SaveError):  # the leaderboard offers it as a download
                    found.append(self._games.load(game_id))
            games = [game for game in found if game and not game.state.over]
            self._listed, self._is_stale = sorted(games, key=lambda game: -game.time), False
        return self._listed

    def begin(self, setup: Setup, seat: int) -> SavedGame:
        game = self._games.new_game(setup)._replace(seat=seat)
        self.save(game)
        return game

    def save(self, game: SavedGame) -> None:
        self._games.save(game)
        self._list(game.id, not game.state.over)

    def list_with(self, game_ids: list[str]) -> dict[str, str]:
        """Return what to store so that these games are listed, for as long as they are open."""
        ids = dict.fromkeys((*self._ids(), *game_ids))
        return {FAR_GAMES: compact(list(ids))} if game_ids else {}

    def delete(self, game_id: str) -> None:
        self._store.delete(GAMES, game_id)
        self._list(game_id, False)

    def receive(self, sent: SavedGame, is_own: bool) -> Literal["new", "known", "contradicts"]:
        """Store what a link adds to the game here. Raises `SaveError` if that cannot be read."""
        ours = self._games.load(sent.id)
        if ours and ours.seat is None:  # only one that came here finished, as a shared game
            if not (ours.state.over and suits_far_play(ours.state.setup) and sent.leads_to(ours)):
                raise SaveError.because("misfiled")
            self.save(ours._replace(seat=_addressee(sent)))
        if ours and sent.leads_to(ours):
            return "known"
        if ours and not ours.leads_to(sent):
            return "contradicts"
        self.go_on_with(sent, is_own)
        return "new"

    def go_on_with(self, sent: SavedGame, is_own: bool = False) -> None:
        """Take a link's moves in place of any that are here. `is_own` if this player sent it."""
        ours = self._games.load(sent.id)
        if ours is None or not ours.leads_to(sent):
            for part in GAMES.parts:
                self._store.delete(part, sent.id)
        is_a_guess = ours is None or ours.watching
        guess = 1 - _addressee(sent) if is_own else _addressee(sent)
        self.save(
            sent._replace(
                time=self._store.time(after=ours.time if ours else -1),
                order=ours.order if ours else self._games.next_order(),
                revision=new_id(),
                seat=ours.seat if ours and not is_a_guess else guess,
                watching=is_a_guess,
            )
        )

    def _note_change(self, key: str | None) -> None:
        """A move in the family's game must not have every one of these read again."""
        ours = (GAMES.prefix + game.id for game in self._listed)
        self._is_stale = self._is_stale or key in (None, FAR_GAMES, *ours)

    def _ids(self) -> list[str]:
        ids = parsed_or_none(self._store.storage.get(FAR_GAMES))
        return list(map(str, ids)) if type(ids) is list else []

    def _list(self, game_id: str, is_listed: bool) -> None:
        ids = self._ids()
        if (game_id in ids) != is_listed:
            ids = [*ids, game_id] if is_listed else [other for other in ids if other != game_id]
            self._store.storage.put(FAR_GAMES, compact(ids) if ids else None)


def _addressee(sent: SavedGame) -> int:
    """Who is to move, or else who lost: the winner made the last move, and so sent it."""
    return 1 - sent.state.mover if sent.state.over else sent.state.mover
