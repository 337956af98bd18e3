"""The leaderboard: which standings and past games are on show, and deleting games."""

from typing import NamedTuple

from pig.app.session import Dialog, Session
from pig.records.backup import COLLECTIONS
from pig.records.players import Player, Roster
from pig.records.save_format import Summary
from pig.records.standings import Standing, standings
from pig.records.stored_games import History
from pig.screens.leaderboard.renaming import Renaming
from pig.screens.leaderboard.transfer import Transfer

PAGE = 20  # rows drawn at a time


class Deleted(NamedTuple):
    games: int
    everything: bool


class Leaderboard:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.transfer = Transfer(session)
        self.renaming = Renaming(session, self)
        self.rules = ""  # the filter: a rule set's key, or "" for all
        self.history = History([], {})
        self.roster = Roster()
        self.games: list[Summary] = []
        self.rows: list[Standing] = []
        self.players: list[Player] = []  # those on show, then newcomers in the game under way
        self.chosen: Player | None = None
        self.players_shown = self.games_shown = PAGE
        self.deleted: Deleted | None = None
        self._other_keys: list[str] = []  # of class games, classes and practice

    @property
    def _all_keys(self) -> list[str]:
        return self.history.keys + self._other_keys

    def open(self, address: str) -> None:
        if not self.is_back_from_review:
            self.players_shown = self.games_shown = PAGE
        self.follow()

    @property
    def is_back_from_review(self) -> bool:
        return self.session.came_from.startswith("#review")

    def close(self) -> None:
        self.session.grader.rest()
        self.deleted = None

    def follow(self) -> None:
        everything = self.session.storage.everything()
        self.history = self.session.games.history(everything)
        self._other_keys = []
        for collection in COLLECTIONS:
            items, unreadable = collection.read_all(everything)
            self._other_keys += [collection.prefix + item.id for item in items]
            self.history.unreadable.update(unreadable)
        self.session.grader.catch_up(self.history.games)
        if self.deleted and self.deleted.everything and self._all_keys:
            self.deleted = None  # it has stopped being true
        self._tally()

    def filter(self, rules: str) -> None:
        self.rules = rules
        self._tally()
        self.session.detail_changed()

    def choose(self, index: int) -> None:
        self.chosen = self.players[index]
        self.session.detail_changed()

    def more_players(self) -> None:
        self.players_shown += PAGE
        self._tally()
        self.session.detail_changed()

    def more_games(self) -> None:
        self.games_shown += PAGE
        self.session.detail_changed()

    def ask_to_delete(self, game_id: str) -> None:
        def delete() -> None:
            self.session.games.delete(game_id)
            self.session.records_changed()

        game = next(game for game in self.games if game.id == game_id)
        self.session.show(Dialog("delete-game", game, on_yes=delete))

    def ask_to_delete_all(self) -> None:
        """Only the games that the question counted are deleted."""
        self.follow()
        counted, counts = self._all_keys, (len(self.history.keys), len(self._other_keys))

        def delete() -> None:
            self.session.games.delete_history(counted)
            self.session.last_setup.forget_characters()
            self.follow()
            self.deleted = Deleted(counts[0], everything=not self._all_keys)
            self.transfer.report = None
            self.session.records_changed()

        self.session.show(Dialog("delete-all", counts, on_yes=delete))

    def _tally(self) -> None:
        self.roster = Roster()
        self.games = [game for game in self.history.games if self.rules in ("", game.rules)]
        self.rows = standings(self.history.games, self.roster, self.rules)
        table = self.session.table
        setup = table.game.state.setup if table.game and table.in_progress else None
        seated = self.roster.seat(setup.names, setup.types) if setup else []

        chosen = self.chosen and self.roster.find(self.chosen.name, self.chosen.type)
        ranked = [row.player for row in self.rows]
        further_down = [chosen] if chosen and chosen in ranked else []
        self.players = list(dict.fromkeys(ranked[: self.players_shown] + further_down + seated))
        self.chosen = chosen if chosen in self.players else next(iter(self.players), None)
