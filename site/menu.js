// The menu. It is no dialog, because while it is closed its links are the top bar.
"use strict";
(() => {
  const $ = (id) => document.getElementById(id);
  const isOpen = () => $("menu-button").getAttribute("aria-expanded") === "true";

  let back; // gives a phone's Back to the open menu

  function show(open) {
    back?.destroy();
    back = open && window.CloseWatcher ? new CloseWatcher() : null;
    back?.addEventListener("close", close);
    if (!open && $("menu").contains(document.activeElement)) $("menu-button").focus();
    $("menu-button").setAttribute("aria-expanded", open);
    dispatchEvent(new Event("pig-menu"));
  }
  const close = () => isOpen() && show(false);

  // A press outside it only closes it. A field would take the focus as early as `mousedown`.
  function pressed(event) {
    if (!isOpen()) return;
    const outside = !event.target.closest("#menu, #menu-button");
    if (outside && event.isTrusted) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (event.type === "click" && (outside || event.target.closest("nav a, [data-closes]"))) close();
  }

  window.pigMenu = { isOpen };
  $("menu-button").addEventListener("click", () => show(!isOpen()));
  addEventListener("mousedown", pressed, true);
  addEventListener("click", pressed, true); // first, so that a dialog gives the focus back to the button
  addEventListener("focusin", ({ target }) => target.closest("main") && close());
  addEventListener("hashchange", close);
  addEventListener("keydown", (event) => (event.key === "Escape" || event.defaultPrevented) && close());
})();
