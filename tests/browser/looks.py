"""Checks of how a screen looks."""

OUT_OF_VIEW = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const box = element.getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const { left, top, right, bottom } = element.closest("#table")?.getBoundingClientRect() ?? screen;
  return !box.width || box.left < left || box.top < top || box.right > right || box.bottom > bottom;
}).map((element) => element.outerHTML.slice(0, 80))"""
SMALL_TARGETS = """
[...document.querySelectorAll("a, button, input, select, summary")].filter((element) => {
  const box = element.getBoundingClientRect();
  return box.width && Math.min(box.width, box.height) < 43.9;
}).map((element) => element.outerHTML.slice(0, 80))"""
# Controls and cells whose words reach past their edges.
SPILLING = """
[...document.querySelectorAll("button, .button, nav a, th, dt, dd, h1, h2")].filter((element) => {
  const [box, words] = [element.getBoundingClientRect(), document.createRange()];
  words.selectNodeContents(element);
  const { left, right, top, bottom } = words.getBoundingClientRect();
  const above = Math.max(box.top - top, bottom - box.bottom) - 4;  // a line's own leading
  const past = Math.max(box.left - left, right - box.right, above);
  return box.width > 1 && right > left && past > 2 && !element.closest("#pupils");  // which clip
}).map((element) => element.outerHTML.slice(0, 120))"""
SMALL_TEXT = """[...document.body.querySelectorAll("*")].filter((element) =>
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim())
  && element.getClientRects().length && parseFloat(getComputedStyle(element).fontSize) < 11.99
).map((element) => element.outerHTML.slice(0, 80))"""
OVERFLOW = """[
  document.documentElement.scrollWidth - innerWidth,
  document.documentElement.scrollHeight - innerHeight,
]"""


def assert_accessible(player, axe):
    assert axe(player) == []
    assert player.page.evaluate(SMALL_TARGETS) == []
    assert player.page.evaluate(OVERFLOW)[0] == 0


def pages_printed(player):
    return player.page.pdf(format="A4").count(b"/Type /Page\n")
