"""A game with someone far away: the table plays only this device's turns, and replays theirs."""

from functools import lru_cache

from pig.app.dialogs import Dialog, question
from pig.app.drawing import Drawing
from pig.app.in_play import Ticket
from pig.app.session import Session
from pig.app.table import Command, Table
from pig.app.timers import Timer
from pig.game.setup import Setup
from pig.game.turns import replay
from pig.records.game_link import turn_at, turn_link
from pig.records.save_format import GAMES, SavedGame, Summary
from pig.text.messages import _
from pig.text.words import standing

_REPLAY_MS = 800
_LONGEST_REPLAY = 12  # moves
_SENT_BY_ME = "/sent"
_turn_link = lru_cache(maxsize=1)(turn_link)  # many redraws show one position


class FarTable(Table):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._game_id = ""
        self._replayed: int | None = None  # how many moves are on show, during a replay
        self._is_replaying = False  # during the step to the replay's next move
        self._replay = Timer(session.scheduler)
        super().__init__(
            session.games,
            scheduler=session.scheduler,
            dice=session.dice,
            has_motion=session.has_motion,
        )

    @property
    def is_my_turn(self) -> bool:
        game = self.on_show
        return game is not None and self._replayed is None and game.state.actors == (game.seat,)

    @property
    def has_turn_to_send(self) -> bool:
        game = self.game
        if game is None or self._replayed is not None or self.is_throwing or self.is_my_turn:
            return False
        return not game.state.over or game.state.winner == game.seat

    @property
    def address(self) -> str | None:
        """Of the position on show. None if the game has grown too long for a link."""
        return _turn_link(self.game) if self.game else None

    @property
    def bookmark(self) -> str | None:
        """For the address bar. Where nothing can be saved, that is all that a reload has."""
        if not self._store.storage.error:
            return self.address if self.has_turn_to_send else None
        if self.address is None or self._replayed is not None:
            return None
        return self.address + _SENT_BY_ME if self.has_turn_to_send else self.address

    @property
    def person_is_choosing(self) -> bool:
        return self.is_my_turn and super().person_is_choosing

    def allows(self, command: Command) -> bool:
        return self.is_my_turn and super().allows(command)

    def open_stored(self, game_id: str) -> None:
        self._game_id = game_id
        self.catch_up()

    def open_link(self, code: str, is_own: bool) -> None:
        """Show the game in a link. Raises `SaveError` if it, or the one here, cannot be read."""
        sent = turn_at(code)
        self.offer_hint()
        self._game_id, outcome = sent.id, self._session.far_games.receive(sent, is_own)
        if outcome == "new":
            self._begin_replay(sent)
        self.catch_up()
        if outcome == "contradicts":
            self._session.show(Contradiction(self, sent))

    def go_on_with(self, sent: SavedGame) -> None:
        self._session.far_games.go_on_with(sent)
        self.catch_up()

    def rematch(self, ticket: Ticket | None, setup: Setup | None = None) -> None:
        """The other player starts, so there is a link to send at once."""
        self.catch_up()
        if self.game and ticket == self.ticket and not (self.in_progress or self.paused):
            old, order = self.game.state.setup, -1 if self.game.seat == 0 else 1
            new = old._replace(
                names=old.names[::order],
                characters=old.characters[::order],
                head_starts=old.head_starts[::order],
            )
            self._game_id = self._session.far_games.begin(new, seat=1).id
            self.catch_up()

    def stop_replay(self) -> None:
        self._replay.cancel()
        self._replayed = None

    def _begin_replay(self, sent: SavedGame) -> None:
        """The sender's last turn, if the link is for this device's player."""
        stored, state = self._games.load(sent.id), sent.state
        if stored and state.last and state.last.seats != (stored.seat,) and not state.turn_total:
            length = len(state.throws) + (state.last.kind == "hold")
            self._replayed = state.moves - min(length, _LONGEST_REPLAY)
            self._replay.start(_REPLAY_MS, self._replay_next)

    def _replay_next(self) -> None:
        stored = self._store.find(GAMES, self._game_id)
        if stored and self._replayed is not None and self._replayed + 1 < len(stored.moves):
            self._replayed += 1
            self._replay.start(_REPLAY_MS, self._replay_next)
        else:
            self.stop_replay()
        self._is_replaying = True
        self.catch_up()
        self._is_replaying = False

    @property
    def _is_seen_live(self) -> bool:
        return self._is_replaying or super()._is_seen_live

    def _run_of(self, game: SavedGame) -> list[Summary]:
        """Count every game between the two, since one may last for days."""
        return self._games.history().games

    def _stored(self) -> tuple[str, str | None]:
        return self._game_id, self._store.storage.get(GAMES.prefix + self._game_id)

    def _load(self, game_id: str) -> SavedGame | None:
        game = super()._load(game_id)
        if game is None or game.seat is None:
            return None
        if self._replayed is None:
            return game
        moves = game.moves[: self._replayed]
        *_earlier, state = replay(game.state.setup, moves)
        return game._replace(state=state, moves=moves, revision=f"replay-{len(moves)}")

    def _after(self, game: SavedGame, command: Command) -> SavedGame:
        return super()._after(game, command)._replace(watching=False)

    def _write(self, game: SavedGame) -> None:
        self._session.far_games.save(game)


class Contradiction(Dialog):
    def __init__(self, table: FarTable, sent: SavedGame) -> None:
        self._table = table
        self._ticket = table.ticket
        self._sent = sent

    def applies(self) -> bool:
        return self._table.ticket == self._ticket

    def draw(self) -> Drawing:
        assert self._table.game
        detail = _(
            "A turn was played twice, perhaps on two devices. Here it is {here}. "
            "In the link it is {there}. Which should go on?",
            here=standing(self._table.game.state),
            there=standing(self._sent.state),
        )
        title = _("This link does not match the game here")
        return question(title, detail, yes=_("The link’s game"), no=_("The game here"))

    def agree(self) -> None:
        self._table.go_on_with(self._sent)
