// The stored list of people, as the setup form needs it before Python arrives: see pig/records/people.py.
// Someone is known by `{ name, type }`, or if they have no name, by `{ seat }`.
"use strict";
(() => {
  if (!window.pigStored) return;
  let unsaved = null; // the list, where storage is blocked or full

  const plain = (name = "") =>
    String(name)
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .replace(/[‘’ʼ]/g, "'")
      .replace(/\s+/g, " ")
      .trim();
  const sameName = (a, b) =>
    ["en", "tr"].some((rules) => plain(a).toLocaleLowerCase(rules) === plain(b).toLocaleLowerCase(rules));
  const isSame = (a, b) => a.seat === b.seat && a.type === b.type && sameName(a.name, b.name);

  function everyone() {
    const stored = unsaved ?? pigStored.value("people");
    return Array.isArray(stored) ? stored.filter(Boolean) : [];
  }

  const find = (who) => everyone().find((known) => isSame(known, who)) ?? who;

  // A head start is stored as `[points, goal]`, and is the same share of any other goal.
  function headStart(who, goal) {
    const share = find(who).head_start;
    return (Array.isArray(share) && Math.floor((share[0] * goal) / share[1])) || 0;
  }

  function setShare(who, share) {
    const changed = { ...find(who), head_start: share };
    const list = everyone().filter((other) => !isSame(other, who));
    if (share || changed.face) list.push(changed);
    unsaved = pigStored.save("people", list) ? null : list;
  }

  window.pigPeople = { plain, isSame, find, headStart, setShare };
})();
