"""How quickly a press shows, and whether memory grows from game to game."""

from statistics import median

from tests.bench.probes import TIME_PRESSES, percentile_95, slow_cpu
from tests.browser.player import FAST_CLOCK, KEEP_PYTHON, LOADED_DICE, PHONE, Player

# Plays whole games inside the page, holding at 20.
PLAY_GAMES = """async (games) => {
  const $ = (id) => document.getElementById(id);
  const free = (id) => $(id).ariaDisabled === "false";
  while (games) {
    await new Promise((resolve) => setTimeout(resolve));
    if (free("rematch")) { $("rematch").click(); games-- }
    else if (free("hold") && (!free("roll") || $("turn-total").textContent >= 20)) $("hold").click();
    else if (free("roll")) $("roll").click();
  }
}"""


def open_game(browser, site, script):
    page = browser.new_page(viewport=PHONE)
    page.add_init_script(script)
    page.goto((site / "pig.html").as_uri())
    return Player(page).ready()


def run(launch, site):
    for coach in (False, True):
        with launch() as browser:
            player = open_game(browser, site, LOADED_DICE + TIME_PRESSES)
            player.start()
            if coach:
                player.button("Coach").click()
            slow_cpu(player.page)
            player.play("4 3 h 5 2 1 " * 12)
            shown = [ms for _, ms in player.page.evaluate("presses")]
        print(f"press to frame, CPU slowed 4 times, coach {'on' if coach else 'off'}: ", end="")
        print(f"median {median(shown):.0f} ms, 95th percentile {percentile_95(shown):.0f} ms")

    with launch() as browser:
        player = open_game(browser, site, f"({FAST_CLOCK})(500); {KEEP_PYTHON}")
        session = player.page.context.new_cdp_session(player.page)
        player.start()
        sizes = []
        for games in (5, 45):
            player.page.evaluate(PLAY_GAMES, games)
            blocks = player.page.evaluate(
                "python.runPython('import gc, sys; gc.collect(); len(gc.get_objects())')"
            )
            session.send("HeapProfiler.collectGarbage")
            heap = session.send("Runtime.getHeapUsage")
            wasm = player.page.evaluate("python._module.HEAPU8.length")
            sizes.append(heap["usedSize"] + heap["embedderHeapUsedSize"] + wasm)
            print(f"{sizes[-1] / 1e6:.1f} MB of heaps, {blocks} Python objects")
    print(f"memory after 50 games: {sizes[1] / sizes[0]:.3f} times that after 5")
