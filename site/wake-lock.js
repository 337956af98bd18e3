// Keeps the screen on during a game, where the browser can. It is JavaScript because it needs promises.
"use strict";
(() => {
  const IDLE_MS = 5 * 60 * 1000; // without a move, before the screen may sleep
  let wanted = false;
  let idle;
  let lock = null;
  let changes = Promise.resolve();

  async function apply() {
    if (!wanted) await lock?.release();
    else if ("wakeLock" in navigator && !document.hidden && (!lock || lock.released)) {
      lock = await navigator.wakeLock.request("screen");
    }
  }

  function update() {
    changes = changes.then(apply).catch(() => {}); // a low battery may refuse
  }

  document.addEventListener("visibilitychange", update); // a hidden page loses its lock
  addEventListener("click", update); // Safari refuses one that does not follow a tap
  window.pigKeepAwake = (awake) => {
    wanted = awake;
    clearTimeout(idle);
    if (awake) idle = setTimeout(pigKeepAwake, IDLE_MS, false);
    update();
  };
})();
