// The menu. It is no dialog, because the links in the top bar go on working while it is open.
"use strict";
(() => {
  const $ = (id) => document.getElementById(id);
  const isOpen = () => $("menu-button").getAttribute("aria-expanded") === "true";

  let back; // gives a phone's Back to the open menu

  // It lists only the screens that the bar has no room for.
  function listScreens() {
    const missing = [...$("bar").children].filter((link) => !link.offsetWidth && link.dataset.nav !== "play");
    const copies = (selector) => missing.filter((link) => link.matches(selector)).map((link) => link.cloneNode(true));
    $("more-screens").replaceChildren(...copies(":not(.for-teachers)"));
    $("teachers-screens").replaceChildren(...copies(".for-teachers"));
    $("teachers-title").hidden = !$("teachers-screens").firstChild;
    $("teachers-title").parentNode.hidden = !missing.length;
  }

  function show(open) {
    if (open) listScreens();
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
    const outside = !event.target.closest("#menu, #menu-button, #bar");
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
  for (const change of ["resize", "pig-language"]) addEventListener(change, () => isOpen() && listScreens());
  addEventListener("keydown", (event) => (event.key === "Escape" || event.defaultPrevented) && close());
})();
