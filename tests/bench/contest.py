"""A class's contest in the page, beside `pig.tournament` in CPython."""

import time
from math import comb

import pig
from tests.bench.maths import seconds
from tests.bench.playing import open_game
from tests.support.rules import HEAD, link_to

LONGEST_TASK = """
window.longest = 0;
new PerformanceObserver((tasks) => {
  longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });
"""


def rule(number):
    point = f"{15 + number % 11} + (theirs - mine) / 9"
    return HEAD + f"return theirs < {60 + number % 30} and turn_total >= {point}"


def run(launch, site):
    for count in (10, 30, 60):
        links = [link_to(rule(number), f"Pupil {number}") for number in range(count)]
        with launch() as browser:
            player = open_game(browser, site, "")
            player.go("lab?experiment=contest")
            player.field("Links").fill("\n".join(links))
            player.page.evaluate(LONGEST_TASK)
            start = time.perf_counter()
            player.button("Mark the class").click()
            times = []
            for done in ("[data-entry] small:has-text('%')", "[data-entry][data-score]"):
                player(done).nth(count - 1).wait_for(timeout=600_000)
                times.append(time.perf_counter() - start)
            longest = player.page.evaluate("longest")
        package = seconds(pig.tournament, dict(enumerate(links)))
        print(
            f"{count} entries: against perfect play in {times[0]:.1f} s, "
            f"all scores in {times[1]:.1f} s "
            f"({times[1] / comb(count, 2) * 1000:.0f} ms a pair, {times[1] / package:.1f} times "
            f"CPython's {package:.1f} s); the longest block was {max(longest, 50):.0f} ms at most"
        )
