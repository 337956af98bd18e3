// Getting about before Python arrives: the address, its screen, and the menu.
"use strict";
(() => {
  const root = document.documentElement;
  if ("bare" in root.dataset) return;
  const $ = (id) => document.getElementById(id);

  // What the build wrote from the rule tables and the list of screens.
  window.pigFill = (markup) => {
    for (const slot of markup.querySelectorAll("[data-fill]")) {
      slot.insertAdjacentHTML("beforeend", window.pigBuild?.fills[slot.dataset.fill] ?? "");
    }
  };
  pigFill(document);

  const screens = [...document.querySelectorAll(".screen")];
  const screenCalled = (name) => screens.find((screen) => screen.dataset.name === name);

  // Links get pasted after other links, encoded once too often, and capitalised.
  function intendedAddress() {
    const { hash } = location;
    const plain = hash.includes("?")
      ? hash.replace(/^([^?]*)%23/, "$1#")
      : new URLSearchParams(`a=${hash.replaceAll("&", "%26")}`).get("a");
    const addresses = plain
      .split("#")
      .map((part) => part.trim().replace(/^\/?(\w+)(\/(?=\?|$))?/, (_, name) => name.toLowerCase()));
    return addresses.findLast((address) => screenCalled(address.split(/[?/]/)[0])) ?? hash.slice(1);
  }

  function showScreen() {
    const address = intendedAddress();
    if (address !== location.hash.slice(1)) history.replaceState(null, "", `#${address}`);
    const shown = screenCalled(address.split(/[?/]/)[0]) ?? screens[0];
    $("no-such-page").hidden = new RegExp(`^(|${window.pigBuild?.addresses ?? ".*"})$`).test(address);
    const previous = root.dataset.screen;
    root.dataset.screen = shown.dataset.name;
    for (const screen of screens) screen.hidden = screen !== shown;
    for (const link of document.querySelectorAll("nav [data-nav]")) {
      link.setAttribute("aria-current", link.dataset.nav === shown.dataset.name && "page");
    }
    if (!$("no-such-page").hidden) scrollTo(0, 0);
    if (previous && previous !== shown.dataset.name) {
      scrollTo(0, 0);
      [...shown.querySelectorAll("h1")].find((heading) => heading.offsetWidth)?.focus();
    }
  }
  showScreen();
  addEventListener("hashchange", showScreen);

  // A plain disclosure and no dialog, so the game goes on behind it.
  function showMenu(open) {
    if (!open && $("menu").contains(document.activeElement)) $("menu-button").focus();
    $("menu-button").setAttribute("aria-expanded", open);
  }
  const menuIsOpen = () => $("menu-button").getAttribute("aria-expanded") === "true";
  const closeMenu = () => menuIsOpen() && showMenu(false);

  function closeAfter({ target }) {
    const chosen = target.closest("#menu a, #menu [data-closes]");
    if (chosen || !target.closest("#menu, #menu-button")) closeMenu();
  }

  $("menu-button").addEventListener("click", () => showMenu(!menuIsOpen()));
  addEventListener("click", closeAfter, true); // first, so that a dialog gives the focus back to the button
  addEventListener("focusin", ({ target }) => target.closest("main") && closeMenu());
  addEventListener("hashchange", closeMenu);
  addEventListener("keydown", (event) => (event.key === "Escape" || event.defaultPrevented) && closeMenu());
})();
