"""Games and stores for tests."""

from functools import cache
from random import Random

from hypothesis import strategies as st

import pig
from pig.game.rules import RULES
from pig.game.setup import COMPUTERS, HUMAN, STARTS, check_setup
from pig.game.turns import HOLD, apply, opening, replay
from pig.play.table import Controller
from pig.records.save_format import Record
from pig.records.storage import Store
from pig.records.stored_games import Library

NAMES = ["Ann", "Bo", "Zoë", "李雷", "ليلى", '=1+"1"', "<b>[{", "👨‍👩‍👧"]


solved = cache(pig.solve)


def position(scores, total, goal=100, rules="classic"):
    game = pig.new_game(list("ABCDEFGH")[: len(scores)], goal, rules)
    return game._replace(scores=scores, turn_total=total)


def scripted(script, names=("Ann", "Bo"), goal=100, rules="classic", start="first", **more):
    """A record from moves apart by spaces: "4 5 h" rolls twice and holds; "35" throws two dice."""
    setup = check_setup(names, more.pop("types", None), goal, rules, start)
    moves = tuple(HOLD if move == "h" else tuple(map(int, move)) for move in script.split())
    return Record(**{"id": "a1", "time": 1, **more}, state=[*replay(setup, moves)][-1], moves=moves)


def random_game(seed, setup, most_moves=10**6):
    random, state, moves = Random(seed), opening(setup), []
    while state.winner is None and len(moves) < most_moves:
        hold = not state.can_roll or (state.can_hold and random.random() < 0.25)
        moves.append(HOLD if hold else tuple(random.choices(range(1, 7), k=state.dice)))
        state = apply(state, moves[-1])
    return Record(f"{seed:016x}", 1_790_000_000_000 + seed, state, tuple(moves))


@st.composite
def records(draw, most_seats=8, finished=False):
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=most_seats, unique=True))
    setup = check_setup(
        names,
        [draw(st.sampled_from([HUMAN, *COMPUTERS])) for _ in names],
        draw(st.sampled_from([10, 23, 40])),
        draw(st.sampled_from(list(RULES))),
        draw(st.sampled_from(STARTS)),
    )
    most_moves = 10**6 if finished else draw(st.integers(0, 150))
    return random_game(draw(st.integers(0, 10**6)), setup, most_moves)


def states_of(record):
    return list(replay(record.state.setup, record.moves))


class Disk:
    """Storage that fills up at `room` characters."""

    def __init__(self, room=10**9):
        self.data, self.room = {}, room

    def get(self, key):
        return self.data.get(key)

    def put(self, key, value):
        others = sum(len(text) for other, text in self.data.items() if other != key)
        if value is None:
            self.data.pop(key, None)
        elif others + len(value) > self.room:
            raise OSError("full")
        else:
            self.data[key] = value

    def everything(self):
        return dict(self.data)


def library_of(*games, disk=None):
    library = Library(Store(disk or Disk()))
    for game in games:
        library.save(game)
    return library


class Tab(Controller):
    """A controller with loaded dice, and a clock that the test moves."""

    def __init__(self, disk, faces=()):
        self.now, self.faces = 1000, list(faces)
        super().__init__(Library(Store(disk)), self._throw, lambda: self.now)

    def _throw(self, count):
        return tuple(self.faces.pop(0) for _ in range(count))

    def play(self, hold=False, **more):
        self.now += 1000
        self.press(self.ticket, hold, **more)
