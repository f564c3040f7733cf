// Draws a crossword's grid and clues.

/** @import { Cell, Clue, CrosswordPuzzle } from "fairgrid-api" */
/** @import { Child } from "../../common/dom.js" */
/** @import { Translator } from "../../common/translator.js" */

import { directionOf, h, isolated } from "../../common/dom.js";
import { ENGLISH } from "../../common/translator.js";
import { Board } from "../../boards/board.js";

/**
 * @param {CrosswordPuzzle} puzzle
 * @param {(cell: Cell) => Child} contentOf
 * @param {Translator} [words]
 * @param {string} [language]
 */
export function drawCrossword(puzzle, contentOf, words = ENGLISH, language) {
  const about = { class: "crossword", label: words.say("crossword-grid"), language, puzzle };
  return new Board(about, (cell) => {
    const number = puzzle.grid[cell.row][cell.column];
    if (number === null) return null;
    const corner = number > 0 && h("small", {}, String(number));
    return h("span", { class: "square", dir: directionOf(puzzle) }, corner, contentOf(cell));
  });
}

/**
 * @param {CrosswordPuzzle} puzzle
 * @param {(clue: Clue) => Child} drawClue
 */
export function drawClues(puzzle, drawClue, words = ENGLISH) {
  const sections = /** @type {const} */ (["across", "down"]).map((way) => {
    const items = puzzle[way].map((clue) => h("li", {}, drawClue(clue)));
    return h("section", {}, h("h2", {}, words.say(way)), h("ul", {}, items));
  });
  return h("div", { class: "clues", dir: directionOf(puzzle) }, sections);
}

/** @param {Clue} clue */
export function clueText({ number, clue, enumeration }, words = ENGLISH) {
  const length = h("bdi", { class: "hint", dir: "ltr" }, `(${enumeration})`);
  return [
    h("b", {}, String(number)),
    " ",
    h("span", {}, isolated(clue ?? words.say("no-clue")), " ", length),
  ];
}
