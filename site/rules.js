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
    const tips = location.hash === "#rules/tips" && $("three-tips");
    const chosen = game?.rules ?? $("setup").elements.rules.value;
    const ours = tips ? tips.closest("details") : ruleSets.find(({ dataset }) => dataset.rules === chosen);
    if (ours && ours.parentNode !== $("these-rules")) {
      for (const ruleSet of ruleSets) {
        ruleSet.open = ruleSet === ours;
        $(ruleSet.open ? "these-rules" : "other-rules").append(ruleSet);
      }
    }
    const goal = Number(game?.goal ?? $("goal").value) || $("goal").defaultValue;
    $("aim").textContent = pigLanguage._("Take turns. The first to bank {goal} wins.", { goal });
    if (tips) {
      ours.open = true;
      tips.focus();
      tips.parentNode.scrollIntoView({ block: "center" });
    }
  }

  pigLanguage.ready.then(() => {
    show();
    for (const change of ["hashchange", "storage", "pig-language"]) addEventListener(change, show);
  });
})();
