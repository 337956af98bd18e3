"""Players' own costly positions, until they have got each right twice."""

from typing import NamedTuple

from pig.game.characters import HUMAN
from pig.records.players import Player, Roster
from pig.records.practice import RETRIES, Retries, Try
from pig.records.save_format import Summary
from pig.records.store import Store
from pig.strategy.puzzles import Puzzle

_RIGHT_TO_RETIRE = 2


class Mistake(NamedTuple):
    last_tried: int  # 0 if never
    game_id: str
    seat: int
    puzzle: Puzzle


def open_mistakes(games: list[Summary], retries: dict[str, Retries]) -> dict[Player, list[Mistake]]:
    """By player: first those never retried, from the latest game, then the longest ago."""
    tries = {game_id: each.tries for game_id, each in retries.items()}
    roster, found = Roster(), dict[Player, list[Mistake]]()
    seated = [(game, roster.seat(game.names, game.types, game.version > 1)) for game in games]
    for game, players in reversed(seated):
        for seat, grade in enumerate(game.grades):
            players[seat].character = players[seat].character or game.characters[seat]
            for position in grade.mistakes if game.types[seat] == HUMAN else ():
                mine = [
                    t for t in tries.get(game.id, ()) if (t.seat, t.position) == (seat, position)
                ]
                if sum(each.right for each in mine) < _RIGHT_TO_RETIRE:
                    last = max((each.time for each in mine), default=0)
                    mistake = Mistake(last, game.id, seat, Puzzle(*position, game.goal, game.rules))
                    found.setdefault(players[seat], []).append(mistake)
    return {player: sorted(each, key=lambda m: m.last_tried) for player, each in found.items()}


def record_try(store: Store, mistake: Mistake, right: bool) -> None:
    earlier = store.find(RETRIES, mistake.game_id)
    new = Try(store.time(after=mistake.last_tried), mistake.seat, mistake.puzzle[:3], right)
    tries = tuple(sorted((*(earlier.tries if earlier else ()), new)))
    store.save(RETRIES, mistake.game_id, Retries(mistake.game_id, store.time(), tries))
