import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.player import CONTROLLED, DESKTOP, KEEP_PYTHON

# The watchdog's 15 seconds pass in 1.5.
IMPATIENT = "const every = setInterval; setInterval = (action, ms) => every(action, ms / 10)"


def fails_with(player, message):
    expect(player("#failure")).to_contain_text(message)
    expect(player("#failure")).to_be_visible()
    player.excuse_a_failed_start()


def test_the_form_and_the_rules_work_before_python(visit, host):
    host.faults[".wasm"] = "stalled"
    player = visit(host.url, wait=False)
    player.page.get_by_role("link", name="Rules").click()
    expect(player.page.get_by_role("heading", name="Big Pig")).to_be_visible()
    player.page.go_back()
    player.fill(["Ann", "Bo", "Cy"], goal=30, rules="big-pig")
    player.until("loading.value > 0.1 && loading.value < 0.9")
    player.button("Start game").click()
    expect(player("#starting")).to_contain_text("starts as soon as")
    host.released.set()
    expect(player.ready()(".seat .name")).to_have_text(["Ann", "Bo", "Cy"])
    expect(player("#game-title")).to_have_text("Big Pig · Goal 30")


def test_nothing_typed_is_lost_or_moved_when_python_arrives(visit, host):
    host.faults[".wasm"] = "stalled"
    player = visit(host.url, wait=False)
    field = player.field("Player 2 name")
    field.press_sequentially("Bo")
    place = field.bounding_box()
    host.released.set()
    player.ready().page.keyboard.type("b")
    assert (field.input_value(), field.bounding_box()) == ("Bob", place)


def test_each_failure_gets_one_true_message_and_a_retry_keeps_the_game(visit, host):
    player = visit(host.url, script=IMPATIENT, service_workers="block")
    player.start()
    player.play("5")
    for part, fault, message in [
        (".wasm", "missing", "could not be downloaded"),
        (".wasm", "cut", "could not be downloaded"),
        ("library", "cut", "could not be downloaded"),
        ("pyscript", "missing", "could not be downloaded"),
        ("build.js", "missing", "could not be loaded"),
        ("boot.js", "cut", "could not be loaded"),
        ("files.js", "missing", "could not be loaded"),
        (".css", "missing", "could not be loaded"),
        (".wasm", "stalled", "stalled"),
    ]:
        host.faults = {part: fault}
        player.page.reload(wait_until="commit")
        fails_with(player, message)
        assert player("main").inner_text() == player("#failure").inner_text(), part
        assert part != ".css" or player("svg:visible").count() == 0
    host.faults.clear()
    player.button("Try again").click()
    assert player.ready().position == ([0, 0], 0, 5, [5])


@pytest.mark.parametrize("pressed_start", [True, False])
def test_try_again_loses_nothing_that_was_typed(pressed_start, visit, host):
    host.faults[".wasm"] = "cut"
    player = visit(host.url, wait=False)
    player.fill(["Ann", "Bo", ""], goal=40, rules="big-pig", types=["human", "human", "optimal"])
    if pressed_start:
        player.button("Start game").click()
    fails_with(player, "could not be downloaded")
    host.faults.clear()
    with player.page.expect_navigation(wait_until="load"):
        player.button("Try again").click()
    if not pressed_start:
        expect(player.ready()("#board")).to_be_hidden()
        player.button("Start game").click()
    expect(player(".seat .name")).to_have_text(["Ann", "Bo", "Truffle"])
    expect(player("#game-title")).to_have_text("Big Pig · Goal 40")
    player.leave()
    expect(player.reload()("#setup")).to_be_visible()  # the Start is not honoured twice


def test_a_slow_loader_gets_one_message_which_goes_when_it_arrives(visit, host):
    host.faults["boot.js"] = "stalled"
    player = visit(host.url, script=IMPATIENT, wait=False)
    player.fill()
    player.button("Start game").click()
    fails_with(player, "stalled")
    expect(player("#starting")).to_be_hidden()
    host.released.set()
    expect(player("#board")).to_be_visible()
    expect(player("#failure")).to_be_hidden()


def test_the_pages_scripts_are_fetched_side_by_side(visit, host):
    host.faults["build.js"] = "stalled"  # the first, and boot.js is the last
    player = visit(host.url, wait=False)
    player.until("performance.getEntries().some(({ name }) => name.endsWith('boot.js'))")
    host.released.set()
    expect(player.ready()("#start-game")).to_be_visible()


@pytest.mark.parametrize("file", [".css", "es.words.js", "es.mo"])
def test_stalled_styles_or_words_say_so_until_they_arrive(file, visit, host):
    host.faults[file] = "stalled"
    player = visit(host.url, script=IMPATIENT, locale="es", wait=False)
    fails_with(player, "La descarga se ha")
    player.page.wait_for_timeout(1000)  # the files that do arrive must not clear the message
    expect(player.button("Reintentar")).to_be_visible()
    host.released.set()
    expect(player.ready()("#failure")).to_be_hidden()
    expect(player("#start-game")).to_be_visible()


def test_a_language_that_stalls_when_it_is_chosen_says_so(visit, host):
    host.faults["fr.mo"] = "stalled"
    player = visit(host.url, service_workers="block")
    player.button("Menu").click()
    player.field("Language").select_option("fr")
    expect(player("#language-error")).to_be_visible()
    expect(player.field("Language")).to_have_value("en")


