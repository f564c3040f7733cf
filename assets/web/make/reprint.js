// Says when a printed caller's sheet is out of date. For a single winner the calls are ordered to
// suit the cards, so another number of cards may change them, though the game's id stays the same.

/** @import { Game } from "fairgrid-api" */

import { fill, find } from "../common/dom.js";
import { stored } from "../common/storage.js";
import { counted } from "../common/words.js";
import { about, cardCount } from "./games.js";

/** By game id: how many cards the last caller's sheet was printed for. */
const printed = stored("callers-sheets", /** @type {Record<string, number | undefined>} */ ({}));

/** @param {Game} game */
export const hasOrderForItsCards = (game) => about(game.kind).hasOrderForItsCards?.(game) ?? false;

/**
 * @param {Game} game
 * @param {boolean} isForAllCards A sheet for some of the cards does not replace an earlier one.
 */
export function recordCallersSheet(game, isForAllCards) {
  printed.reread();
  if (!hasOrderForItsCards(game) || (!isForAllCards && game.id in printed.value)) return;
  printed.value = { ...printed.value, [game.id]: cardCount(game) };
}

/** @param {Game} game */
export function showReprintNotice(game) {
  printed.reread();
  const now = hasOrderForItsCards(game) ? cardCount(game) : undefined;
  const then = printed.value[game.id];
  const isOutOfDate = now !== undefined && then !== undefined && now !== then;
  find("#reprint", HTMLElement).hidden = !isOutOfDate;
  if (!isOutOfDate) return;
  fill(
    find("#reprint span", HTMLElement),
    `The one you printed is for ${counted(then, "card")}, and this game has ${now}. `,
    "The cards that you have already printed are still right.",
  );
}
