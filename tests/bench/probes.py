"""Measurements taken inside the page, by its own clock."""

from statistics import quantiles

READY_MS = "performance.getEntriesByName('pig-ready')[0].startTime"
# For each press: the time in its handlers, and the time until the frame that shows it is drawn.
TIME_PRESSES = """
window.presses = [];
addEventListener("click", (event) => { event.began = performance.now() }, true);
addEventListener("click", (event) => {
  if (!event.target.closest("#roll, #hold")) return;
  const handled = performance.now() - event.began;
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => presses.push([handled, performance.now() - event.timeStamp]);
    port2.postMessage(0);
  });
});
"""


def slow_cpu(page, times=4):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": times})
    return session


def percentile_95(values):
    return quantiles(values, n=20)[-1]
