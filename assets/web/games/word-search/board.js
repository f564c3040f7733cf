// Draws a word search, and the strokes that ring its words.

/** @import { Direction, Span, WordSearchPuzzle } from "fairgrid-api" */
/** @import { Translator } from "../../common/translator.js" */

import { h, svg } from "../../common/dom.js";
import { ENGLISH } from "../../common/translator.js";
import { Board } from "../../boards/board.js";

/** @type {Record<Direction, string>} */
const ARROW_SIGNS = { E: "→", SE: "↘", S: "↓", SW: "↙", W: "←", NW: "↖", N: "↑", NE: "↗" };

/** Asks for a sign as a letter, where a phone would draw an emoji. */
const AS_TEXT = "\uFE0E";

/**
 * @param {WordSearchPuzzle} puzzle
 * @param {Translator} [words]
 * @param {string} [language]
 */
export function drawWordSearch(puzzle, words = ENGLISH, language) {
  const { width, height, grid } = puzzle;
  const about = { class: "letters", label: words.say("letter-grid"), language, puzzle };
  const board = new Board(about, ({ row, column }) => {
    const letter = grid[row][column];
    return letter === null ? null : h("span", { class: "square" }, letter);
  });

  const strokes = svg("svg", { viewBox: `-0.5 -0.5 ${width} ${height}`, "aria-hidden": "true" });
  board.surface.prepend(strokes);

  /**
   * @param {Span[]} found
   * @param {Span[]} [tried] Lines that are not known to be words.
   */
  const ring = (found, tried = []) =>
    strokes.replaceChildren(
      ...found.map((span) => stroke(span, "found")),
      ...tried.map((span) => stroke(span, "tried")),
    );
  return { board, ring };
}

/**
 * @param {Span} span
 * @param {string} name
 */
function stroke({ start, end }, name) {
  return svg("path", {
    class: name,
    d: `M ${start.column} ${start.row} L ${end.column} ${end.row}`,
  });
}

/** @param {WordSearchPuzzle} puzzle */
export function describeWordSearch({ directions, secretCount: count }, words = ENGLISH) {
  const arrows = directions.map((direction) => ARROW_SIGNS[direction] + AS_TEXT).join(" ");
  return h("div", { class: "hint" }, [
    h("p", {}, words.say("word-directions", { arrows })),
    count > 0 && h("p", {}, words.say("secret-count", { count })),
  ]);
}
