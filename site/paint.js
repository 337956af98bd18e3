// Carries out the changes that pig/web/paint.py has worked out. They come in one call, because on a
// slow phone a call from Python costs more than the change itself.
"use strict";
(() => {
  const SVG_TAGS = ["svg", "use", "path", "circle", "text"];

  // A string becomes a text node, and never markup.
  function make(node) {
    if (typeof node === "string") return node;
    const [tag, attributes, children] = node;
    const element = SVG_TAGS.includes(tag)
      ? document.createElementNS("http://www.w3.org/2000/svg", tag)
      : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children.map(make));
    return element;
  }

  function write(element, name, value) {
    if (name === "text") element.textContent = value;
    else if (name === "children") element.replaceChildren(...value.map(make));
    else if (name === "more-children") element.append(...value.map(make));
    else if (name === "modal") value ? element.open || element.showModal() : element.close();
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "value" && typeof value === "string") {
      if (element.value !== value) element.value = value; // writing it would move the caret
    } else if (value === null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }

  window.pigPaint = (json) => {
    for (const [selector, name, value] of JSON.parse(json)) write(document.querySelector(selector), name, value);
  };
})();
