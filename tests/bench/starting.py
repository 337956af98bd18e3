"""Cold starts beside the last release and an empty stock PyScript page, taking turns."""

import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median

import pig.bundle
from pig.bundle import npm
from tests.bench.probes import READY_MS, slow_cpu
from tests.browser.host import Host
from tests.browser.player import CONTROLLED, Player
from tests.support.files import ROOT

LAST_RELEASE = "9355df0"
ROUNDS = 7
STOCK = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document, window
window.performance.mark("pig-ready")
document.documentElement.dataset.ready = ""
</script>"""


def stock_site(folder):
    modules = npm.install(Path(pig.bundle.__file__).parent)
    shutil.copytree(modules / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(modules / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(STOCK)
    return folder


def last_release(folder):
    subprocess.run(["git", "clone", "-q", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "-q", LAST_RELEASE], cwd=folder, check=True)
    subprocess.run([sys.executable, folder / "build.py"], check=True, capture_output=True)
    return folder / "site"


def ready_ms(page, url):
    page.goto(url, wait_until="commit")
    return Player(page).ready().page.evaluate(READY_MS)


def run(launch, site):
    stock = stock_site(site.with_name("stock"))
    release = last_release(site.with_name("release"))
    with (
        Host(site, "max-age=600") as ours,
        Host(stock, "max-age=600") as theirs,
        Host(release, "max-age=600") as earlier,
    ):
        urls = {"stock": theirs.url, "hosted": ours.url, "pig.html": (site / "pig.html").as_uri()}
        urls["hosted, in Arabic"] = f"{ours.url}?lang=ar"
        urls["hosted (last release)"] = earlier.url
        urls["pig.html (last release)"] = (release / "pig.html").as_uri()
        times = {name: [] for name in urls}
        for _ in range(ROUNDS + 1):
            for name, url in urls.items():
                with launch() as browser:
                    page = browser.new_page()
                    page.wait_for_timeout(500)  # let the browser finish its own start
                    times[name].append(ready_ms(page, url))
        medians = {name: median(ms[1:]) for name, ms in times.items()}  # round 1 warms the hosts
        for name, ms in medians.items():
            print(f"{name}: {ms:.0f} ms, {ms / medians['stock']:.2f} of stock")
        for name in ("hosted", "pig.html"):
            ratio = medians[name] / medians[f"{name} (last release)"]
            print(f"{name}: {ratio:.2f} of the last release")

        for locale in ("en", "ar"):
            with launch() as browser:
                ours.sent.clear()
                page = browser.new_page(locale=locale)
                ready_ms(page, ours.url)
                Player(page).until(CONTROLLED)
            whole = sum(size for _, size in ours.sent)
            print(f"{locale}: first visit {whole / 1e6:.2f} MB gzipped", end="")
            print(f", setup form and rules {ours.first_screen_size / 1e3:.1f} KB")
        print(f"stock: first visit {sum(dict(theirs.sent).values()) / 1e6:.2f} MB gzipped")
        print(f"pig.html: {(site / 'pig.html').stat().st_size / 1e6:.2f} MB")

        for name in ("stock", "hosted"):
            with launch() as browser:
                page = browser.new_page()
                session = slow_cpu(page)
                session.send("Network.enable")
                link = {"latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": 1.25e6}
                session.send("Network.emulateNetworkConditions", link | {"offline": False})
                cold = ready_ms(page, urls[name])
                paint = page.evaluate("performance.getEntriesByType('paint').at(-1)?.startTime")
                page.wait_for_timeout(5000)
                cached = ready_ms(page, urls[name])
                print(f"slow phone, {name}: {cold:.0f} ms cold, {cached:.0f} ms cached", end="")
                print(f", first paint {paint:.0f} ms" if name == "hosted" else "")
