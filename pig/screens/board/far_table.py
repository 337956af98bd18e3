"""A game with someone far away: the table plays only this device's turns, and replays theirs."""

from functools import lru_cache
from itertools import pairwise

from pig.app.dialogs import Dialog, question
from pig.app.drawing import Drawing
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
from pig.text.messages import _
from pig.text.words import standing

_LONGEST_REPLAY = 12  # moves
_SENT_BY_ME = "/sent"
_turn_link = lru_cache(maxsize=1)(turn_link)  # many redraws show one position


class FarTable(Table):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._game_id = ""
        self._visiting: SavedGame | None = None  # from a link, and not stored until someone plays
        super().__init__(
            session.games,
            scheduler=session.scheduler,
            dice=session.dice,
            has_motion=session.has_motion,
        )

    @property
    def is_stored(self) -> bool:
        return self._store.storage.get(GAMES.prefix + self._game_id) is not None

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
        if self.is_stored and not self._store.storage.error:
            return STORED_ADDRESS + self.game.id
        # Nothing is saved, so the address is all that a reload has.
        return self.address and self.address + (_SENT_BY_ME if self.game.is_to_send else "")

    @property
    def has_rematch(self) -> bool:
        return self._store.find(GAMES, rematch_id(self._game_id)) is not None

    @property
    def may_ask_for_rematch(self) -> bool:
        """Only the loser may, who has seen the ending and so cannot lose it for the other."""
        game = self.game
        return bool(game and game.state.over and not game.is_to_send and not self.has_rematch)

    @property
    def person_is_choosing(self) -> bool:
        return self.is_my_turn and super().person_is_choosing

    def allows(self, command: Command) -> bool:
        return self.is_my_turn and super().allows(command)

    def open_stored(self, game_id: str) -> None:
        self._game_id, self._visiting = game_id, None
        self.catch_up()

    def open_link(self, code: str, is_own: bool) -> None:
        """Show the game in a link. Raises `SaveError` if it, or the one here, cannot be read."""
        linked = turn_at(code)
        self._game_id, ours = linked.id, self._games.load(linked.id)
        is_news = True
        if ours is None or ours.seat is None:
            if ours and not (ours.state.over and linked.leads_to(ours)):  # as a kept review is
                raise SaveError.because("misfiled")
            self._visiting = _for_its_reader(ours or linked, is_own)
        elif ours.leads_to(linked) and ours.moves != linked.moves:
            self._session.far_games.go_on_with(linked, ours)
        else:
            is_news = False
        self.catch_up()
        if is_news:
            self._replay_their_turn()
        if ours and not (ours.leads_to(linked) or linked.leads_to(ours)):
            self._session.show(Contradiction(self, linked.with_players_of(ours)))

    def go_on_with(self, linked: SavedGame) -> None:
        if self.game:
            self._session.far_games.go_on_with(linked, self.game)
            self.catch_up()

    def keep(self) -> None:
        """Store a game that so far is only in its link."""
        self.catch_up()
        if self.game and not self.is_stored:
            self.offer_hint()
            time, order = self._store.time(), self._games.next_order()
            self._session.far_games.save(self.game._replace(time=time, order=order))
            self._visiting = None
            self.catch_up()

    def change_seat(self) -> None:
        self.playback.stop()
        self.catch_up()
        if self.game and self.game.seat is not None:
            self._change(self.game._replace(seat=1 - self.game.seat, sent=False))

    def note_sent(self, address: str | None, sent: bool = True) -> None:
        """Store whether a link has gone, if it is still the link to this position."""
        self.catch_up()
        if self.game and self.has_turn_to_send and address == self.address:
            self._change(self.game._replace(sent=sent))

    def submit(self, command: Command, ticket: Ticket | None) -> bool:
        if self._visiting and ticket == self.ticket and self.accepts(command):
            self.keep()
        return super().submit(command, ticket)

    def rematch(self, ticket: Ticket | None, setup: Setup | None = None) -> None:
        """Begin the rematch, in which the loser throws first, or go to it if it exists."""
        self.catch_up()
        if not self.game or ticket != self.ticket or self.in_progress:
            return
        if self.may_ask_for_rematch:
            old, order = setup or self.game.state.setup, 1 if self.game.seat == 0 else -1
            new = old._replace(
                names=old.names[::order],
                characters=old.characters[::order],
                head_starts=old.head_starts[::order],
            )
            self.keep()
            self._session.far_games.begin(new, rematch_id(self._game_id))
        if self.has_rematch:
            self.open_stored(rematch_id(self._game_id))

    def _change(self, game: SavedGame) -> None:
        """Take up a change that is no move, and so is no reason to store a visitor's game."""
        if self._visiting:
            self._visiting = game
        else:
            self._write(game)
        self.catch_up()

    def _replay_their_turn(self) -> None:
        """Queue the sender's last turn, if the link is for this device's player."""
        game = self.game
        if game is None or game.state.turn_total:
            return
        state = game.state
        if state.last and state.last.seats != (game.seat,):
            moves = min(len(state.throws) + (state.last.kind == "hold"), _LONGEST_REPLAY)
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


def _for_its_reader(game: SavedGame, is_own: bool) -> SavedGame:
    """Seat a link's reader: as the player to move, or at an ending, as the loser."""
    addressee = 1 - game.state.mover if game.state.over else game.state.mover
    return game._replace(seat=1 - addressee if is_own else addressee)


class Contradiction(Dialog):
    def __init__(self, table: FarTable, linked: SavedGame) -> None:
        self._table = table
        self._ticket = table.ticket
        self._linked = linked

    def applies(self) -> bool:
        return self._table.ticket == self._ticket

    def draw(self) -> Drawing:
        assert self._table.game
        detail = _(
            "A turn was played twice, perhaps on two devices. Here it is {here}. "
            "In the link it is {there}. Which should go on?",
            here=standing(self._table.game.state),
            there=standing(self._linked.state),
        )
        title = _("This link does not match the game here")
        return question(title, detail, yes=_("The link’s game"), no=_("The game here"))

    def agree(self) -> None:
        self._table.go_on_with(self._linked)

    def decline(self) -> None:
        """Ask for this game to be sent again, since the other home has a different one."""
        self._table.note_sent(self._table.address, sent=False)
