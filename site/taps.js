// The second half of a double tap must not press what the first half has just put under the finger.
"use strict";
(() => {
  const WITHIN_MS = 400;
  const WITHIN_PX = 30;
  const CONTROLS = "a, button, input, label, select, textarea, summary, [data-tappable]";
  let before; // where the controls were when the finger last came down
  let first; // the last press, while it is recent
  let isStray = false;

  const distance = (box, { clientX: x, clientY: y }) =>
    Math.hypot(Math.max(box.left - x, x - box.right, 0), Math.max(box.top - y, y - box.bottom, 0));

  // A control behind a dialog or the open menu has a place, but is not there to be pressed.
  function placesNear(press) {
    const layer = press.target.closest("dialog") ?? (pigMenu.isOpen() ? document.querySelector(".top") : document);
    const places = [...layer.querySelectorAll(CONTROLS)].map((control) => [control, control.getBoundingClientRect()]);
    return new Map(places.filter(([, box]) => box.width && distance(box, press) <= WITHIN_PX));
  }

  function hitsNewControl(press) {
    if (!first || Math.hypot(press.clientX - first.x, press.clientY - first.y) > WITHIN_PX) return false;
    const control = press.target.closest(CONTROLS);
    const place = before.get(control);
    return Boolean(control) && control !== first.control && !(place && distance(place, press) <= WITHIN_PX / 2);
  }

  function down(press) {
    isStray = hitsNewControl(press);
    if (!isStray) before = placesNear(press);
  }

  function pressed(event) {
    if (!event.detail) return; // a key, or a script
    if (isStray) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" && before) {
      clearTimeout(first?.timer);
      const timer = setTimeout(() => {
        first = null;
      }, WITHIN_MS);
      const control = event.target.closest(CONTROLS); // beside the open menu, it was not pressed
      first = { x: event.clientX, y: event.clientY, control: before.has(control) && control, timer };
    }
  }

  addEventListener("pointerdown", down, true);
  addEventListener("mousedown", pressed, true); // where a field takes the focus
  addEventListener("click", pressed, true);
})();
