"""How quickly a press shows, and whether memory grows from game to game."""

from statistics import median

from tests.bench.probes import TIME_PRESSES, percentile_95, slow_cpu
from tests.browser.player import FAST_CLOCK, KEEP_PYTHON, LOADED_DICE, PHONE, Player

MOVES = ["4", "3", "h", "5", "2", "1"] * 12
BARE_PAGE = """<button id="roll">Roll</button><button id="hold">Hold</button>
<p id="board" data-moves="0"></p>
<script>onclick = () => { board.textContent = ++board.dataset.moves }</script>"""
# Plays whole games inside the page, holding at 20.
PLAY_GAMES = """async (games) => {
  const $ = (id) => document.getElementById(id);
  const free = (id) => $(id).ariaDisabled === "false";
  const total = () => Number($("turn-total").textContent);
  while (games) {
    await new Promise((resolve) => setTimeout(resolve));
    if ($("board").dataset.phase === "over") { $("rematch").click(); games-- }
    else if (free("hold") && (!free("roll") || total() >= 20)) $("hold").click();
    else if (free("roll")) $("roll").click();
  }
}"""


def open_game(browser, site, script):
    page = browser.new_page(viewport=PHONE, has_touch=True)
    page.add_init_script(script)
    page.goto((site / "pig.html").as_uri())
    return Player(page).ready()


def time_presses(label, player, way):
    """The 95th percentile. By bare input: Playwright's own checks would be slowed too."""
    page = player.page
    boxes = {name: player(f"#{name}").bounding_box() for name in ("roll", "hold")}
    session = slow_cpu(page)
    pause = 800
    for move in MOVES:
        player.load_dice(*map(int, move.strip("h")))
        page.wait_for_timeout(pause)
        pause = 1200 if move == "1" else 600  # a bust lands, and then has its moment
        box = boxes["hold" if move == "h" else "roll"]
        if way == "key":
            page.keyboard.press("h" if move == "h" else "r", delay=80)
        else:
            finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            session.send(
                "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]}
            )
            page.wait_for_timeout(80)
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(150)
    page.wait_for_timeout(1000)
    assert player.moves == len(MOVES)
    times = page.evaluate("presses")["keydown" if way == "key" else "click"]
    middle, slow = median(times), percentile_95(times)
    print(f"{label}, by {way}: median {middle:.0f} ms, 95th percentile {slow:.0f} ms", flush=True)
    if results := page.evaluate("presses.results"):
        print(f"a roll's result: median {median(results):.0f} ms, ", end="")
        print(f"95th percentile {percentile_95(results):.0f} ms, slowest {max(results):.0f} ms")
    return slow


def run(launch, site):
    print("CPU slowed 4 times")
    with launch() as browser:
        page = browser.new_page(viewport=PHONE, has_touch=True)
        page.set_content(f"{BARE_PAGE}<script>{LOADED_DICE}{TIME_PRESSES}</script>")
        bare = time_presses("bare JavaScript page", Player(page), "touch")
    for way in ("touch", "key"):
        with launch() as browser:
            player = open_game(browser, site, LOADED_DICE + TIME_PRESSES)
            player.start()
            slow = time_presses("the game", player, way)
            if way == "touch":
                print(f"which is {slow / bare:.2f} times the bare page's")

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
