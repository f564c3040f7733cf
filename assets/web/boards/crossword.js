// Draws a crossword's grid and clues.

/** @import { Cell, Clue, CrosswordPuzzle } from "fairgrid-api" */
/** @import { Child } from "../common/dom.js" */

import { directionOf, h, isolated } from "../common/dom.js";
import { Board } from "./board.js";

/**
 * @param {CrosswordPuzzle} puzzle
 * @param {(cell: Cell) => Child} contentOf
 */
export function drawCrossword(puzzle, contentOf) {
  const { width, height, grid } = puzzle;
  return new Board({ class: "crossword", label: "Crossword grid", width, height }, (cell) => {
    const number = grid[cell.row][cell.column];
    if (number === null) return null;
    const corner = number > 0 && h("small", {}, String(number));
    return h("span", { class: "square", dir: directionOf(puzzle) }, corner, contentOf(cell));
  });
}

/**
 * @param {CrosswordPuzzle} puzzle
 * @param {(clue: Clue) => Child} drawClue
 */
export function drawClues(puzzle, drawClue) {
  const lists = Object.entries({ Across: puzzle.across, Down: puzzle.down });
  const sections = lists.map(([heading, clues]) => {
    const items = clues.map((clue) => h("li", {}, drawClue(clue)));
    return h("section", {}, h("h2", {}, heading), h("ul", {}, items));
  });
  return h("div", { class: "clues", dir: directionOf(puzzle) }, sections);
}

/** @param {Clue} clue */
export function clueText({ number, clue, enumeration }) {
  const length = h("bdi", { class: "hint", dir: "ltr" }, `(${enumeration})`);
  return [h("b", {}, String(number)), " ", h("span", {}, isolated(clue ?? "No clue"), " ", length)];
}
