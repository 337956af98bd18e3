"""Games for tests."""

from functools import cache
from random import Random

from hypothesis import strategies as st

import pig
from pig.common.address import parse_address
from pig.game.characters import COMPUTERS, HUMAN
from pig.game.rules import RULES
from pig.game.setup import STARTS, check_setup
from pig.game.turns import HOLD, apply, opening, replay
from pig.records.json_text import parse
from pig.records.save_format import GAMES, SavedGame

NAMES = ["Ann", "Bo", "Zoë", "李雷", "ليلى", '=1+"1"', "<b>[{", "👨‍👩‍👧"]


solved = cache(pig.solve)


def position(scores, total, goal=100, rules="classic"):
    game = pig.new_game(list("ABCDEFGH")[: len(scores)], goal, rules)
    return game._replace(scores=scores, turn_total=total)


def scripted(script, names=("Ann", "Bo"), goal=100, rules="classic", start="first", **more):
    """A record from moves apart by spaces: "4 5 h" rolls twice and holds; "35" rolls two dice."""
    choices = {key: more.pop(key) for key in ("dice", "head_starts") if key in more}
    setup = check_setup(names, more.pop("types", None), goal, rules, start, **choices)
    moves = tuple(HOLD if move == "h" else tuple(map(int, move)) for move in script.split())
    return saved([*replay(setup, moves)][-1], moves, **more)


def saved(state, moves, id="a1", time=1, revision="r", **more):
    more.setdefault("order", time)
    return SavedGame(id, time, revision=revision, state=state, moves=moves, **more)


def won(number, *names, script="6 6 h", **more):
    """The `number`th game, which the first seat wins."""
    return scripted(script, names, goal=10, id=f"g{number}", time=number, **more)


def random_game(seed, setup, most_moves=10**6):
    random, state, moves = Random(seed), opening(setup), []
    while state.winner is None and len(moves) < most_moves:
        hold = not state.can_roll or (state.can_hold and random.random() < 0.25)
        moves.append(HOLD if hold else tuple(random.choices(range(1, 7), k=state.dice)))
        state = apply(state, moves[-1])
    return saved(state, tuple(moves), id=f"{seed:016x}", time=1_790_000_000_000 + seed)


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


def decode(text):
    return GAMES.from_data(parse(text))


def code_in(link):
    return parse_address(link).path[1]
