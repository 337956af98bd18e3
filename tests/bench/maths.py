"""The solver beside plain value iteration, and the simulator beside the game engine."""

import time

from playwright.sync_api import expect

import pig
from pig.common.jobs import finish
from pig.game.rules import RULES
from pig.strategy.solver import solve_table
from tests.bench.playing import open_game
from tests.browser.player import KEEP_PYTHON
from tests.support.plain_solver import value_iteration

IN_THE_PAGE = """
import random, time
import pig
from pig.common.jobs import finish
from pig.game.rules import RULES
from pig.strategy.bots import computer_holds
from pig.strategy.plans import plan_pair
from pig.strategy.simulate import MatchTrial
from pig.strategy.solver import solve_table
from pig.strategy.strategies import Strategy
from pig.strategy.tables import pack_table, unpack_table

HOLD_AT_20 = Strategy("hold-at", 20)

def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start

def solve(goal, rules):
    start = last = time.perf_counter()
    longest = 0
    for _ in solve_table(goal, RULES[rules].chances):
        now = time.perf_counter()
        longest, last = max(longest, now - last), now
    return f"{last - start:.2f} s, longest step {longest * 1000:.0f} ms"

def simulator(games):
    plans = finish(plan_pair(HOLD_AT_20, HOLD_AT_20, 100, RULES["classic"]))
    finish(MatchTrial(*plans, RULES["classic"], 1).play(games))

def engine(games):
    dice, opening = random.Random(1), pig.new_game(["A", "B"])
    for _ in range(games):
        state = opening
        while state.winner is None:
            holds = computer_holds(HOLD_AT_20, state, None)
            state = state.hold() if holds else state.roll(dice.randint(1, 6))
"""


def seconds(work, *arguments, **options):
    start = time.process_time()
    work(*arguments, **options)
    return time.process_time() - start


def mark_a_rule(player):
    player.go("lab")
    expect(player("#lab-stop .status")).to_contain_text("turns played")
    for label in ("the first rule", "the next"):
        start = time.perf_counter()
        player.go("lab?experiment=rule")
        player("#rule").fill(
            f"def hold(mine, theirs, turn_total): return turn_total >= {len(label)}"
        )
        player.button("Check my rule").click()
        player("[data-mark]").wait_for()
        print(f"marking {label} in the page: {time.perf_counter() - start:.1f} s")


def function_against_a_name():
    def hold(mine, theirs, turn_total):
        return theirs < 80 and turn_total >= (17 if mine > theirs else 24)

    spots = [(i, j, k) for i in range(100) for j in range(100) for k in range(1, 100 - i)]
    asking = seconds(lambda: [hold(*spot) for spot in spots])
    named, ours = (seconds(pig.match_odds, first, "optimal") for first in ("hold-at-20", hold))
    print(f"a function: {ours:.2f} s, {ours / (named + asking):.2f} of a name plus asking it once")


def run(launch, site):
    function_against_a_name()
    with launch() as browser:
        mark_a_rule(open_game(browser, site, ""))
    with launch() as browser:
        page = open_game(browser, site, KEEP_PYTHON).page

        def pyodide(code):
            return page.evaluate("(code) => python.runPython(code)", code)

        pyodide(IN_THE_PAGE)
        times = {}
        for goal in (100, 200):
            for key, rules in RULES.items():
                times[goal, key] = seconds(finish, solve_table(goal, rules.chances))
                in_page = pyodide(f"solve({goal}, {key!r})")
                print(f"{key} to {goal}: CPython {times[goal, key]:.2f} s; Pyodide {in_page}")
        pyodide("table = pack_table(RULES['classic'])")
        shipped = pyodide("timed(lambda: unpack_table(RULES['classic'], table).win(0, 0, 0))")
        print(f"reading a shipped table in the page: {shipped * 1000:.0f} ms")
        fast, slow = (pyodide(f"timed(lambda: {way}(10_000))") for way in ("simulator", "engine"))
        print(
            f"10,000 games in the page: {fast:.2f} s, engine {slow:.1f} s: {slow / fast:.0f} times"
        )
    plain = seconds(value_iteration, 100, "classic", tolerance=1e-9)
    print(f"plain value iteration: {plain:.1f} s, {plain / times[100, 'classic']:.0f} times ours")
