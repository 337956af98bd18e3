// The Rules screen opens on the rules of the game in play, or else on those chosen in the setup form.
"use strict";
(() => {
  if (!window.pigStored || !window.pigLanguage) return;
  const $ = (id) => document.getElementById(id);
  const ruleSets = [...document.querySelectorAll("[data-rules]")];

  function show() {
    if (document.documentElement.dataset.screen !== "rules") return;
    const { farRules: rules, farGoal } = document.documentElement.dataset;
    const game = rules ? { rules, goal: farGoal } : pigStored.value(`game:${pigStored.gameInPlay()}`);
    const ours = ruleSets.find(({ dataset }) => dataset.rules === (game?.rules ?? $("setup").elements.rules.value));
    if (ours && ours.parentNode !== $("these-rules")) {
      for (const ruleSet of ruleSets) {
        ruleSet.open = ruleSet === ours;
        $(ruleSet.open ? "these-rules" : "other-rules").append(ruleSet);
      }
    }
    const goal = Number(game?.goal ?? $("goal").value) || $("goal").defaultValue;
    $("aim").textContent = pigLanguage._("Take turns. The first to bank {goal} wins.", { goal });
  }

  pigLanguage.ready.then(() => {
    show();
    for (const change of ["hashchange", "storage", "pig-language"]) addEventListener(change, show);
  });
})();
