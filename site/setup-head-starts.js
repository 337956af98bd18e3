// Head starts in the setup form. Each belongs to a person, so a row only shows that of whoever is in it.
"use strict";
(() => {
  const $ = (id) => document.getElementById(id);
  const { pigBuild: build, pigSeats: seats, pigPeople: people } = window;
  if (!seats) return;
  const { _ } = window.pigLanguage;
  const refused = new WeakMap(); // by row: what was typed that is no head start, and for whom

  const awaitingNames = new Set(); // rows that were given a head start before a name

  // Arabic and full-width digits each end in the same four bits as 0 to 9.
  function wholeNumber(text) {
    const digits = people.plain(text).replace(/\p{Nd}/gu, (digit) => digit.codePointAt(0) % 16);
    return /^\+?(\d+|\d{1,3}[ ,.'٬،]\d{3})$/.test(digits) ? Number(digits.replace(/\D/g, "")) : NaN;
  }

  // Half-way through typing a goal, head starts show as they would be for the usual one.
  function goal() {
    const typed = wholeNumber($("goal").value);
    return typed >= build.goals.lowest && typed <= build.goals.highest ? typed : Number($("goal").defaultValue);
  }

  const most = () => Math.floor(goal() / 2);
  const pointsOf = (who) => people.headStart(who, goal());
  const label = (points) => _("starts on {points}", { points });

  // Says whether the text was a head start.
  function store(who, text) {
    const points = wholeNumber(text.trim() || "0");
    if (points <= most()) people.setShare(who, [points, goal()]);
    return points <= most();
  }

  // Someone who is typed into such a row gets that head start, unless they have their own.
  function ownerIn(row) {
    const who = seats.personIn(row);
    const isNew = awaitingNames.has(row) && who.type === "human" && !people.find(who).head_start;
    return isNew ? { seat: seats.rows().indexOf(row) } : who;
  }

  function handOver(row) {
    const [owner, who] = [ownerIn(row), seats.personIn(row)];
    if (people.isSame(owner, who)) return;
    people.setShare(who, people.find(owner).head_start);
    people.setShare(owner, undefined);
    awaitingNames.delete(row);
  }

  // Start refuses what is no head start, so it stays on show until it is put right.
  function textOf(row) {
    const who = ownerIn(row);
    const typed = refused.get(row);
    if (typed && people.isSame(typed.who, who) && !store(who, typed.text)) return typed.text;
    refused.delete(row);
    return String(pointsOf(who) || "");
  }

  function draw() {
    for (const row of seats.rows()) {
      const text = textOf(row);
      const button = row.querySelector(".starts-on");
      row.dataset.headStart = text;
      button.hidden = !text;
      button.textContent = label(text.slice(0, 5));
      button.classList.toggle("danger", refused.has(row));
    }
  }

  function prepareField(row) {
    handOver(row);
    const who = seats.personIn(row);
    const before = people.find(who).head_start;
    const showError = () => {
      const error =
        refused.has(row) && _("A head start is a whole number from 0 to {most}, half the goal.", { most: most() });
      $("head-start-error").textContent = error || "";
      $("head-start").setAttribute("aria-invalid", Boolean(error));
    };
    $("head-start").labels[0].textContent = _("Player {seat} head start", { seat: seats.rows().indexOf(row) + 1 });
    $("head-start-about").textContent = _("Points to begin with, up to {most}. About {fair} suits a young child.", {
      most: most(),
      fair: Math.round(goal() * build.fairHeadStart),
    });
    $("head-start").value = row.dataset.headStart;
    $("head-start").oninput = ({ target: { value: text } }) => {
      refused.delete(row);
      if ("seat" in who) awaitingNames.add(row);
      if (!store(who, text)) {
        people.setShare(who, before); // or the 8 of an 80 would stay
        refused.set(row, { who, text: text.trim() });
      }
      showError();
      $("setup").dispatchEvent(new Event("input"));
    };
    showError();
  }

  $("players").addEventListener("change", ({ target }) => handOver(target.closest("li")));
  $("setup").addEventListener("submit", () => {
    for (const row of seats.rows()) handOver(row);
    awaitingNames.clear();
  });
  window.pigHeadStarts = { wholeNumber, pointsOf, label, draw, prepareField };
})();
