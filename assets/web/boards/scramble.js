// Draws a word scramble.

/** @import { ScrambledItem, ScrambleGame } from "fairgrid-api" */

import { directionOf, h, isolated } from "../common/dom.js";

/**
 * @param {ScrambleGame} game
 * @param {(item: ScrambledItem, index: number) => Node} drawAnswer
 */
export function drawScramble({ request, puzzle }, drawAnswer) {
  const lead = request.settings.hint === "first-letter" && "Starts with ";
  const items = puzzle.items.map((item, index) =>
    h("li", {}, [
      h("b", {}, String(item.number)),
      h("div", {}, [
        drawTiles(item.tiles),
        item.hint && h("p", { class: "hint" }, lead, isolated(item.hint)),
      ]),
      drawAnswer(item, index),
    ]),
  );
  return h("ol", { class: "scramble", dir: directionOf(puzzle) }, items);
}

/**
 * A box a letter: run together, the letters of some scripts would join into others. The boxes of
 * a word are grouped, so that a phrase wraps between its words.
 * @param {string[]} tiles
 */
function drawTiles(tiles) {
  const words = [h("div")];
  for (const tile of tiles) {
    if (tile === " ") words.push(h("div"));
    else words.at(-1)?.append(h("span", { class: tile !== "-" && "tile" }, tile));
  }
  return h("div", { class: "tiles", role: "img", "aria-label": tiles.join(" ") }, words);
}
