// Draws a word search, and the strokes that ring its words.

/** @import { Direction, Span, WordSearchPuzzle } from "fairgrid-api" */

import { h } from "../common/dom.js";
import { counted } from "../common/words.js";
import { Board } from "./board.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<Direction, string>} */
const ARROW_SIGNS = { E: "→", SE: "↘", S: "↓", SW: "↙", W: "←", NW: "↖", N: "↑", NE: "↗" };

/** Asks for a sign as a letter, where a phone would draw an emoji. */
const AS_TEXT = "\uFE0E";

/** @param {WordSearchPuzzle} puzzle */
export function drawWordSearch({ width, height, grid }) {
  const about = { class: "letters", label: "Letter grid", width, height };
  const board = new Board(about, ({ row, column }) => {
    const letter = grid[row][column];
    return letter === null ? null : h("span", { class: "square" }, letter);
  });

  const strokes = document.createElementNS(SVG, "svg");
  strokes.setAttribute("viewBox", `-0.5 -0.5 ${width} ${height}`);
  strokes.ariaHidden = "true";
  board.surface.prepend(strokes);

  /** @param {Span[]} spans */
  const ring = (spans) => strokes.replaceChildren(...spans.map(stroke));
  return { board, ring };
}

/** @param {Span} span */
function stroke({ start, end }) {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", `M ${start.column} ${start.row} L ${end.column} ${end.row}`);
  return path;
}

/** @param {WordSearchPuzzle} puzzle */
export function describeWordSearch({ directions, secretCount }) {
  const signs = directions.map((direction) => ARROW_SIGNS[direction] + AS_TEXT).join(" ");
  const secrets = secretCount > 0 ? `Look for ${counted(secretCount, "secret word")} too.` : "";
  return h("p", { class: "hint" }, `Words run ${signs} ${secrets}`);
}
