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

  // Says whether it was saved.
  function save(key, data) {
    try {
      localStorage.setItem(pigBuild.storagePrefix + key, JSON.stringify(data));
      return true;
    } catch {
      return false; // site data is blocked, or full
    }
  }

  // Only a page with HTTPS, or a file, may ask.
  const askToKeep = () => void navigator.storage?.persist?.().catch(() => {});

  // Python clears yesterday's result away, so the form need not wait for it.
  function gameInPlay() {
    const game = value(`game:${text("table")}`);
    return game?.scores && Date.now() - game.time >= pigBuild.longestBreak ? null : text("table");
  }

  // The far games that wait for this device's player, to play or to send.
  function yourTurns() {
    const games = [value("far-games") ?? []].flat().map((id) => value(`game:${id}`));
    return games.filter((game) => game && !game.sent).length;
  }

  window.pigStored = { value, save, askToKeep, gameInPlay, yourTurns };
})();
