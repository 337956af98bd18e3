"""A class's contest in the page, beside the same matches in CPython."""

import time
from statistics import median

import pig
from pig.common.jobs import finish
from pig.strategy.marking import Marker
from pig.strategy.plans import plans_for, turn_for
from pig.strategy.strategies import OPTIMAL
from tests.bench.maths import seconds
from tests.bench.playing import open_game
from tests.support.rules import HEAD, link_to

LONGEST_TASK = """
window.longest = 0;
new PerformanceObserver((tasks) => {
  longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });
"""
UNTIL_MARKED = """(count) => new Promise((done) => setInterval(() => {
  if (document.querySelectorAll("[data-entry][data-score]").length >= count) done();
}, 100))"""
SLOW = HEAD + "x = 2\n" + "    x = round(x ** 0.5 * 3 / 2, 5)\n" * 26 + "    return x > 99"


def rule(number):
    point = f"{15 + number % 11} + (theirs - mine) / 9"
    return HEAD + f"return theirs < {60 + number % 30} and turn_total >= {point}"


def in_cpython(rules):
    """The same matches, from a solved table and with nothing else worked out, as in the page."""

    def mark_all():
        marker = Marker(odds, finish(plans_for(OPTIMAL, odds.goal, odds)))
        return [finish(marker.mark(text)) for text in rules]

    odds = pig.solve()
    turn_for.cache_clear()
    return seconds(mark_all)


def in_the_page(launch, site, rules, awaited):
    """Seconds until that many have a mark, and the longest block in milliseconds."""
    with launch() as browser:
        player = open_game(browser, site, "")
        player.go("lab?experiment=contest")
        player.field("Links").fill(
            "\n".join(link_to(text, f"Pupil {n}") for n, text in enumerate(rules))
        )
        player.page.evaluate(LONGEST_TASK)
        start = time.perf_counter()
        player.button("Mark the class").click()
        player.page.evaluate(UNTIL_MARKED, awaited)
        return time.perf_counter() - start, max(50, player.page.evaluate("longest"))


def run(launch, site):
    for count in (30, 60):
        rules = [rule(number) for number in range(count)]
        rounds = [(*in_the_page(launch, site, rules, count), in_cpython(rules)) for _ in range(3)]
        pages, blocks, packages = zip(*rounds, strict=True)
        page, block, package = median(pages), max(blocks), median(packages)
        print(
            f"{count} entries: {page:.1f} s, {page / package:.2f} times CPython's {package:.1f} s; "
            f"the longest block was {block:.0f} ms at most"
        )
    rules = [rule(number) for number in range(10)]
    alone, _block = in_the_page(launch, site, rules, 10)
    behind, block = in_the_page(launch, site, [SLOW, *rules], 10)
    print(
        f"10 entries behind a slow rule: {behind / alone:.2f} times as long; "
        f"the longest block was {block:.0f} ms"
    )
