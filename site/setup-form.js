// The setup form, which must work before Python arrives. Judging what was typed is Python's.
"use strict";
(() => {
  const root = document.documentElement;
  const $ = (id) => document.getElementById(id);
  const build = window.pigBuild;
  if (!build || !window.pigLanguage) return;
  const { _ } = window.pigLanguage;

  const template = $("player-row").content;
  for (const type of Object.keys(build.computers)) template.querySelector("select").add(new Option("", type));

  const choices = { goal: $("goal"), start: $("start"), rules: $("rule-set"), dice: $("dice-kind") };
  const rows = () => [...$("players").children];
  const nameOf = (row) => row.querySelector("input");
  const typeOf = (row) => row.querySelector("select");
  const isPerson = (row) => typeOf(row).value === "human";
  const isBlank = (row) => !nameOf(row).value.trim();
  // A computer's own name is stored in English, and shown in the player's language.
  const storedName = (row) => nameOf(row).dataset.given ?? nameOf(row).value;
  const isNameOf = (computer, name) => computer?.name === name.replace(/ \d$/, "");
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
    if (isNameOf(build.computers[type], name)) nameOf(row).dataset.given = name;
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
    if (rows().some((other) => other !== row && isPerson(other) && other.dataset.character === row.dataset.character)) {
      row.dataset.character = freeCharacter();
    }
    if (!isBlank(row) && !Object.values(build.computers).some((computer) => isNameOf(computer, storedName(row))))
      return;
    nameOf(row).value = "";
    delete nameOf(row).dataset.given;
    if (isPerson(row)) return;
    const base = build.computers[typeOf(row).value].name;
    const taken = rows().map((other) => storedName(other).toLowerCase());
    let name = base;
    for (let twin = 2; taken.includes(name.toLowerCase()); twin++) name = `${base} ${twin}`;
    nameOf(row).value = nameOf(row).dataset.given = name;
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

  // Arabic and full-width digits each end in the same four bits as 0 to 9.
  const typedGoal = () => Number($("goal").value.replace(/\p{Nd}/gu, (digit) => digit.codePointAt(0) % 16) || NaN);

  function labelOf(type) {
    if (type === "human") return _("Person");
    const exact = type === "optimal" && rows().length === 2 && typedGoal() <= build.exactGoal;
    return exact ? _("Optimal bot") : _(build.computers[type].label);
  }

  function refreshRow(row, seat) {
    const [face, remove] = row.querySelectorAll("button");
    const type = typeOf(row);
    const animal = _(build.characters[row.dataset.character]);
    const computer = build.computers[type.value];
    const number = { seat: seat + 1 };
    const alone = isPerson(row) && rows().filter(isPerson).length === 1;
    row.className = `seat-${seat}`;
    nameOf(row).placeholder = alone ? animal : _("Player {seat}", number);
    nameOf(row).setAttribute("aria-label", _("Player {seat} name", number));
    type.setAttribute("aria-label", _("Player {seat} type", number));
    remove.setAttribute("aria-label", _("Remove player {seat}", number));
    remove.hidden = rows().length <= build.seats.fewest;
    face.setAttribute(
      "aria-label",
      _("Face of player {seat}: {face}", { ...number, face: computer ? _("computer") : animal }),
    );
    face.disabled = !isPerson(row);
    face.querySelector("use").setAttribute("href", `#who-${isPerson(row) ? row.dataset.character : type.value}`);
    for (const option of type.options) option.text = labelOf(option.value);
    row.querySelector(".note").textContent = computer ? _(computer.about) : "";
    if ("given" in nameOf(row).dataset) nameOf(row).value = storedName(row).replace(/\w+/, (name) => _(name));
  }

  function refresh() {
    rows().forEach(refreshRow);
    const types = rows().map((row) => typeOf(row).value);
    for (const button of $("opponents").children) {
      const { name, level } = build.computers[button.value];
      button.setAttribute("aria-label", _("{name}, {level} computer", { name: _(name), level: _(level) }));
      button.setAttribute("aria-pressed", types.includes(button.value));
    }
    for (const button of $("goals").children) button.setAttribute("aria-pressed", Number(button.value) === typedGoal());
    $("add-player").disabled = rows().length >= build.seats.most;
    $("table-full").hidden ||= !$("add-player").disabled;
    if ("waiting" in $("setup").dataset) {
      $("starting").textContent = _("Nearly there. Your game starts as soon as the dice arrive.");
    }
    $("blurb").textContent = _(build.blurbs[$("rule-set").value]);
  }

  function fillForm(setup) {
    for (const [seat, name] of setup.names.slice(0, build.seats.most).entries()) {
      const row = addRow(name, setup.types[seat], setup.characters?.[seat]);
      const animal = build.characters[row.dataset.character];
      if ([animal, _(animal)].includes(name) && setup.types.filter((type) => type === "human").length === 1) {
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
      names: rows().map(storedName),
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
    refresh();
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
      $("setup").dispatchEvent(new Event("input")); // as if typed, so that an error message goes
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
    if (target.matches("#players input")) {
      delete target.dataset.given;
      recallCharacter(target.closest("li"));
    }
    refresh();
  });
  $("setup").addEventListener("submit", (event) => {
    event.preventDefault();
    if ("ready" in root.dataset) return;
    startWhenReady();
    keepDraft();
  });
  addEventListener("py:done", dropDraft);
  addEventListener("hashchange", dropDraft);

  pigLanguage.ready.then(() => {
    const draft = history.state?.draft;
    try {
      fillForm(draft ?? stored("setup"));
    } catch {
      // There is none, or it is unreadable: the form starts empty.
    }
    while (rows().length < build.seats.fewest) addRow();
    if (draft?.waiting) startWhenReady();
    refresh();
    addEventListener("pig-language", refresh);
    addEventListener("pig-reload", keepDraft);
  });
  root.dataset.first = storedText("table") || storedText("current") ? "game" : "setup";
})();
