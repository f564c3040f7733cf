// The box that holds the list, with the line numbers that the report refers to.

/** @import { Suggestion } from "fairgrid-api" */

import { fill, find, h } from "../common/dom.js";

/** More than any game takes: a whole book pasted by mistake must not freeze the page. */
const MOST_NUMBERED_LINES = 5000;

const box = find("#list", HTMLTextAreaElement);
const gutter = find("#line-numbers", HTMLElement);

/** @param {(text: string) => void} onEdit */
export function connectListBox(onEdit) {
  box.addEventListener("input", () => onEdit(box.value));
  box.addEventListener("scroll", () => (gutter.scrollTop = box.scrollTop));
}

/** @param {string | Suggestion[]} list */
export function showList(list) {
  const text = typeof list === "string" ? list : asText(list);
  if (box.value !== text) box.value = text;
  const lines = text.split("\n", MOST_NUMBERED_LINES);
  if (lines.length === gutter.children.length) return;
  const numbers = lines.map((_, index) => h("div", {}, String(index + 1)));
  fill(gutter, numbers);
  gutter.scrollTop = box.scrollTop;
}

/** @param {number[]} lines */
export function flagLines(lines) {
  [...gutter.children].forEach((number, index) => {
    number.classList.toggle("flagged", lines.includes(index + 1));
  });
}

/** @param {number} line */
export function selectLine(line) {
  const lines = box.value.split("\n", line);
  const end = lines.join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  box.scrollTop = (line - 2) * parseFloat(getComputedStyle(box).lineHeight);
}

/**
 * Text that the server would split into these entries again. A colon is easier to type than a tab,
 * but it parts a word from its clue only where most lines have one.
 * @param {Suggestion[]} words
 */
function asText(words) {
  const separator = words.every(({ text, clue }) => clue && !text.includes(":")) ? ": " : "\t";
  return words.map(({ text, clue }) => (clue ? text + separator + clue : text)).join("\n");
}
