// The page's own words in the player's language, and the menu that changes it in place. The script in
// the head of the page has chosen the first language. Python's words are pig/text's.
"use strict";
(() => {
  const root = document.documentElement;
  if (!root.dataset.screen) return;
  const $ = (id) => document.getElementById(id);

  // pig/bundle/page_words.py finds the messages in markup by the same rules.
  const SPOKEN = ["aria-label", "placeholder"];
  const UNSPOKEN = "script, style, noscript, #failure, [translate=no]";
  const FIGURE = /(^|[^A-Za-z\d])(\d+)(?![A-Za-z\d])/g;
  const isEnglish = (language) => language === pigWords.all[0];
  let digits;

  // The browser's own variety of the language, for its digits and dates.
  function locale() {
    const spoken = new Intl.Locale(pigWords.language.code);
    const own = navigator.languages.find((tag) => tag.split("-")[0] === spoken.language);
    return new Intl.Locale(spoken, { region: own?.match(/-([A-Z]{2}|\d{3})\b/)?.[1] }).toString();
  }

  function _(message, blanks = {}) {
    const said = pigWords.say(message).replace(/\{(\w+)\}/g, (_blank, name) => blanks[name]);
    if (isEnglish(pigWords.language)) return said;
    digits ??= new Intl.NumberFormat(locale());
    return said.replace(FIGURE, (_all, before, figure) => before + figure.replace(/\d/g, digits.format));
  }

  // Notes the English in some markup, and gives a function that translates it, any number of times.
  function adopt(markup) {
    const nodes = [];
    for (const element of markup.querySelectorAll("*")) {
      if (element.closest(UNSPOKEN)) continue;
      nodes.push(...[...element.childNodes].filter((node) => node instanceof Text && node.data.trim()));
      nodes.push(...SPOKEN.map((name) => element.getAttributeNode(name)).filter(Boolean));
    }
    const english = nodes.map((node) => node.nodeValue);
    return (translate) => {
      for (const [index, node] of nodes.entries()) {
        node.nodeValue = english[index].replace(/\S(.*\S)?/, (message) => translate(message));
      }
    };
  }

  const translatePage = adopt(document.body);

  function show(language) {
    pigWords.use(language);
    digits = null;
    translatePage(_);
    $("language").value = language.code;
    delete root.dataset.wordless;
    dispatchEvent(new Event("pig-language"));
  }

  // Python's part. Where the game could not start, there is no loader to ask.
  async function fetchCatalogue(language) {
    if (!isEnglish(language)) language.catalogue ??= await window.pigBoot?.bytes?.(`${language.code}.mo`);
  }

  function remember(code) {
    const address = new URL(location);
    try {
      localStorage.setItem(`${pigBuild.storagePrefix}language`, code);
      address.searchParams.delete("lang"); // it would win at the next reload
    } catch {
      address.searchParams.set("lang", code); // site data is blocked, or full
    }
    history.replaceState(history.state, "", address);
  }

  async function change() {
    const language = pigWords.all[$("language").selectedIndex];
    $("language-error").hidden = true;
    try {
      const files = [new Promise((...ends) => pigWords.fetch(language, ...ends)), fetchCatalogue(language)];
      const stall = new Promise((_never, stalled) => setTimeout(stalled, pigGuard.stallSeconds * 1000));
      await Promise.race([Promise.all(files), stall]);
    } catch {
      if ($("language").value !== language.code) return; // another was chosen meanwhile
      $("language").value = pigWords.language.code;
      $("language-error").hidden = false;
      $("language-error").scrollIntoView({ block: "nearest" });
      return;
    }
    if ($("language").value !== language.code) return;
    remember(language.code);
    show(language);
  }

  for (const { name, code } of pigWords.all) $("language").add(Object.assign(new Option(name, code), { lang: code }));
  $("language").addEventListener("change", change);

  // If the first words never come, the guard says so, and nothing goes on.
  const ready = new Promise((resolve) => pigWords.first.then(resolve, () => {})).then(() => show(pigWords.language));
  const readyForPython = () => Promise.all([ready, fetchCatalogue(pigWords.language)]);
  window.pigLanguage = { _, adopt, locale, ready, readyForPython };
})();
