// Getting about before Python arrives: the address and its screen.
"use strict";
(() => {
  const root = document.documentElement;
  if (root.dataset.failed === "old") return;
  const $ = (id) => document.getElementById(id);

  const screens = [...document.querySelectorAll(".screen")];
  const screenCalled = (name) => screens.find((screen) => screen.dataset.name === name);

  const screenAt = (address) => screenCalled(address.split(/[?&/]/)[0]);

  // Links get pasted after other links, encoded once too often, and capitalised.
  function intendedAddress() {
    const { hash } = location;
    const plain = hash.includes("?")
      ? hash.replace(/^([^?]*)%23/, "$1#")
      : new URLSearchParams(`a=${hash.replaceAll("&", "%26")}`).get("a");
    const addresses = plain
      .split("#")
      .map((part) => part.trim().replace(/^\/?(\w+)(\/(?=\?|$))?/, (_, name) => name.toLowerCase()));
    return addresses.findLast((address) => screenAt(address)) ?? hash.slice(1);
  }

  function showScreen() {
    const address = intendedAddress();
    if (address !== location.hash.slice(1)) history.replaceState(history.state, "", `#${address}`);
    const shown = screenAt(address) ?? screens[0];
    $("no-such-page").hidden = new RegExp(`^(|${window.pigBuild?.addresses ?? ".*"})([?&].*)?$`).test(address);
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
})();