@pytest.mark.parametrize("lacks", ["Array.prototype.toSorted", "window.DecompressionStream"])
def test_an_older_browser_gets_a_plain_sentence_and_no_download(lacks, visit, host):
    player = visit(host.url, script=f"delete {lacks}", wait=False)
    player.page.wait_for_load_state()
    assert player("body").inner_text().startswith("This browser is too old.")
    assert not [name for name in host.asked if name.endswith(".wasm")]


@pytest.mark.parametrize("fault", ["slow", "mistyped"])
def test_a_slow_or_mistyped_download_is_not_a_failure(fault, visit, host):
    host.faults[".wasm"] = fault
    player = visit(host.url, script=IMPATIENT, wait=False)
    player.watch("#failure", "hidden")
    assert player.ready().watched == []


@pytest.mark.parametrize("share", [0.05, 0.6])
def test_a_truncated_file_says_so(share, visit, site, tmp_path):
    whole = (site / "pig.html").read_bytes()
    (tmp_path / "pig.html").write_bytes(whole[: int(len(whole) * share)])
    fails_with(visit((tmp_path / "pig.html").as_uri(), wait=False), "incomplete")


def test_a_single_file_that_stalls_on_its_way_says_so(visit, host):
    host.faults["pig.html"] = "stalled"
    player = visit(host.url + "pig.html", script=IMPATIENT, wait=False)
    fails_with(player, "stalled")
    host.released.set()
    expect(player.ready()("#failure")).to_be_hidden()


def test_an_unbuilt_page_names_the_command(visit, site, tmp_path):
    shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("generated"))
    player = visit((tmp_path / "site/index.html").as_uri(), wait=False)
    player.page.wait_for_load_state()
    fails_with(player, "python3 build.py")


def test_a_browser_without_webassembly_or_javascript(visit):
    fails_with(visit(script="delete window.WebAssembly", wait=False), "needs WebAssembly")
    player = visit(java_script_enabled=False, wait=False)
    expect(player("noscript p")).to_be_visible()
    expect(player.page.get_by_role("heading", name="How to play Pig")).to_be_visible()


def test_a_python_error_says_so_and_a_retry_keeps_the_game(visit, axe):
    player = visit(
        script=KEEP_PYTHON, viewport=DESKTOP, permissions=["clipboard-read", "clipboard-write"]
    )
    player.start()
    player.play("5")
    player.page.evaluate("python.runPython('import pig.app.table; del pig.app.table.apply')")
    player("#roll").click()
    expect(player("#failure")).to_be_visible()
    assert "NameError: name 'apply' is not defined" in player.problems[0]
    fails_with(player, "Something went wrong")
    assert player("#failure > p").bounding_box()["height"] < 30  # one line
    player("#crash summary").click()
    expect(player("#traceback")).to_contain_text(re.compile(r'pig/app/table\.py", line \d+'))
    player.button("Copy this").click()
    expect(player.button("Copied")).to_be_visible()
    assert "NameError: name 'apply'" in player.page.evaluate("navigator.clipboard.readText()")
    assert axe(player) == []
    with player.page.expect_navigation():
        player.button("Try again").click()
    assert player.ready().position == ([0, 0], 0, 5, [5])


def test_a_python_error_at_start_up_says_so(visit):
    player = visit(script="delete Performance.prototype.mark", wait=False)
    fails_with(player, "went wrong")
    expect(player("#traceback")).to_contain_text("AttributeError: mark")


def test_a_rejected_promise_that_reaches_python_is_no_crash(visit):
    refusing = """AudioContext.prototype.resume = () => {
      window.refused = true;
      return Promise.reject(new DOMException("Interrupted", "InvalidStateError"));
    };
    Object.defineProperty(AudioContext.prototype, "state", { value: "interrupted" });"""
    player = visit(script=refusing + KEEP_PYTHON)
    assert player.page.evaluate("'Suspending' in WebAssembly")  # JSPI, which takes another path
    player.start()
    player.play("5")
    player.until("window.refused")
    player.page.evaluate("python.runPython('import js; js.Promise.reject(1); None')")
    player.play("4")
    expect(player("#failure")).to_be_hidden()


@pytest.mark.parametrize("name", ["index.html", "pig.html"])
def test_the_security_policy_is_strict(name, site):
    policy = re.search(r'Policy" content="([^"]+)"', (site / name).read_text("utf-8"))[1]
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"'unsafe-|\*|https?:", policy)


@pytest.mark.parametrize("language", ["en", "ar"])  # Arabic's letters take the most bytes
def test_the_first_visit_is_light_and_fetches_the_runtime_once(language, visit, site):
    with Host(site, "max-age=600") as host:
        visit(host.url, locale=language).until(CONTROLLED)
    assert sum(size for _, size in host.sent) <= 5_100_000
    assert host.first_screen_size <= 45_000
    languages = set(re.findall(r"\.([\w-]+)\.(?:words|mo)\.", " ".join(host.before_playing)))
    assert languages == {language} - {"en"}
    assert (site / "pig.html").stat().st_size <= 7_200_000
