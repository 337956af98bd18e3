// Storage, for the screens that must work before Python arrives.
"use strict";
(() => {
  function text(key) {
    try {
      return localStorage.getItem(pigBuild.storagePrefix + key);
    } catch {
      return null; // site data is blocked
    }
  }

  function value(key) {
    try {
      return JSON.parse(text(key));
    } catch {
      return null; // it is damaged
    }
  }

  // Delete everything leaves a new mark. A tab from before it writes nothing, and starts afresh.
  const cleared = text("cleared");
  let isLeaving = false;

  function startAfresh(address = "#play") {
    if (isLeaving) return;
    isLeaving = true;
    history.replaceState(null, "", address);
    location.reload();
  }

  addEventListener("storage", () => text("cleared") !== cleared && startAfresh());

  // Says whether it was saved.
  function save(key, data) {
    if (text("cleared") !== cleared) return false;
    try {
      localStorage.setItem(pigBuild.storagePrefix + key, JSON.stringify(data));
      return true;
    } catch {
      return false; // site data is blocked, or full
    }
  }

  // Only a page with HTTPS, or a file, may ask.
  const askToKeep = () => void navigator.storage?.persist?.().catch(() => {});
  let isKept = false;
  navigator.storage?.persisted?.().then(
    (answer) => {
      isKept = answer;
    },
    () => {},
  );

  // Python clears yesterday's result away, so the form need not wait for it.
  function gameInPlay() {
    const game = value(`game:${text("table")}`);
    return game?.scores && Date.now() - game.time >= pigBuild.longestBreak ? null : text("table");
  }

  const farGames = () => [value("far-games") ?? []].flat().flatMap((id) => value(`game:${id}`) ?? []);

  window.pigStored = { value, save, cleared, startAfresh, isKept: () => isKept, askToKeep, gameInPlay, farGames };
})();
