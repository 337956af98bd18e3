"""Measurements taken inside the page, by its own clock."""

from statistics import quantiles

READY_MS = "performance.getEntriesByName('pig-ready')[0].startTime"
# For each press: the time in its handlers, and from each event to the end of the next frame,
# and to the end of the frame that shows a roll's result.
TIME_PRESSES = """
window.presses = { handlers: [], keydown: [], click: [], results: [] };
let lifted;  // a tap is timed from the finger's lifting, however its click is made
addEventListener("touchend", (event) => { lifted = event.timeStamp }, true);
addEventListener("click", (event) => { event.began = performance.now() }, true);
for (const kind of ["keydown", "click"]) addEventListener(kind, (event) => {
  if (kind === "click" && !event.target.closest("#roll, #hold")) return;
  if (event.began) presses.handlers.push(performance.now() - event.began);
  const pressed = lifted ?? event.timeStamp;
  const timeTheFrame = (times) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.push(performance.now() - pressed);
    port2.postMessage(0);
  });
  timeTheFrame(presses[kind]);
  const board = document.getElementById("board");
  if ("throwing" in board.dataset) new MutationObserver((_changes, watcher) => {
    watcher.disconnect();
    timeTheFrame(presses.results);
  }).observe(board, { attributeFilter: ["data-moves"] });
});
"""
# Adds up, in `busy`, the time spent in every listener and timer.
TIME_BUSY = """
window.busy = 0;
const timed = (action) => function (...given) {
  const start = performance.now();
  try { return action.apply(this, given) } finally { busy += performance.now() - start }
};
const [listen, timeout] = [EventTarget.prototype.addEventListener, setTimeout];
EventTarget.prototype.addEventListener = function (kind, action, ...rest) {
  listen.call(this ?? window, kind, typeof action === "function" ? timed(action) : action, ...rest);
};
window.setTimeout = (action, ...rest) => timeout(timed(action), ...rest);
"""


def slow_cpu(page, times=4):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": times})
    return session


def percentile_95(values):
    return quantiles(values, n=20)[-1]
