"""Players' own costly positions, until they have got each right twice."""

from typing import NamedTuple

from pig.records.players import Player
from pig.records.practice import RETRIES, Retries, Try
from pig.records.save_format import Summary
from pig.records.standings import roster_for
from pig.records.store import Store
from pig.strategy.puzzles import Puzzle

_RIGHT_TO_RETIRE = 2
_Places = dict[tuple[Player, Puzzle, int], list[tuple[Summary, int]]]  # by who, what and its cost


class Mistake(NamedTuple):
    last_tried: int  # 0 if never
    cost: int
    puzzle: Puzzle
    made_in: tuple[tuple[str, int], ...]  # each game's id and the seat, the latest game first


def open_mistakes(games: list[Summary], retries: dict[str, Retries]) -> dict[Player, list[Mistake]]:
    """List each player's mistakes that are still to retry, the costliest first."""
    found: dict[Player, list[Mistake]] = {}
    for (player, puzzle, cost), places in _where_made(games).items():
        latest = places[0][0]
        # Making the mistake again starts the count again.
        tries = [
            each
            for game, seat in places
            for each in (retries[game.id].tries if game.id in retries else ())
            if (each.seat, each.position) == (seat, puzzle[:3])
            and (game is latest or each.time > latest.time)
        ]
        if sum(each.right for each in tries) < _RIGHT_TO_RETIRE:
            last = max((each.time for each in tries), default=0)
            made_in = tuple((game.id, seat) for game, seat in places)
            found.setdefault(player, []).append(Mistake(last, cost, puzzle, made_in))
    return {player: sorted(each, key=lambda m: -m.cost) for player, each in found.items()}


def _where_made(games: list[Summary]) -> _Places:
    roster, places = roster_for(games), _Places()
    seated = [(game, roster.seat(game.names, game.types)) for game in games]
    for game, players in reversed(seated):
        for seat, grade in enumerate(game.grades):
            players[seat].character = players[seat].character or game.characters[seat]
            for mine, theirs, total, cost in grade.mistakes:
                puzzle = Puzzle(mine, theirs, total, game.goal, game.rules)
                places.setdefault((players[seat], puzzle, cost), []).append((game, seat))
    return places


def record_try(store: Store, mistake: Mistake, right: bool) -> None:
    game_id, seat = mistake.made_in[0]
    earlier = store.find(RETRIES, game_id)
    new = Try(store.time(after=mistake.last_tried), seat, mistake.puzzle[:3], right)
    tries = tuple(sorted((*(earlier.tries if earlier else ()), new)))
    store.save(RETRIES, game_id, Retries(game_id, store.time(), tries))
