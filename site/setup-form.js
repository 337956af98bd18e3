// The setup form, which must work before Python arrives. Judging what was typed is Python's.
"use strict";
(() => {
  const root = document.documentElement;
  const $ = (id) => document.getElementById(id);
  const build = window.pigBuild;
  if (!build || !root.dataset.screen) return;

  const template = $("player-row").content;
  for (const scope of [document, template]) {
    for (const slot of scope.querySelectorAll("[data-fill]")) {
      slot.insertAdjacentHTML("beforeend", build.fills[slot.dataset.fill]);
    }
  }

  const choices = { goal: $("goal"), start: $("start"), rules: $("rule-set"), dice: $("dice-kind") };
  const rows = () => [...$("players").children];
  const nameOf = (row) => row.querySelector("input");
  const typeOf = (row) => row.querySelector("select");
  const isPerson = (row) => typeOf(row).value === "human";
  const isBlank = (row) => !nameOf(row).value.trim();
  const wearing = (character) => rows().find((row) => isPerson(row) && row.dataset.character === character);
  const freeCharacter = () => Object.keys(build.characters).find((character) => !wearing(character));

  function storedText(key) {
    try {
      return localStorage.getItem(build.storagePrefix + key);
    } catch {
      return null; // site data is blocked
    }
  }

  function stored(key) {
    try {
      return JSON.parse(storedText(key));
    } catch {
      return null; // it is damaged
    }
  }

  function addRow(name = "", type = "human", character = "") {
    const row = template.firstElementChild.cloneNode(true);
    row.dataset.character = character in build.characters && !wearing(character) ? character : freeCharacter();
    nameOf(row).value = name;
    typeOf(row).value = type;
    typeOf(row).value ||= "human";
    return $("players").appendChild(row);
  }

  // Whoever had the character takes this row's in exchange.
  function dress(row, character) {
    const other = wearing(character);
    if (other) other.dataset.character = row.dataset.character;
    row.dataset.character = character;
  }

  function recallCharacter(row) {
    const known = stored("characters")?.[nameOf(row).value.trim().toLowerCase()];
    const picked = (someone) => someone && "picked" in someone.dataset;
    if (Object.hasOwn(build.characters, known) && !picked(row) && !picked(wearing(known))) dress(row, known);
  }

  // A computer brings its own name, but never in place of one that was typed.
  function retype(row) {
    const name = nameOf(row);
    const given = [...typeOf(row).options].map((option) => option.dataset.name);
    if (rows().some((other) => other !== row && isPerson(other) && other.dataset.character === row.dataset.character)) {
      row.dataset.character = freeCharacter();
    }
    if (!isBlank(row) && !given.includes(name.value.replace(/ \d$/, ""))) return;
    const base = typeOf(row).selectedOptions[0].dataset.name ?? "";
    const taken = rows().map((other) => other !== row && nameOf(other).value.toLowerCase());
    name.value = base;
    for (let n = 2; base && taken.includes(name.value.toLowerCase()); n++) name.value = `${base} ${n}`;
  }

  // The opponent takes a computer's seat, or an empty one, or a new one. No typed name is lost.
  function playAgainst(type) {
    const others = rows().slice(1);
    const seat = rows().findLast((row) => !isPerson(row)) ?? others.find(isBlank);
    $("table-full").hidden = Boolean(seat) || rows().length < build.seats.most;
    if (!$("table-full").hidden) return;
    const row = seat ?? addRow();
    typeOf(row).value = type ?? (isPerson(row) ? "hold-at-12" : typeOf(row).value);
    retype(row);
    for (const empty of others.filter((other) => isPerson(other) && isBlank(other))) {
      if (rows().some((other) => other !== empty && isPerson(other))) empty.remove();
    }
    refresh();
  }

  function refreshRow(row, seat) {
    const [face, remove] = row.querySelectorAll("button");
    const type = typeOf(row);
    const top = type.querySelector("[value=optimal]");
    const animal = build.characters[row.dataset.character];
    const alone = isPerson(row) && rows().filter(isPerson).length === 1;
    const exact = rows().length === 2 && /^\s*\d+\s*$/.test($("goal").value) && $("goal").value <= build.exactGoal;
    row.className = `seat-${seat}`;
    nameOf(row).placeholder = alone ? animal : `Player ${seat + 1}`;
    nameOf(row).setAttribute("aria-label", `Player ${seat + 1} name`);
    type.setAttribute("aria-label", `Player ${seat + 1} type`);
    remove.setAttribute("aria-label", `Remove player ${seat + 1}`);
    remove.hidden = rows().length <= build.seats.fewest;
    face.setAttribute("aria-label", `Face of player ${seat + 1}: ${isPerson(row) ? animal : "computer"}`);
    face.disabled = !isPerson(row);
    face.querySelector("use").setAttribute("href", `#who-${isPerson(row) ? row.dataset.character : type.value}`);
    top.dataset.modest ??= top.text;
    top.text = exact ? "Optimal bot" : top.dataset.modest;
    row.querySelector(".note").textContent = type.selectedOptions[0].dataset.about ?? "";
  }

  function refresh() {
    rows().forEach(refreshRow);
    const types = rows().map((row) => typeOf(row).value);
    for (const button of $("opponents").children) button.setAttribute("aria-pressed", types.includes(button.value));
    for (const button of $("goals").children) button.setAttribute("aria-pressed", button.value === $("goal").value);
    $("add-player").disabled = rows().length >= build.seats.most;
    $("table-full").hidden ||= !$("add-player").disabled;
    $("blurb").textContent = $("rule-set").selectedOptions[0].dataset.blurb;
  }

  function fillForm(setup) {
    for (const [seat, name] of setup.names.slice(0, build.seats.most).entries()) {
      const row = addRow(name, setup.types[seat], setup.characters?.[seat]);
      if (name === build.characters[row.dataset.character] && setup.types.filter((t) => t === "human").length === 1) {
        nameOf(row).value = ""; // it was never typed, so it goes on following the face
      }
    }
    for (const [key, field] of Object.entries(choices)) {
      field.value = setup[key];
      if (field.selectedIndex < 0) field.selectedIndex = 0;
    }
  }

  // The history entry outlives a reload, even where site data is blocked.
  function keepDraft() {
    const draft = {
      names: rows().map((row) => nameOf(row).value),
      types: rows().map((row) => typeOf(row).value),
      characters: rows().map((row) => row.dataset.character),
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

  function askForCharacter(row) {
    $("face-dialog").className = row.className;
    for (const button of $("face-choices").children) {
      button.setAttribute("aria-pressed", button.value === row.dataset.character);
      button.onclick = () => {
        dress(row, button.value);
        row.dataset.picked = "";
        refresh();
      };
    }
    $("face-dialog").showModal();
  }

  function onButton(id, action) {
    $(id).addEventListener("click", ({ target, detail }) => {
      const button = target.closest("button");
      if (!button) return;
      action(button, detail);
      $("setup").dispatchEvent(new Event("input")); // as if typed, so that a refusal goes
    });
  }

  onButton("add-player", () => nameOf(addRow()).focus());
  onButton("solo", () => playAgainst());
  onButton("opponents", (button) => playAgainst(button.value));
  onButton("goals", (button) => {
    $("goal").value = button.value;
  });
  onButton("players", (button, clicks) => {
    const row = button.closest("li");
    if (button.matches(".face")) return askForCharacter(row);
    if (clicks > 1) return; // a double click would remove the next player too
    typeOf(row.nextElementSibling ?? row.previousElementSibling).focus();
    row.remove();
  });
  $("setup").addEventListener("input", ({ target }) => {
    if (target.matches("#players select")) retype(target.closest("li"));
    if (target.matches("#players input")) recallCharacter(target.closest("li"));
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

  const draft = history.state?.draft;
  try {
    fillForm(draft ?? stored("setup"));
  } catch {
    // There is none, or it is unreadable: the form starts empty.
  }
  if (draft?.waiting) startWhenReady();
  while (rows().length < build.seats.fewest) addRow();
  refresh();
  root.dataset.first = storedText("table") || storedText("current") ? "game" : "setup";
})();
