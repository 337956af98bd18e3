"""The leaderboard: which standings and past games are on show."""

from typing import NamedTuple

from pig.app.session import ScreenState, Session
from pig.common.address import Address
from pig.common.typed import typed_alike
from pig.records.players import Player, Rename, Roster
from pig.records.save_format import Summary
from pig.records.standings import Standing, roster_for, standings
from pig.screens.leaderboard.records import Records
from pig.text.words import shown_name

PAGE_SIZE = 20  # rows drawn at a time


class _Tally(NamedTuple):
    made_from: tuple[object, ...]
    roster: Roster
    games: list[Summary]
    rows: list[Standing]
    seated: list[Player]  # in the games under way


class Leaderboard(ScreenState):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.records = Records(session)
        self.rules = ""  # the filter: a rule set's key, or "" for all
        self.players_shown = self.games_shown = PAGE_SIZE
        self._chosen: Player | None = None
        self._last_tally = _Tally((), Roster(), [], [], [])

    @property
    def games(self) -> list[Summary]:
        return self._tally().games

    @property
    def rows(self) -> list[Standing]:
        return self._tally().rows

    @property
    def players(self) -> list[Player]:
        """Those in the rows on show, then the chosen one, then newcomers in games under way."""
        tally = self._tally()
        ranked = [row.player for row in tally.rows]
        chosen = self._chosen and self.find(self._chosen.name, self._chosen.type)
        further_down = [chosen] if chosen and chosen in ranked else []
        return list(dict.fromkeys(ranked[: self.players_shown] + further_down + tally.seated))

    @property
    def chosen(self) -> Player | None:
        players = self.players
        chosen = self._chosen and self.find(self._chosen.name, self._chosen.type)
        return chosen if chosen in players else next(iter(players), None)

    @property
    def is_back_from_review(self) -> bool:
        return self.session.came_from.startswith("#review")

    def find(self, name: str, kind: str) -> Player | None:
        return self._tally().roster.find(name, kind)

    def namesake(self, player: Player, name: str) -> Player | None:
        """Find another player who has this name, or one that looks the same on the screen."""
        exact = self.find(name, player.type)
        lookalikes = (
            other
            for other in self._tally().roster.everyone
            if other.type == player.type and typed_alike(name, shown_name(other.name, other.type))
        )
        return next((each for each in (exact, *lookalikes) if each and each is not player), None)

    def open(self, address: Address) -> None:
        if "deleted" in address.settings:
            self.records.report = "deleted"
            self.publish("#leaderboard")
        if not self.is_back_from_review:
            self.players_shown = self.games_shown = PAGE_SIZE

    def update(self) -> None:
        if not self.session.upkeep.runner.busy:
            self._chosen = self.chosen  # so that it stays on them when the standings change
            self.session.grader.catch_up()
        self.records.update()

    def close(self) -> None:
        self.session.grader.rest()
        self.records.close()

    def filter(self, rules: str) -> None:
        self.rules = rules

    def choose(self, index: int) -> None:
        self._chosen = self.players[index]

    def more_players(self) -> None:
        self.players_shown += PAGE_SIZE

    def more_games(self) -> None:
        self.games_shown += PAGE_SIZE

    def rename(self, player: Player, name: str) -> None:
        self.session.upkeep.rename(Rename(player.type, tuple(player.spellings), name))
        self._chosen = Player(player.type, name)

    def _tally(self) -> _Tally:
        session = self.session
        if session.upkeep.runner.busy and self._last_tally.made_from:
            return self._last_tally  # half of a player's games may have their new name
        under_way = [session.table.game, *session.far_games.open_games()]
        setups = [game.state.setup for game in under_way if game and not game.state.over]
        history = session.games.history()
        made_from = history, self.rules, setups
        if made_from != self._last_tally.made_from:
            roster = roster_for(history.games)
            games = [game for game in history.games if self.rules in ("", game.rules)]
            rows = standings(history.games, roster, self.rules)
            seated = [player for each in setups for player in roster.seat(each.names, each.types)]
            self._last_tally = _Tally(made_from, roster, games, rows, seated)
        return self._last_tally
