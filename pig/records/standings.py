"""Standings, derived from the summaries of finished games."""

from collections import Counter
from collections.abc import Iterable

from pig.common.typed import name_key
from pig.records.grades import Grade
from pig.records.players import Player, Roster
from pig.records.save_format import Summary
from pig.strategy.odds import has_exact_odds


class Standing:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.games = self.wins = self.best_turn = 0
        self.streak = self.longest_streak = 0
        # Of games without the coach, in order of play. None stands for one that is still to come.
        self.grades: list[Grade | None] = []
        self.beat: Counter[Player] = Counter()  # games won with that player at the table

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def given_away(self) -> float | None:
        """Win chance, out of 100, in an average game."""
        losses = [grade.given_away for grade in self.grades if grade]
        return sum(losses) / len(losses) if losses else None

    @property
    def merit(self) -> tuple[int, float, int]:
        return self.wins, self.win_rate, self.best_turn

    def count(self, game: Summary, seat: int, players: list[Player], won: bool) -> None:
        self.games += 1
        self.best_turn = max(self.best_turn, game.best[seat])
        if not game.coached and has_exact_odds(len(players), game.goal):
            self.grades.append(game.grades[seat] if game.grades else None)
        if won:
            self.wins += 1
            self.streak += 1
            self.longest_streak = max(self.longest_streak, self.streak)
            for other in players:
                self.beat[other] += other is not self.player
        else:
            self.streak = 0


def roster_for(games: Iterable[Summary]) -> Roster:
    return Roster((game.names, game.types) for game in games)


def standings(games: Iterable[Summary], roster: Roster, rules: str = "") -> list[Standing]:
    """Rank those who played under one rule set, or under any. Give the games in order of play."""
    table: dict[Player, Standing] = {}
    for game in games:
        players = roster.seat(game.names, game.types)
        for player, character in zip(players, game.characters, strict=True):
            player.character = character
        if rules in ("", game.rules):
            winners = game.result.winners
            for seat, player in enumerate(players):
                if player not in table:
                    table[player] = Standing(player)
                table[player].count(game, seat, players, won=seat in winners)
    by_name = sorted(table.values(), key=lambda row: (name_key(row.player.name), row.player.type))
    return sorted(by_name, key=lambda row: row.merit, reverse=True)


def head_to_head(row: Standing, rows: Iterable[Standing]) -> list[tuple[Standing, int, int]]:
    """List each rival with this player's wins and losses against them, the most played first."""
    records = [(rival, row.beat[rival.player], rival.beat[row.player]) for rival in rows]
    return sorted((r for r in records if r[1] + r[2]), key=lambda r: -r[1] - r[2])
