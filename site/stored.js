// What the first screens read from storage before Python arrives. Only Python writes there.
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

  // Only a page with HTTPS, or a file, may ask.
  const askToKeep = () => void navigator.storage?.persist?.().catch(() => {});

  // Python clears yesterday's result away, so the form need not wait for it.
  function gameInPlay() {
    const game = value(`game:${text("table")}`);
    return game?.scores && Date.now() - game.time >= pigBuild.longestBreak ? null : text("table");
  }

  window.pigStored = { value, askToKeep, gameInPlay };
})();
