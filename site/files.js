// Hands a file or a link to the player. It is JavaScript because sharing and fetching give promises.
"use strict";
(() => {
  const $ = (id) => document.getElementById(id);
  const _ = (message) => window.pigLanguage._(message);

  function download(file) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  // The share sheet opens only just after a tap, so a file that took long to make asks for one.
  function askToShare(file) {
    $("file-name").textContent = file.name;
    $("file-dialog").showModal();
    return new Promise((resolve) => {
      $("share-file").onclick = () => resolve(share(file));
      $("file-dialog").onclose = () => resolve(false);
    });
  }

  // Says whether the file was saved.
  async function share(file) {
    try {
      await navigator.share({ files: [file] });
    } catch (error) {
      if (error.name === "AbortError") return false; // the player closed the sheet
      if (error.name === "NotAllowedError") return askToShare(file);
      download(file);
    }
    return true;
  }

  // In the home-screen app of an iPhone or iPad, a download may go nowhere. A Mac's Dock app is
  // `standalone` too. An iPad says that it is a Mac, but has a touch screen.
  function save(name, content, type, report = () => {}) {
    const file = new File([content], name, { type });
    const isHandheld = /iPhone|iPad/.test(navigator.userAgent) || navigator.maxTouchPoints > 1;
    if (navigator.standalone && isHandheld && navigator.canShare?.({ files: [file] })) {
      share(file).then(report);
    } else {
      download(file);
      report(true);
    }
  }

  // A workbook has no time zones, so a moment goes in as the time on this device's clock.
  const asDate = (_key, value) =>
    value?.ms === undefined ? value : new Date(value.ms - new Date(value.ms).getTimezoneOffset() * 60_000);

  // The library is loaded on first use, and leaves its function on the window.
  async function saveWorkbook(name, sheets) {
    $("no-export").hidden = true;
    try {
      if (!window.writeXlsxFile) {
        const script = new Blob([await pigBoot.bytes("spreadsheet.js")], { type: "text/javascript" });
        await import(URL.createObjectURL(script));
      }
    } catch {
      $("no-export").hidden = false;
      return $("no-export").scrollIntoView();
    }
    const rightToLeft = document.dir === "rtl";
    const described = JSON.parse(sheets, asDate).map((sheet) => ({ ...sheet, rightToLeft }));
    const workbook = await window.writeXlsxFile(described).toBlob();
    save(name, workbook, workbook.type);
  }

  // Windows reports a share as soon as its sheet opens, which is no sign that anything was sent.
  async function shareOrCopy(text) {
    if (!navigator.share || navigator.userAgent.includes("Windows")) return copy(text);
    await navigator.share({ text });
    return "shared";
  }

  async function copy(text) {
    await navigator.clipboard.writeText(text);
    return "copied";
  }

  const shareText = (text, report) =>
    void shareOrCopy(text).then(report, (error) => report(error.name === "AbortError" ? "cancelled" : "failed"));
  const copyText = (text, report) => void copy(text).then(report, () => report("failed"));

  // Fetched first, because a browser says nothing useful when a plain download fails.
  async function takeAway(event) {
    event.preventDefault();
    const status = $("take-away-status");
    if (status.textContent === _("Downloading…")) return;
    status.textContent = _("Downloading…");
    try {
      const response = await fetch("pig.html", { cache: "no-cache" });
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      save("pig.html", await response.blob(), "text/html");
      status.textContent = "";
    } catch {
      status.textContent = _("That needs a connection. Please try again when you are online.");
      status.scrollIntoView({ block: "nearest" });
    }
  }

  $("take-away").querySelector("a").addEventListener("click", takeAway);
  addEventListener("pig-language", () => $("take-away-status").replaceChildren());
  window.pigFiles = { save, saveWorkbook: (name, sheets) => void saveWorkbook(name, sheets), shareText, copyText };
})();
