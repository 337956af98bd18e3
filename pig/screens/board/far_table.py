"""A game with someone far away: the table plays only this device's turns, and replays theirs."""

from functools import lru_cache, partial
from itertools import pairwise
from typing import Literal

from pig.app.dialogs import Confirm
from pig.app.in_play import Ticket
from pig.app.playback import TIMES
from pig.app.session import Session
from pig.app.table import Command, Table
from pig.game.setup import Setup
from pig.game.turns import replay
from pig.records.far_games import STORED_ADDRESS, rematch_id
from pig.records.game_link import turn_at, turn_link
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES, SavedGame, Summary
from pig.screens.board.contradiction import which_game

_LONGEST_REPLAY = 12  # moves
_turn_link = lru_cache(maxsize=1)(turn_link)  # many redraws show one position
Note = Literal["old link", "already finished", "own link"]


class FarTable(Table):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._game_id = ""
        self._visiting: SavedGame | None = None  # from a link, and not stored until it has a player
        self._note: tuple[Ticket | None, Note | None] = None, None
        super().__init__(
            session.games,
            scheduler=session.scheduler,
            dice=session.dice,
            has_motion=session.has_motion,
        )

    @property
    def asks_who(self) -> bool:
        """Whether the replay is over, and this device has yet to say which player it is."""
        return self.game is not None and self.game.seat is None and not self.is_behind

    @property
    def note(self) -> Note | None:
        """What to say about the link that was opened, until the next move."""
        ticket, note = self._note
        return note if ticket == self.ticket else None

    @property
    def is_my_turn(self) -> bool:
        game, state = self.game, self.on_show
        return game is not None and state is not None and state.actors == (game.seat,)

    @property
    def can_skip(self) -> bool:
        return self.is_behind and not self.is_my_turn

    @property
    def has_turn_to_send(self) -> bool:
        """Whether the position on show is one for the other player, sent yet or not."""
        return self.game is not None and self.game.is_to_send and not self.is_behind

    @property
    def address(self) -> str | None:
        """The link to this position, or None if the game has grown too long for one."""
        return _turn_link(self.game) if self.game else None

    @property
    def bookmark(self) -> str | None:
        """What the address bar should hold, or None to leave it as it is."""
        if self.game is None:
            return None
        if self.game.seat is not None and not self._store.storage.error:
            return STORED_ADDRESS + self.game.id
        return self.address  # which is all that a reload has

    @property
    def has_rematch(self) -> bool:
        return self._store.find(GAMES, rematch_id(self._game_id)) is not None

    @property
    def may_ask_for_rematch(self) -> bool:
        """Only the loser may, who has seen the ending and so cannot lose it for the other."""
        game = self.game
        has_lost = game is not None and game.state.over and game.seat == 1 - game.state.mover
        return has_lost and not self.has_rematch

    @property
    def person_is_choosing(self) -> bool:
        return self.is_my_turn and super().person_is_choosing

    def allows(self, command: Command) -> bool:
        return self.is_my_turn and super().allows(command)

    def open_stored(self, game_id: str) -> None:
        self._game_id, self._visiting = game_id, None
        self.catch_up()

    def open_link(self, code: str) -> None:
        """Show the game in a link. Raises `SaveError` if it, or the one here, cannot be read."""
        linked = turn_at(code)
        self._game_id, ours = linked.id, self._games.load(linked.id)
        if ours is None or ours.seat is None:
            self._receive(linked, kept=ours)
        elif ours.leads_to(linked) and ours.moves != linked.moves:
            self._go_on_with(linked, ours)
            self._replay_their_turn()
        elif linked.leads_to(ours):
            self.open_stored(self._session.far_games.latest_rematch(ours.id))
            is_old = self._game_id != ours.id or len(linked.moves) < _turn_began(ours)
            self._note = self.ticket, "old link" if is_old else None
        else:
            self._settle(linked, ours)

    def take_seat(self, seat: int) -> None:
        """Say which player this device is, and store the game."""
        self.catch_up()
        if self.game:
            self.offer_hint()
            self.playback.stop()
            self._write(self._games.dated(self.game)._replace(seat=seat, sent=False))
            self.catch_up()
            self._note = self.ticket, "own link" if self.has_turn_to_send else None

    def change_seat(self) -> None:
        if self.game and self.game.seat is not None:
            self.take_seat(1 - self.game.seat)

    def note_sent(self, address: str | None, sent: bool = True) -> None:
        """Store whether a link has gone, if it is still the link to this position."""
        self.catch_up()
        if self.game and self.has_turn_to_send and address == self.address:
            self._write(self.game._replace(sent=sent))
            self.catch_up()

    def rematch(self, ticket: Ticket | None, setup: Setup | None = None) -> None:
        """Begin the rematch, in which the loser rolls first, or go to it if it exists."""
        self.catch_up()
        if not self.game or ticket != self.ticket or self.in_progress:
            return
        if self.may_ask_for_rematch:
            new = _loser_first(setup or self.game.state.setup, self.game.state.mover)
            self._session.far_games.begin(new, rematch_id(self._game_id))
        if self.has_rematch:
            self.open_stored(rematch_id(self._game_id))

    def _receive(self, linked: SavedGame, kept: SavedGame | None) -> None:
        """Show a game in which this device has no player yet. Its review may have been kept."""
        if kept and not (kept.state.over and linked.leads_to(kept)):
            raise SaveError.because("misfiled")
        game = kept or linked
        if earlier := self._session.far_games.followed_by(game.id):
            self.offer_hint()
            self._write(earlier._replace(sent=True))  # its ending has plainly arrived
            self._write(self._games.dated(game).with_players_of(_as_rematch(earlier)))
        else:
            self._visiting = game
        self.catch_up()
        self._replay_their_turn()

    def _go_on_with(self, linked: SavedGame, ours: SavedGame) -> None:
        self._session.far_games.go_on_with(linked, ours)
        self.catch_up()

    def _settle(self, linked: SavedGame, ours: SavedGame) -> None:
        """Deal with a link that contradicts the moves here. A finished game always stays."""
        self.catch_up()

        def send_ours_again() -> None:
            self.note_sent(self.address, sent=False)

        if ours.state.over:
            send_ours_again()
            self._note = self.ticket, "already finished"
        else:
            take_theirs = partial(self._go_on_with, linked, ours)
            question, ticket = which_game(ours, linked.with_players_of(ours)), self.ticket
            self._session.show(
                Confirm(question, take_theirs, send_ours_again, lambda: self.ticket == ticket)
            )

    def _replay_their_turn(self) -> None:
        """Queue the sender's last turn, if the link is for this device's player."""
        game = self.game
        if game is None or game.state.turn_total:
            return
        state = game.state
        if state.last and state.last.seats != (game.seat,):
            moves = min(len(state.rolls) + (state.last.kind == "hold"), _LONGEST_REPLAY)
            positions = list(replay(state.setup, game.moves))
            for before, after in pairwise(positions[-moves - 1 :]):
                self.playback.add(before, after, TIMES["replay"], thinks=True)

    def _run_of(self, game: SavedGame) -> list[Summary]:
        """Count every game between the two, since one may last for days."""
        return self._games.history().games

    def _stored(self) -> tuple[str, str | None]:
        text = self._store.storage.get(GAMES.prefix + self._game_id)
        return self._game_id, "" if text is None and self._visiting else text

    def _load(self, game_id: str) -> SavedGame | None:
        game = super()._load(game_id)
        if game and game.seat is not None:
            self._visiting = None  # another tab may have begun to play it
            return game
        return self._visiting

    def _after(self, game: SavedGame, command: Command) -> SavedGame:
        return super()._after(game, command)._replace(sent=False)

    def _write(self, game: SavedGame) -> None:
        self._session.far_games.save(game)


def _turn_began(game: SavedGame) -> int:
    """Count the moves before the turn that is under way."""
    return len(game.moves) - (len(game.state.rolls) if game.state.turn_total else 0)


def _loser_first(setup: Setup, winner: int) -> Setup:
    order = 1 if winner == 1 else -1
    return setup._replace(
        names=setup.names[::order],
        characters=setup.characters[::order],
        head_starts=setup.head_starts[::order],
    )


def _as_rematch(game: SavedGame) -> SavedGame:
    """Seat a finished game's players as its rematch does."""
    setup = _loser_first(game.state.setup, winner=game.state.mover)
    has_won = game.seat == game.state.winner
    return game._replace(state=game.state._replace(setup=setup), seat=1 if has_won else 0)
