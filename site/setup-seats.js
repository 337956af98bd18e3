// The seats of the setup form: each one's face, name and type. setup-form.js has the rest of the form.
"use strict";
(() => {
  const $ = (id) => document.getElementById(id);
  const build = window.pigBuild;
  const people = window.pigPeople;
  if (!build || !window.pigLanguage || !people) return;
  const { _ } = window.pigLanguage;

  const typeField = $("seat-type").content.firstElementChild;
  for (const type of Object.keys(build.computers)) typeField.querySelector("select").add(new Option("", type));

  const rows = () => [...$("players").children];
  const nameOf = (row) => row.querySelector("input");
  const isPerson = (row) => row.dataset.type === "human";
  const isBlank = (row) => !nameOf(row).value.trim();
  const wearing = (character) => rows().find((row) => isPerson(row) && row.dataset.character === character);
  const freeCharacter = () => Object.keys(build.characters).find((character) => !wearing(character));

  // A computer's or an animal's own name is stored in English, and shown in the player's language.
  const storedName = (row) => nameOf(row).dataset.given ?? nameOf(row).value;

  // Who is in a row, for the list of people. Someone who is only called after an animal has no name.
  function personIn(row) {
    const name = people.plain(storedName(row)) && storedName(row).trim();
    if (!isPerson(row)) return { name: name || build.computers[row.dataset.type].name, type: row.dataset.type };
    const hasName = name && !Object.values(build.characters).includes(name);
    return hasName ? { name, type: "human" } : { seat: rows().indexOf(row) };
  }

  function noteOwnName(row) {
    const own = build.computers[row.dataset.type]?.name;
    const [, name, twin] = nameOf(row).value.match(/^(.*?)( \d)?$/);
    if (own && [own, _(own)].includes(name)) nameOf(row).dataset.given = own + (twin ?? "");
    else delete nameOf(row).dataset.given;
  }

  function add(name = "", type = "human", character = "") {
    const row = $("player-row").content.firstElementChild.cloneNode(true);
    row.dataset.character = character in build.characters && !wearing(character) ? character : freeCharacter();
    row.dataset.type = Object.hasOwn(build.computers, type) ? type : "human";
    nameOf(row).value = row.dataset.type === type ? name : ""; // an opponent may have been removed
    noteOwnName(row);
    if (isPerson(row) && Object.values(build.characters).includes(name)) nameOf(row).dataset.given = name;
    return $("players").appendChild(row);
  }

  // The last two seats stay, so a computer in one of them makes way for a person.
  function remove(row) {
    if (rows().length <= build.seats.fewest) return setType(row, "human");
    // The head starts of those with no name move up a seat with them.
    for (let seat = rows().indexOf(row); seat < rows().length; seat++) {
      const [own, next] = [seat, seat + 1].map((at) => people.find({ seat: at }).head_start);
      if (own || next) people.setShare({ seat }, seat + 1 < rows().length ? next : undefined);
    }
    row.remove();
  }

  // Whoever had the character takes this row's in exchange.
  function dress(row, character) {
    const other = wearing(character);
    if (other) other.dataset.character = row.dataset.character;
    row.dataset.character = character;
  }

  function nameTyped(row) {
    delete nameOf(row).dataset.given;
    const known = people.find(personIn(row)).face;
    const picked = (someone) => someone && "picked" in someone.dataset;
    if (Object.hasOwn(build.characters, known) && !picked(row) && !picked(wearing(known))) dress(row, known);
  }

  // A computer brings its own name, but never in place of one that was typed.
  function setType(row, type) {
    if (!isPerson(row) && wearing(row.dataset.character)) row.dataset.character = freeCharacter();
    noteOwnName(row);
    row.dataset.type = type;
    if (!isBlank(row) && !("given" in nameOf(row).dataset)) return;
    nameOf(row).value = "";
    delete nameOf(row).dataset.given;
    if (isPerson(row)) return;
    const own = build.computers[type].name;
    const taken = rows().map((other) => storedName(other).toLowerCase());
    let name = own;
    for (let twin = 2; taken.includes(name.toLowerCase()); twin++) name = `${own} ${twin}`;
    nameOf(row).value = nameOf(row).dataset.given = name;
  }

  // The opponent takes a computer's seat, or an empty one, or a new one. No typed name is lost.
  function seatOpponent(type) {
    const others = rows().slice(1);
    const seat = rows().findLast((row) => !isPerson(row)) ?? others.find(isBlank);
    if (!seat && rows().length >= build.seats.most) return false;
    setType(seat ?? add(), type);
    for (const empty of others.filter((other) => isPerson(other) && isBlank(other))) {
      if (rows().some((other) => other !== empty && isPerson(other))) remove(empty);
    }
    return true;
  }

  // A computer keeps its face, but any seat may have a head start.
  function askAbout(row) {
    $("face-title").textContent = isPerson(row) ? _("Face and head start") : nameOf(row).value;
    $("face-choices").hidden = !isPerson(row);
    $("face-dialog").className = row.className;
    for (const button of $("face-choices").children) {
      button.setAttribute("aria-pressed", button.value === row.dataset.character);
      button.onclick = () => {
        dress(row, button.value);
        row.dataset.picked = "";
        $("setup").dispatchEvent(new Event("input"));
      };
    }
    $("face-dialog").showModal();
  }

  function drawRow(row, seat) {
    const face = row.querySelector(".face");
    const remover = row.querySelector(".remove");
    const computer = build.computers[row.dataset.type];
    const number = { seat: seat + 1 };
    const looks = computer ? _("computer") : _(build.characters[row.dataset.character]);
    row.className = `seat-${seat}`;
    nameOf(row).setAttribute("aria-label", _("Player {seat} name", number));
    remover.setAttribute("aria-label", _("Remove player {seat}", number));
    remover.hidden = !computer && rows().length <= build.seats.fewest;
    face.setAttribute("aria-label", _("Face of player {seat}: {face}", { ...number, face: looks }));
    face.dataset.faceOf = seat;
    nameOf(row).placeholder = _("Type a name");
    face.querySelector("use").setAttribute("href", `#who-${computer ? row.dataset.type : row.dataset.character}`);
    row.querySelector(".note").textContent = computer ? _(computer.about, computer) : "";
    if ("given" in nameOf(row).dataset) nameOf(row).value = storedName(row).replace(/\w+/, (name) => _(name));
  }

  function drawType(row, seat) {
    const [label, select] = ($("seat-types").children[seat] ?? $("seat-types").appendChild(typeField.cloneNode(true)))
      .children;
    label.htmlFor = select.id = `type-${seat}`;
    label.textContent = _("Player {seat} type", { seat: seat + 1 });
    select.dataset.seatIndex = seat;
    select.value = row.dataset.type;
    for (const option of select.options) {
      option.text = option.index ? _(build.computers[option.value].label) : _("Person");
    }
  }

  function draw() {
    for (const [seat, row] of rows().entries()) {
      drawRow(row, seat);
      drawType(row, seat);
    }
    for (const spare of [...$("seat-types").children].slice(rows().length)) spare.remove();
  }

  $("players").addEventListener("input", ({ target }) => nameTyped(target.closest("li")));
  $("players").addEventListener("change", ({ target }) => noteOwnName(target.closest("li")));
  $("seat-types").addEventListener("input", ({ target }) => setType(rows()[target.dataset.seatIndex], target.value));
  $("setup").addEventListener("submit", () => {
    for (const row of rows()) delete row.dataset.picked; // from now on, a face goes with its name
  });
  window.pigSeats = {
    rows,
    nameOf,
    storedName,
    personIn,
    isPerson,
    isBlank,
    add,
    remove,
    seatOpponent,
    askAbout,
    draw,
  };
})();
