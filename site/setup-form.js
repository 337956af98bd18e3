// The setup form, which must work before Python arrives. Judging what was typed is Python's.
"use strict";
(() => {
  const root = document.documentElement;
  const $ = (id) => document.getElementById(id);
  const { pigBuild: build, pigSeats: seats } = window;
  if (!seats) return;
  const { _ } = window.pigLanguage;
  const { rows, nameOf, isPerson, isBlank } = seats;
  const form = $("setup");
  const choices = { goal: $("goal"), start: $("start"), rules: $("rule-set"), dice: $("dice-kind") };

  // Arabic and full-width digits each end in the same four bits as 0 to 9.
  const typedGoal = () => Number($("goal").value.replace(/\p{Nd}/gu, (digit) => digit.codePointAt(0) % 16) || NaN);

  function headStartOf(row) {
    const name = nameOf(row).value.trim() || _(build.characters[row.dataset.character]);
    const points = row.dataset.headStart.slice(0, 6);
    return !/^0*$/.test(points) && _("{name} starts on {points}", { name: `\u2068${name}\u2069`, points });
  }

  // These are made below Start, where nobody may look.
  function unusualChoices() {
    const goal = $("goal").value.trim();
    return [
      $("rule-set").selectedIndex > 0 && $("rule-set").selectedOptions[0].text,
      goal && typedGoal() !== Number($("goal").defaultValue) && _("Goal {goal}", { goal: goal.slice(0, 6) }),
      $("start").selectedIndex > 0 && _("First seat starts"),
      $("dice-kind").selectedIndex > 0 && _("Real dice"),
      ...rows().map(headStartOf),
    ].filter(Boolean);
  }

  function refresh() {
    seats.draw();
    for (const button of $("opponents").children) {
      const { name, level } = build.computers[button.value];
      const isSeated = rows().some((row) => row.dataset.type === button.value);
      button.setAttribute("aria-label", _("{name}, {level} computer", { name: _(name), level: _(level) }));
      button.setAttribute("aria-pressed", isSeated);
    }
    for (const button of $("goals").querySelectorAll("button")) {
      button.setAttribute("aria-pressed", Number(button.value) === typedGoal());
    }
    $("add-player").disabled = rows().length >= build.seats.most;
    $("table-full").hidden ||= !$("add-player").disabled;
    const tag = (textContent) => Object.assign(document.createElement("span"), { textContent });
    $("unusual").replaceChildren(...unusualChoices().map(tag));
    $("blurb").textContent = _(build.blurbs[$("rule-set").value]);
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
    if (isSolo && $("dice-kind").value === "screen") return seatOpponent(type);

    const name = _(build.computers[type].name);
    $("alone-title").textContent = _("Who is playing {name}?", { name });
    $("alone-choices").replaceChildren(...(people.length ? people : [rows()[0]]).map((row) => aloneButton(row, type)));
    $("join-table").textContent = _("Or add {name} to this table", { name });
    $("join-table").onclick = () => seatOpponent(type);
    $("alone-dialog").showModal();
  }

  // It starts a game for two, and leaves the form as it is.
  function aloneButton(row, type) {
    const button = $("face-choices").querySelector(`[value=${row.dataset.character}]`).cloneNode(true);
    if (isPerson(row) && !isBlank(row)) button.lastChild.data = nameOf(row).value;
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
      seats.add(wasNeverTyped ? "" : name, setup.types[seat], setup.characters?.[seat], setup.head_starts?.[seat]);
    }
    for (const [key, field] of Object.entries(choices)) {
      field.value = setup[key];
      if (field.selectedIndex < 0) field.selectedIndex = 0;
    }
  }

  // The history entry outlives a reload, even where site data is blocked. A draft holds only while
  // the stored setup stays the same, so it cannot undo a rename, a deletion or a later game.
  const storedSetup = () => JSON.stringify(pigStored.value("setup"));

  function keepDraft() {
    const draft = {
      names: rows().map(seats.storedName),
      types: rows().map((row) => row.dataset.type),
      characters: rows().map((row) => row.dataset.character),
      head_starts: rows().map((row) => row.dataset.headStart),
      over: storedSetup(),
      waiting: "waiting" in form.dataset,
      alone: form.dataset.alone,
      far: "far" in form.dataset,
    };
    for (const [key, field] of Object.entries(choices)) draft[key] = field.value;
    try {
      history.replaceState({ draft }, "");
    } catch {
      // Safari refuses one at the pace of a held key. The next will do.
    }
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
  onButton("players", ".face", (button) => seats.askAbout(button.closest("li"), typedGoal() || $("goal").defaultValue));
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
    form.toggleAttribute("data-far", event.submitter === $("play-far"));
    if ("ready" in root.dataset) return;
    form.dataset.waiting = "";
    refresh();
    keepDraft();
  });
  addEventListener("py:done", () => history.state?.draft && keepDraft()); // Start no longer waits

  pigLanguage.ready.then(() => {
    const draft = history.state?.draft?.over === storedSetup() ? history.state.draft : null;
    try {
      fillForm(draft ?? pigStored.value("setup"));
    } catch {
      // There is none, or it is unreadable: the form starts empty.
    }
    while (rows().length < build.seats.fewest) seats.add();
    if (draft?.waiting) Object.assign(form.dataset, { waiting: "", alone: draft.alone ?? "" });
    form.toggleAttribute("data-far", Boolean(draft?.far));
    refresh();
    if (draft) addEventListener("hashchange", keepDraft);
    addEventListener("pig-language", refresh);
    addEventListener("pig-reload", keepDraft);
  });
  root.dataset.first = pigStored.gameInPlay() || location.hash.startsWith("#play/") ? "game" : "setup";
})();
