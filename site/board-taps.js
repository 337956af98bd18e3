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
    if ("real" in board.dataset) return false;
    return control.matches("#roll, #hold, #dice") ? run.person !== board.dataset.person : run.isOld;
  }

  function clicked(event) {
    const control = event.detail && controlAt(event); // a key or a script has no detail
    if (control && isOutOfTurn(control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      control.animate({ opacity: [0.45, 0.45, 1] }, RUN_MS); // it looks asleep until the tapping stops
    }
  }

  // The board makes its own clicks from touches. A browser's come later, and not at all while
  // another finger rests on the screen.
  const fingers = new Map();

  function fingersDown({ changedTouches }) {
    for (const down of changedTouches) fingers.set(down.identifier, down);
  }

  function fingersUp(event) {
    for (const { identifier, target, clientX, clientY, screenX, screenY } of event.changedTouches) {
      const down = fingers.get(identifier);
      const stayed = down && Math.hypot(screenX - down.screenX, screenY - down.screenY) < RUN_PX;
      if (!stayed || !target.closest("#dice, .actions button") || pigMenu.isOpen()) continue;
      fingers.clear(); // any other finger is only resting
      if (event.cancelable) event.preventDefault();
      target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
    }
  }

  addEventListener("pointerdown", joinRun, true);
  addEventListener("click", clicked, true);
  board.addEventListener("touchstart", fingersDown, { passive: true });
  board.addEventListener("touchend", fingersUp);
})();
