// Wording that both pages use.

/** @import { Game, Kind } from "fairgrid-api" */

/** @type {Record<Kind, string>} */
export const KIND_NAMES = {
  "word-search": "Word search",
  bingo: "Bingo",
  scramble: "Word scramble",
  crossword: "Crossword",
};

/** @param {Pick<Game, "kind" | "puzzle">} game */
export const titleOf = (game) => game.puzzle.title ?? KIND_NAMES[game.kind];

/**
 * "1 card", "30 cards".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
