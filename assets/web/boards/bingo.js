// Draws a bingo card.

/** @import { BingoPuzzle, Card } from "fairgrid-api" */

import { h, isolated } from "../common/dom.js";
import { Board, sameCell } from "./board.js";

/**
 * @param {BingoPuzzle} puzzle
 * @param {Card} card
 * @param {"span" | "button"} [tag] What a square is made of.
 */
export function drawCard({ width, height, header, freeSpace, items }, card, tag = "span") {
  const about = { class: "card", label: `Card ${card.number}`, width, height };
  const board = new Board(about, (cell) => {
    if (freeSpace && sameCell(cell, freeSpace)) return square(tag, "square free", freeSpace.text);
    const item = card.cells[cell.row][cell.column];
    return item === null ? null : square(tag, "square", items[item].text);
  });
  if (header.length > 0) {
    const labels = header.map((label) => h("th", { scope: "col" }, isolated(label)));
    board.table.createTHead().append(h("tr", {}, labels));
  }
  return board;
}

/**
 * @param {"span" | "button"} tag
 * @param {string} name
 * @param {string} text
 */
function square(tag, name, text) {
  const element = h(tag, { class: name }, isolated(text));
  // A number or an emoji can be as large as the square allows.
  element.classList.toggle("short", text.length <= 2);
  // The style sheet shrinks the type until the longest word fits, and the rest fits in three lines.
  const lengths = text.split(/[ -]/).map((word) => word.length);
  element.style.setProperty("--line-length", String(Math.max(...lengths, text.length / 3)));
  return element;
}
