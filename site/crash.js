// Notices a crash, and offers its traceback under the banner that the guard in index.html shows.
"use strict";
(() => {
  const $ = (id) => document.getElementById(id);
  const _ = (message) => window.pigLanguage?._(message) ?? message;

  function show() {
    $("crash").hidden = !$("traceback").textContent;
    $("crash").firstChild.textContent = _("What went wrong");
    $("copy-traceback").textContent = _("Copy this");
  }

  // The text is selected too, so that it can be copied by hand where the clipboard is refused.
  function copy() {
    getSelection().selectAllChildren($("traceback"));
    window.pigFiles.copyText($("traceback").textContent, (outcome) => {
      if (outcome === "copied") $("copy-traceback").textContent = _("Copied");
    });
  }

  function crashed(error) {
    // Errors from a browser extension's scripts are none of the game's business.
    if (error?.name === "PythonError" || /blob:|wasm/.test(error?.stack ?? "")) pigGuard.fail("python", error);
  }

  new MutationObserver(show).observe($("traceback"), { childList: true });
  $("copy-traceback").addEventListener("click", copy);
  addEventListener("pig-language", show);
  addEventListener("error", ({ error }) => crashed(error));
  addEventListener("unhandledrejection", ({ reason }) => crashed(reason));
})();
