"""What 500 and 5,000 stored games cost."""

import json
import time
from statistics import mean, median

from playwright.sync_api import expect

from pig.game.setup import check_setup
from pig.records import save_format
from tests.bench.probes import READY_MS, TIME_PRESSES
from tests.browser.player import FAST_CLOCK, LOADED_DICE, Player
from tests.support.games import random_game

ROUNDS = 7
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
OPEN_LEADERBOARD = """new Promise((resolve) => {
  const start = performance.now();
  const stop = () => resolve(performance.now() - start);
  addEventListener("hashchange", () => requestAnimationFrame(() => setTimeout(stop)));
  location.hash = "leaderboard";
})"""


def backup(size):
    def game(n):
        record = random_game(n, check_setup([NAMES[n % 6], NAMES[(n + 1 + n // 6 % 5) % 6]]))
        return json.loads(save_format.encode(record._replace(accuracy=((9, 12), (8, 12)))))

    games = [game(n) for n in range(size)]
    return json.dumps({"format": "pig-dice", "version": 2, "games": games}).encode()


def run(launch, site):
    url = (site / "index.html").as_uri()
    with launch() as browser:
        players = {}
        for size in (0, 500, 5000):
            page = browser.new_page()
            page.add_init_script(f"{LOADED_DICE}; ({FAST_CLOCK})(10); {TIME_PRESSES}")
            page.goto(url + "#leaderboard")
            players[size] = player = Player(page).ready()
            content, start = backup(size), time.perf_counter()
            player.watch("#transfer", "value")
            player.import_backup(content)
            expect(player("#report")).to_contain_text("dd", timeout=120_000)
            stored = sum(len(key) + len(text) for key, text in player.stored.items())
            print(f"{size} games: imported in {time.perf_counter() - start:.1f} s with ", end="")
            print(f"{len(player.watched)} progress updates; {stored:,} characters stored")
            player.go("play")
            player.start(goal=1000)

        figures = {size: ([], [], []) for size in players}
        for _ in range(ROUNDS):
            for size, player in players.items():
                starts, moves, openings = figures[size]
                starts.append(player.reload().page.evaluate(READY_MS))
                player.play("4 3 h 5 2 1 " * 2)
                moves.append(mean(player.page.evaluate("presses.handlers")))
                openings.append(player.page.evaluate(OPEN_LEADERBOARD))
                player.go("play")
    base = [median(values) for values in figures[0]]
    for size, measured in figures.items():
        start, move, opening = map(median, measured)
        print(f"{size} games: start {start:.0f} ms ({start / base[0]:.2f}), ", end="")
        print(f"move {move:.2f} ms ({move / base[1]:.2f}), leaderboard {opening:.0f} ms")
