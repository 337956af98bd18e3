"""Standings, derived from the summaries of finished games."""

from collections import Counter
from collections.abc import Iterable

from pig.records.save_format import Summary
from pig.records.stored_games import Player, players_of

RANKING_RULE = "Most wins. Ties go to the higher win rate, then the bigger best turn."


class Standing:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.name = ""  # as spelt most recently
        self.games = self.wins = self.best_turn = 0
        self.streak = self.longest_streak = 0
        self.right = self.decisions = 0
        self.beat: Counter[Player] = Counter()  # games won with that player at the table

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def accuracy(self) -> float | None:
        return self.right / self.decisions if self.decisions else None

    @property
    def merit(self) -> tuple[int, float, int]:
        return self.wins, self.win_rate, self.best_turn


def winner_of(game: Summary) -> int:
    return game.scores.index(max(game.scores))


def standings(games: Iterable[Summary]) -> list[Standing]:
    """Everyone in these games, which must come oldest first, ranked by `RANKING_RULE`."""
    table: dict[Player, Standing] = {}
    for game in games:
        players = players_of(game.types, game.names)
        winner = winner_of(game)
        for seat, player in enumerate(players):
            row = table.get(player) or table.setdefault(player, Standing(player))
            row.name = game.names[seat]
            row.games += 1
            row.best_turn = max(row.best_turn, game.best[seat])
            if game.accuracy:
                row.right += game.accuracy[seat][0]
                row.decisions += game.accuracy[seat][1]
            if seat == winner:
                row.wins += 1
                row.streak += 1
                row.longest_streak = max(row.longest_streak, row.streak)
                for other in players:
                    row.beat[other] += other != player
            else:
                row.streak = 0
    by_name = sorted(table.values(), key=lambda row: row.player[::-1])
    return sorted(by_name, key=lambda row: row.merit, reverse=True)


def head_to_head(row: Standing, rows: Iterable[Standing]) -> list[tuple[Standing, int, int]]:
    """Each rival with this player's wins and losses against them, the most played first."""
    records = [(rival, row.beat[rival.player], rival.beat[row.player]) for rival in rows]
    return sorted((r for r in records if r[1] + r[2]), key=lambda r: -r[1] - r[2])
