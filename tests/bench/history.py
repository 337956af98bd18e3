"""What 500 and 5,000 stored games cost, and 300 class games."""

import json
import time
from random import Random
from statistics import mean, median

from playwright.sync_api import expect

from pig.class_game.rounds import ClassRules, class_opening
from pig.game.setup import check_setup
from pig.records.classes import CLASS_GAMES, ClassGame
from pig.records.save_format import GAMES
from tests.bench.probes import READY_MS, TIME_BUSY, TIME_PRESSES
from tests.browser.player import FAST_CLOCK, LOADED_DICE, Player
from tests.support.games import random_game

ROUNDS = 7
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
PUPILS = tuple(f"Pupil {letter}{other}" for letter in "ABCDE" for other in "abcdef")
OPEN_LEADERBOARD = """new Promise((resolve) => {
  const start = performance.now();
  const stop = () => resolve(performance.now() - start);
  addEventListener("hashchange", () => requestAnimationFrame(() => setTimeout(stop)));
  location.hash = "leaderboard";
})"""


def backup(size):
    def game(n):
        record = random_game(n, check_setup([NAMES[0], NAMES[1 + n % 5]]))
        return json.loads(GAMES.encode(record))

    games = [game(n) for n in range(size)]
    return json.dumps({"format": "pig-dice", "version": 4, "games": games}).encode()


def class_games(count):
    """As they are stored: five rounds each, for 30 pupils."""
    random, stored = Random(1), {}
    for number in range(count):
        state = class_opening(ClassRules(), PUPILS)
        while state.phase != "over":
            state = state.roll((random.randint(1, 6),))
            for pupil, sat in enumerate(state.rounds[-1].sat):
                if sat is None and state.can_sit and random.random() < 0.2:
                    state = state.seat(pupil, len(state.rounds[-1].rolls))
        game = ClassGame(f"c{number}", number + 1, number, "r", "7B", state)
        stored[f"pig-dice:class-game:{game.id}"] = json.dumps(CLASS_GAMES.to_data(game))
    return stored | {"pig-dice:latest": "1"}


def time_class_games(browser, url, count):
    context = browser.new_context()
    context.add_init_script(TIME_BUSY)
    teacher, other = (Player(context.new_page()) for _ in range(2))
    teacher.page.goto(url)
    teacher.page.evaluate("(stored) => { Object.assign(localStorage, stored) }", class_games(count))
    other.page.goto(url + "#class")
    other.ready()

    def busy_ms(player, action):
        player.page.evaluate("busy = 0")
        action()
        player.page.wait_for_timeout(500)
        return player.page.evaluate("busy")

    openings, starts, taps = [], [], []
    for _ in range(ROUNDS):
        teacher.go("rules")
        teacher.reload()
        openings.append(busy_ms(teacher, lambda: teacher.go("class")))
        teacher.field("Names").fill("\n".join(PUPILS))
        starts.append(busy_ms(teacher, teacher.button("Start class game").click))
        taps.append(busy_ms(other, teacher("[data-pupil]").first.click))
        teacher.button("New class game").click()
        teacher.button("Leave game").click()
    context.close()
    return [median(times) for times in (openings, starts, taps)]


def time_a_rename(player):
    """Of someone who is in every game."""
    player.go("leaderboard")
    player.field("Records of").select_option(label="Ann")
    player.button("Rename or merge").click()
    player.field("New name").fill("Annie")
    player.watch("#renaming", "value")
    start = time.perf_counter()
    player.button("Save").click()
    expect(player("#chosen option:checked")).to_have_text("Annie", timeout=120_000)
    return time.perf_counter() - start, len(player.watched)


def run(launch, site):
    time_games(launch, site)
    with launch() as browser:
        url = (site / "index.html").as_uri()
        none, many = (time_class_games(browser, url, count) for count in (0, 300))
    for what, base, ms in zip(
        ("opening", "starting", "a tap in another tab"), none, many, strict=True
    ):
        print(
            f"class, {what}: {base:.0f} ms, and with 300 class games {ms:.0f} ms ({ms / base:.2f})"
        )


def time_games(launch, site):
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
        renaming = {size: time_a_rename(players[size]) for size in (500, 5000)}
    for size, (seconds, updates) in renaming.items():
        print(f"{size} games: a rename took {seconds:.1f} s, with {updates} progress updates")
    base = [median(values) for values in figures[0]]
    for size, measured in figures.items():
        start, move, opening = map(median, measured)
        print(f"{size} games: start {start:.0f} ms ({start / base[0]:.2f}), ", end="")
        print(f"move {move:.2f} ms ({move / base[1]:.2f}), leaderboard {opening:.0f} ms")
