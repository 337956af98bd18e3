// The setup form, which must work before Python arrives. Judging what was typed is Python's.
"use strict";
(() => {
  const root = document.documentElement;
  const $ = (id) => document.getElementById(id);
  const { pigBuild: build, pigSeats: seats, pigHeadStarts: headStarts } = window;
  if (!headStarts) return;
  const { _ } = window.pigLanguage;
  const { rows, nameOf, isPerson, isBlank } = seats;
  const form = $("setup");
  const choices = { goal: $("goal"), start: $("start"), rules: form.elements.rules };
  let filledFrom; // the stored setup, as it was then
  const isFar = () => /^#play\/far\/?([?&]|$)/.test(location.hash);

  function refresh() {
    seats.draw();
    headStarts.draw();
    for (const button of $("opponents").children) {
      const { name, level } = build.computers[button.value];
      const isSeated = rows().some((row) => row.dataset.type === button.value);
      button.setAttribute("aria-label", _("{name}, {level} computer", { name: _(name), level: _(level) }));
      button.setAttribute("aria-pressed", isSeated);
    }
    for (const button of $("goals").querySelectorAll("button")) {
      button.setAttribute("aria-pressed", Number(button.value) === headStarts.wholeNumber($("goal").value));
    }
    $("add-player").disabled = rows().length >= build.seats.most;
    $("table-full").hidden ||= !$("add-player").disabled;
    const name = nameOf(rows()[0]).value.trim();
    $("far-you").textContent = name
      ? _("You are {name}, and you play first.", { name })
      : _("Type your name first, and theirs second.");
    $("blurb").textContent = _(build.blurbs[choices.rules.value]);
    $("starting").textContent =
      "waiting" in form.dataset ? _("Nearly there. Your game starts as soon as the dice arrive.") : "";
  }

  const edited = () => form.dispatchEvent(new Event("input")); // as if typed, so that an error message goes

  function seatOpponent(type) {
    $("table-full").hidden = seats.seatOpponent(type);
    edited();
  }

  // Where the form holds other players or real dice, a tap on an opponent may mean either of two things.
  function chooseOpponent(type) {
    const people = rows().filter(isPerson);
    const named = people.filter((row) => !isBlank(row));
    const isSolo = people.length && named.length < 2 && rows().length - people.length < 2;
    if (isSolo && !$("real-dice").checked) return seatOpponent(type);

    const name = _(build.computers[type].name);
    $("alone-title").textContent = _("Who is playing {name}?", { name });
    const points = headStarts.pointsOf({ name: build.computers[type].name, type });
    $("alone-head-start").textContent = points ? _("{name} starts on {points}", { name, points }) : "";
    $("alone-choices").replaceChildren(...(people.length ? people : [rows()[0]]).map((row) => aloneButton(row, type)));
    $("join-table").textContent = _("Or add {name} to this table", { name });
    $("join-table").onclick = () => seatOpponent(type);
    $("alone-dialog").showModal();
  }

  // It starts a game for two, and leaves the form as it is.
  function aloneButton(row, type) {
    const button = $("face-choices").querySelector(`[value=${row.dataset.character}]`).cloneNode(true);
    if (isPerson(row) && !isBlank(row)) button.lastChild.data = nameOf(row).value;
    if (isPerson(row) && row.dataset.headStart) {
      const textContent = headStarts.label(row.dataset.headStart.slice(0, 5));
      button.append(" ", Object.assign(document.createElement("small"), { textContent }));
    }
    button.removeAttribute("aria-pressed");
    button.setAttribute("form", form.id);
    button.translate = false;
    button.dataset.alone = `${rows().indexOf(row)} ${type}`;
    return button;
  }

  function fillForm(setup) {
    for (const [seat, name] of setup.names.slice(0, build.seats.most).entries()) {
      const animal = build.characters[setup.characters?.[seat]];
      const isAlone = setup.types.filter((type) => type === "human").length === 1;
      const wasNeverTyped = isAlone && animal && [animal, _(animal)].includes(name); // so it follows the face
      seats.add(wasNeverTyped ? "" : name, setup.types[seat], setup.characters?.[seat]);
    }
    for (const [key, field] of Object.entries(choices)) field.value = setup[key];
    if ($("start").selectedIndex < 0) $("start").selectedIndex = 0;
    $("real-dice").checked = setup.dice === "real";
  }

  // The history entry outlives a reload, even where site data is blocked. A draft holds only while
  // the stored setup stays the same, so it cannot undo a rename, a deletion or a later game.
  const storedSetup = () => JSON.stringify([pigStored.value("setup"), pigStored.cleared]);

  function keepDraft() {
    const draft = {
      names: rows().map(seats.storedName),
      types: rows().map((row) => row.dataset.type),
      characters: rows().map((row) => row.dataset.character),
      dice: $("real-dice").checked ? "real" : "screen",
      over: storedSetup(),
      waiting: "waiting" in form.dataset,
      alone: form.dataset.alone,
    };
    for (const [key, field] of Object.entries(choices)) draft[key] = field.value;
    try {
      history.replaceState({ ...history.state, draft }, "");
    } catch {
      // Safari refuses one at the pace of a held key. The next will do.
    }
  }

  function fillFromStorage(draft) {
    $("players").replaceChildren();
    try {
      fillForm(draft ?? pigStored.value("setup"));
    } catch {
      // There is none, or it is unreadable: the form starts empty.
    }
    while (rows().length < build.seats.fewest) seats.add();
    filledFrom = storedSetup();
  }

  // An import may bring a setup. It never replaces a name that was typed.
  function followStorage() {
    if (filledFrom === storedSetup() || !rows().every(isBlank)) return;
    fillFromStorage();
    refresh();
  }

  // The same form starts a game here, or at its other address, one with someone far away.
  function followAddress() {
    if (!/^(#play|$)/.test(location.hash) || isFar() === "far" in form.dataset) return;
    // A far game that has just begun leaves the family's setup as it was.
    if (location.hash.startsWith("#play/far/") && pigStored.value("setup")) fillFromStorage();
    form.toggleAttribute("data-far");
    delete form.dataset.waiting; // that was the other button
    refresh();
    scrollTo(0, 0);
    form.querySelector("h1").focus();
  }

  function onButton(id, selector, action) {
    $(id).addEventListener("click", ({ target }) => {
      const button = target.closest(selector);
      if (button) action(button);
    });
  }

  onButton("add-player", "button", () => {
    nameOf(seats.add()).focus();
    edited();
  });
  onButton("opponents", "button", (button) => chooseOpponent(button.value));
  onButton("goals", "button", (button) => {
    $("goal").value = button.value;
    edited();
  });
  onButton("play-far", "button", () => {
    location.hash = "play/far";
  });
  onButton("players", ".face, .starts-on", (button) => {
    headStarts.prepareField(button.closest("li"));
    seats.askAbout(button.closest("li"));
    if (button.matches(".starts-on")) {
      $("head-start").focus();
      $("head-start").select();
    }
  });
  onButton("players", ".remove", (button) => {
    seats.remove(button.closest("li"));
    edited();
    $("add-player").focus({ preventScroll: true }); // a name field would bring up a phone's keyboard
  });
  form.addEventListener("input", () => {
    if (form.dataset.alone) delete form.dataset.waiting; // that seat may be another's now
    refresh();
    keepDraft();
    addEventListener("hashchange", keepDraft); // each screen has a history entry of its own
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    $("alone-dialog").close();
    form.dataset.alone = event.submitter?.dataset.alone ?? "";
    if ("ready" in root.dataset) return;
    form.dataset.waiting = "";
    refresh();
    keepDraft();
  });
  addEventListener("py:done", () => history.state?.draft && keepDraft()); // Start no longer waits

  pigLanguage.ready.then(() => {
    const draft = history.state?.draft?.over === storedSetup() ? history.state.draft : null;
    fillFromStorage(draft);
    if (draft?.waiting) Object.assign(form.dataset, { waiting: "", alone: draft.alone ?? "" });
    refresh();
    addEventListener("hashchange", followAddress);
    if (draft) addEventListener("hashchange", keepDraft);
    for (const change of ["hashchange", "storage"]) addEventListener(change, followStorage);
    addEventListener("pig-language", refresh);
    addEventListener("pig-reload", keepDraft);
  });
  form.toggleAttribute("data-far", isFar());
  // Room for the far games, so that nothing moves when Python lists them.
  const farGames = pigStored.farGames();
  $("far-games").style.setProperty("--games", farGames.length);
  $("your-turns").style.setProperty("--games", farGames.filter((game) => !game.sent).length);
  const opensAGame = !isFar() && (pigStored.gameInPlay() || location.hash.startsWith("#play/"));
  root.dataset.first = opensAGame ? "game" : "setup";
})();
