// Taps on the board: a run of them stays in its own turn, and a resting finger does not block them.
"use strict";
(() => {
  const RUN_MS = 600;
  const RUN_PX = 30;
  const board = document.getElementById("board");
  const isNear = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < RUN_PX;
  const controlAt = ({ target }) => target.closest("#dice, #offer, :is(#far, #board .actions) :is(a, button)");
  let recent = []; // the latest taps, each with its run
  let run = {};

  // A run belongs to the first turn that it meets. The board says whose turn that is.
  function joinRun(tap) {
    const { turn, person } = board.hidden ? {} : board.dataset;
    recent = recent.filter(({ time }) => Math.abs(Date.now() - time) < RUN_MS);
    run = recent.findLast((earlier) => isNear(earlier.tap, tap))?.run ?? {};
    if (run.turn === undefined || run.turn === "over") Object.assign(run, { turn, person });
    run.isOld ||= run.turn !== turn;
    recent.push({ tap, run, time: Date.now() });
  }

  function isOutOfTurn(control) {
    if (!control.matches("#roll, #hold, #dice, [data-enter]")) return run.isOld;
    return !("real" in board.dataset) && run.person !== board.dataset.person;
  }

  function clicked(event) {
    const control = event.detail && controlAt(event); // a key or a script has no detail
    if (control && isOutOfTurn(control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }

  // A browser sends no click for a tap that shares the screen with another finger, so this does.
  const fingers = new Map();

  function fingersDown({ changedTouches, touches }) {
    for (const down of changedTouches) fingers.set(down.identifier, { down, cameSecond: touches.length > 1 });
  }

  function fingersUp(event) {
    for (const up of event.changedTouches) {
      const { down, cameSecond } = fingers.get(up.identifier) ?? {};
      fingers.delete(up.identifier);
      const isTap = down && isNear(down, up) && (cameSecond || event.touches.length);
      if (!isTap || !controlAt(up) || pigMenu.isOpen()) continue;
      if (event.cancelable) event.preventDefault(); // or some browser might send a second one
      const { clientX, clientY } = up;
      up.target.dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
      );
    }
  }

  addEventListener("pointerdown", joinRun, true);
  addEventListener("click", clicked, true);
  addEventListener("touchstart", fingersDown);
  addEventListener("touchend", fingersUp);
})();
