"""Players' own costly positions, until they have got each right twice."""

from typing import NamedTuple

from pig.game.characters import HUMAN
from pig.records.players import Player, Roster
from pig.records.practice import RETRIES, Retries, Try
from pig.records.save_error import SaveError
from pig.records.save_format import Summary
from pig.records.storage import SafeStorage
from pig.strategy.puzzles import Puzzle

_RIGHT_TO_RETIRE = 2


class Mistake(NamedTuple):
    last_tried: int  # 0 if never
    game_id: str
    seat: int
    puzzle: Puzzle


def open_mistakes(games: list[Summary], everything: dict[str, str]) -> dict[Player, list[Mistake]]:
    """By player: first those never retried, from the latest game, then the longest ago."""
    tries = {retries.id: retries.tries for retries in RETRIES.read_all(everything)[0]}
    roster, found = Roster(), dict[Player, list[Mistake]]()
    seated = [(game, roster.seat(game.names, game.types, game.version > 1)) for game in games]
    for game, players in reversed(seated):
        for seat, grade in enumerate(game.grades):
            players[seat].character = players[seat].character or game.characters[seat]
            for spot in grade.mistakes if game.types[seat] == HUMAN else ():
                mine = [t for t in tries.get(game.id, ()) if (t.seat, t.spot) == (seat, spot)]
                if sum(each.right for each in mine) < _RIGHT_TO_RETIRE:
                    last = max((each.time for each in mine), default=0)
                    mistake = Mistake(last, game.id, seat, Puzzle(*spot, game.goal, game.rules))
                    found.setdefault(players[seat], []).append(mistake)
    return {player: sorted(each, key=lambda m: m.last_tried) for player, each in found.items()}


def record_try(storage: SafeStorage, mistake: Mistake, right: bool, now: int) -> None:
    try:
        earlier = RETRIES.load(storage, mistake.game_id)
    except SaveError:  # it is kept as it is, and the leaderboard offers it
        return
    new = Try(max(now, mistake.last_tried + 1), mistake.seat, mistake.puzzle[:3], right)
    tries = tuple(sorted((*(earlier.tries if earlier else ()), new)))
    RETRIES.save(storage, Retries(mistake.game_id, now, tries))
