// Draws a word bank.

/** @import { BankWord } from "fairgrid-api" */

import { directionOf, h, isolated } from "../common/dom.js";

/** @param {{rtl: boolean, words?: BankWord[]}} puzzle */
export function drawBank(puzzle) {
  const words = (puzzle.words ?? []).map(({ text }) => h("li", {}, isolated(text)));
  const attributes = { class: "bank", "aria-label": "Words", dir: directionOf(puzzle) };
  return h("ul", { ...attributes, hidden: words.length === 0 }, words);
}
