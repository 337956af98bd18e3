// Carries out the changes that pig/web/paint.py has worked out. They come in one call, because on a
// slow phone a call from Python costs more than the change itself.
"use strict";
(() => {
  const SVG_TAGS = ["svg", "use", "path", "circle", "text"];
  const ISOLATED = /([\u2066\u2068][^\u2069]*)\u2069/; // code, or people's own text: see pig/text/messages.py
  const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

  // Where there can be no markup, the marks stay if two directions may meet.
  const plain = (text) => (RIGHT_TO_LEFT.test(text) ? text : String(text).replace(/[\u2066\u2068\u2069]/g, ""));

  function setApart(marked) {
    const inside = [marked.slice(1)];
    return marked[0] === "\u2066"
      ? ["code", { dir: "ltr", translate: "no" }, inside]
      : ["bdi", { translate: "no" }, inside];
  }

  // A string becomes text, and never markup. One span holds a sentence together in a flex box.
  function words(text, parent) {
    const pieces = String(text).split(ISOLATED);
    if (pieces.length === 1 || parent.matches("option, text, textarea")) return plain(text);
    return make(["span", {}, pieces.map((piece, at) => (at % 2 ? setApart(piece) : piece))]);
  }

  function make([tag, attributes, children]) {
    const element = SVG_TAGS.includes(tag)
      ? document.createElementNS("http://www.w3.org/2000/svg", tag)
      : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (name.startsWith("--")) element.style.setProperty(name, value);
      else element.setAttribute(name, plain(value));
    }
    element.append(...content(children, element));
    return element;
  }

  const content = (nodes, parent) => nodes.map((node) => (Array.isArray(node) ? make(node) : words(node, parent)));

  // Measured on a canvas, which needs no layout.
  let ruler;
  function widthInEms(text) {
    if (!ruler) {
      ruler = document.createElement("canvas").getContext("2d");
      ruler.font = `800 20px ${getComputedStyle(document.body).fontFamily}`;
    }
    return ruler.measureText(text).width / 20;
  }

  function write(element, name, value) {
    if (name === "text") element.replaceChildren(...content(value === "" ? [] : [value], element));
    else if (name === "children") element.replaceChildren(...content(value, element));
    else if (name === "more-children") element.append(...content(value, element));
    else if (name === "modal") value ? element.open || element.showModal() : element.close();
    else if (name === "fit") element.style.setProperty("--ems", widthInEms(value));
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "value" && typeof value === "string") {
      if (element.value !== value) element.value = value; // writing it would move the caret
    } else if (value === null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : plain(value));
  }

  // The timer runs once the coming frame is finished, so the next cannot crowd in on it.
  window.pigInNextFrame = (action) => void requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(action)));

  window.pigPaint = (json) => {
    for (const [selector, name, value] of JSON.parse(json)) {
      const element = document.querySelector(selector);
      if (!element) throw new Error(`A view drew "${selector}", which is not in the page`);
      write(element, name, value);
    }
  };
})();
