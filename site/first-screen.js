// What must work before Python arrives: showing a screen, and the rows of the setup form.
// Judging what was typed, and everything after Start, is Python's.
"use strict";
(() => {
  const root = document.documentElement;
  if ("bare" in root.dataset) return;
  const $ = (id) => document.getElementById(id);

  const screens = [...document.querySelectorAll(".screen")];
  const screenCalled = (name) => screens.find((screen) => screen.dataset.name === name);

  // Links get pasted after other links, encoded once too often, and capitalised.
  function mendedAddress() {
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
    const address = mendedAddress();
    if (address !== location.hash.slice(1)) history.replaceState(null, "", `#${address}`);
    $("no-such-page").hidden = /^(|play|rules|leaderboard|review(\/.*)?|lab(\?.*)?)$/.test(address);
    const shown = screenCalled(address.split(/[?/]/)[0]) ?? screens[0];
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

  const build = window.pigBuild;
  if (!build) return;
  const rowTemplate = $("player-row").content;
  for (const scope of [document, rowTemplate]) {
    for (const slot of scope.querySelectorAll("[data-fill]")) {
      slot.insertAdjacentHTML("beforeend", build.fills[slot.dataset.fill]);
    }
  }

  const rows = $("players").children;
  const parts = (row) => ({ name: row.querySelector("input"), type: row.querySelector("select") });

  function addRow(name = "", type = "human") {
    const row = $("players").appendChild(rowTemplate.firstElementChild.cloneNode(true));
    parts(row).name.value = name;
    parts(row).type.value = type;
    parts(row).type.value ||= "human";
    return row;
  }

  // A computer brings its own name, but never in place of one that was typed.
  function nameComputer(row) {
    const { name, type } = parts(row);
    const given = [...type.options].map((option) => option.dataset.name);
    if (name.value.trim() && !given.includes(name.value.replace(/ \d$/, ""))) return;
    const base = type.selectedOptions[0].dataset.name ?? "";
    const taken = [...rows].map((other) => other !== row && parts(other).name.value.toLowerCase());
    name.value = base;
    for (let n = 2; base && taken.includes(name.value.toLowerCase()); n++) name.value = `${base} ${n}`;
  }

  function refresh() {
    const exact = rows.length === 2 && /^\s*\d+\s*$/.test($("goal").value) && $("goal").value <= build.exactGoal;
    [...rows].forEach((row, seat) => {
      const { name, type } = parts(row);
      const remove = row.querySelector("button");
      const top = type.querySelector("[value=optimal]");
      row.className = `seat-${seat}`;
      name.placeholder = `Player ${seat + 1}`;
      name.setAttribute("aria-label", `Player ${seat + 1} name`);
      type.setAttribute("aria-label", `Player ${seat + 1} type`);
      remove.setAttribute("aria-label", `Remove player ${seat + 1}`);
      remove.hidden = rows.length <= build.seats.fewest;
      top.dataset.modest ??= top.text;
      top.text = exact ? "Optimal bot" : top.dataset.modest;
      row.querySelector("use").setAttribute("href", type.value === "human" ? "#pig-happy" : `#pig-${type.value}`);
      row.querySelector(".note").textContent = type.selectedOptions[0].dataset.character ?? "";
    });
    $("players").toggleAttribute("data-removable", rows.length > build.seats.fewest);
    $("add-player").disabled = rows.length >= build.seats.most;
    $("blurb").textContent = $("rule-set").selectedOptions[0].dataset.blurb;
  }

  function stored(key) {
    try {
      return localStorage.getItem(build.storagePrefix + key);
    } catch {
      return null; // site data is blocked
    }
  }

  const choices = { goal: $("goal"), start: $("start"), rules: $("rule-set") };

  function fillForm(setup) {
    for (const [seat, name] of setup.names.slice(0, build.seats.most).entries()) addRow(name, setup.types[seat]);
    for (const [key, field] of Object.entries(choices)) {
      field.value = setup[key];
      if (field.selectedIndex < 0) field.selectedIndex = 0;
    }
  }

  // The history entry outlives a reload, even where site data is blocked.
  function keepDraft() {
    const draft = {
      names: [...rows].map((row) => parts(row).name.value),
      types: [...rows].map((row) => parts(row).type.value),
      waiting: "waiting" in $("setup").dataset,
    };
    for (const [key, field] of Object.entries(choices)) draft[key] = field.value;
    history.replaceState({ draft }, "");
  }

  function dropDraft() {
    if ("ready" in root.dataset && history.state?.draft) history.replaceState(null, "");
  }

  function startWhenReady() {
    $("setup").dataset.waiting = "";
    $("starting").textContent = "Nearly there. Your game starts as soon as the dice arrive.";
  }

  function offerLastSetup() {
    const draft = history.state?.draft;
    try {
      fillForm(draft ?? JSON.parse(stored("setup")));
    } catch {
      // There is none, or it is unreadable: the form starts empty.
    }
    if (draft?.waiting) startWhenReady();
    while (rows.length < build.seats.fewest) addRow();
  }

  $("add-player").addEventListener("click", () => {
    parts(addRow()).name.focus();
    refresh();
  });
  $("solo").addEventListener("click", () => {
    while (rows.length > 2) rows[2].remove();
    const [person, computer] = rows;
    parts(person).type.value = "human";
    nameComputer(person);
    parts(person).name.value ||= "Me";
    if (parts(computer).type.value === "human") {
      parts(computer).type.value = "hold-at-12";
      parts(computer).name.value = "";
    }
    nameComputer(computer);
    refresh();
  });
  $("players").addEventListener("click", ({ target, detail }) => {
    const row = target.closest("button")?.closest("li");
    if (!row || detail > 1) return; // a double click would remove the next player too
    parts(row.nextElementSibling ?? row.previousElementSibling).type.focus();
    row.remove();
    refresh();
  });
  $("setup").addEventListener("input", ({ target }) => {
    if (target.matches("#players select")) nameComputer(target.closest("li"));
    refresh();
  });
  $("setup").addEventListener("submit", (event) => {
    event.preventDefault();
    if ("ready" in root.dataset) return;
    startWhenReady();
    keepDraft();
  });
  addEventListener("pig-reload", keepDraft);
  addEventListener("py:done", dropDraft);
  addEventListener("hashchange", dropDraft);

  offerLastSetup();
  refresh();
  root.dataset.first = stored("table") || stored("current") ? "game" : "setup";
})();
