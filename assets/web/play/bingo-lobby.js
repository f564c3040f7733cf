// Where a link to a whole bingo set lands: each player takes a card, and one person calls.

/** @import { BingoGame, BingoPuzzle } from "fairgrid-api" */

import { h, onSubmit } from "../common/dom.js";
import { playUrl } from "../common/links.js";

/** @param {BingoGame} game */
export function chooseCard({ token, puzzle }) {
  const form = cardForm(puzzle, "Play this card", (card) => {
    location.assign(playUrl({ token, card: String(card) }));
  });
  return [
    h("div", { class: "panel stack narrow" }, [
      h("h2", {}, "Which card is yours?"),
      h("p", { class: "hint" }, "Every player needs a different number. Ask the caller for yours."),
      form,
      h("p", {}, h("a", { href: playUrl({ token, caller: true }) }, "I am the caller")),
    ]),
  ];
}

/**
 * Asks for the number of a card.
 * @param {BingoPuzzle} puzzle
 * @param {string} action
 * @param {(card: number) => unknown} use
 */
export function cardForm({ cards }, action, use) {
  const input = h("input", { type: "number", min: 1, max: cards.length, required: true });
  const form = h("form", { class: "row" }, [
    h("label", { class: "grow" }, `Card number (1 to ${cards.length})`, input),
    h("button", { class: "primary" }, action),
  ]);
  onSubmit(form, () => use(input.valueAsNumber));
  return form;
}
