// Draws a bingo card.

/** @import { BingoPuzzle, Card } from "fairgrid-api" */

import { h, isolated, measured } from "../common/dom.js";
import { Board, sameCell } from "./board.js";

const graphemes = new Intl.Segmenter();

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
  if (header.length > 0 && !isPlainTicket(header, card)) {
    const labels = header.map((label) => measured(h("th", { scope: "col" }, isolated(label))));
    board.table.createTHead().append(h("tr", {}, labels));
  }
  return board;
}

/**
 * As on paper, a 90-ball ticket shows column labels only if they are not the default ones. A
 * player's game has no settings, so a ticket is known by its blanks.
 * @param {string[]} header
 * @param {Card} card
 */
function isPlainTicket(header, { cells }) {
  return cells[0].includes(null) && header.join("") === "ABCDEFGHI";
}

/**
 * @param {"span" | "button"} tag
 * @param {string} name
 * @param {string} text
 */
function square(tag, name, text) {
  const element = h(tag, { class: name }, isolated(text));
  // A number or an emoji can be as large as the square allows.
  element.classList.toggle("short", [...graphemes.segment(text)].length <= 2);
  return measured(element);
}
