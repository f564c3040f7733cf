// Where the caller has the server judge a claim.

/** @import { BingoGame, Card } from "fairgrid-api" */
/** @import { Session } from "../../player/element.js" */

import { drawCard } from "./board.js";
import { judgeClaim } from "../../common/api.js";
import { fill, h, isolated } from "../../common/dom.js";
import { PATIENCE_MS } from "../../common/request.js";
import { cardForm } from "./play.js";

/**
 * @param {BingoGame} game
 * @param {Session} session
 * @param {number} round
 * @param {() => number[]} calledItems
 */
export function claimDesk({ token, puzzle }, { words, language }, round, calledItems) {
  const ruling = h("div", { class: "stack", role: "status" });
  const { form, field } = cardForm(puzzle, words, words.say("check"), judge);
  let asking = new AbortController();
  field.addEventListener("input", clear);

  /** A ruling holds for one card and one set of calls, even if it is still on its way. */
  function clear() {
    asking.abort();
    fill(ruling);
  }

  /** @param {Card} card */
  async function judge(card) {
    clear();
    const { signal } = (asking = new AbortController());
    fill(ruling, h("p", { class: "hint" }, words.say("claim-checking", { card: card.number })));
    const content = await rule(card, calledItems(), signal).catch((error) =>
      h("p", { class: "notice bad" }, words.explain(error)),
    );
    if (!signal.aborted) fill(ruling, content);
  }

  /**
   * The server's ruling, with the card as it should be marked by now.
   * @param {Card} card
   * @param {number[]} called
   * @param {AbortSignal} signal
   */
  async function rule(card, called, signal) {
    const claim = { token, card: card.number, called, ...(round > 1 && { round }) };
    const options = { signal, words, patience: PATIENCE_MS };
    const { won, completed, missing } = await judgeClaim(claim, options);
    const board = drawCard(puzzle, card, { words, language });
    for (const { cell, square } of board.squares) {
      const item = card.cells[cell.row][cell.column];
      square.classList.toggle("called", item === null || called.includes(item));
    }
    board.highlight("lit", completed.flat());

    const lacking = words.list(missing.map((item) => puzzle.items[item].text));
    const values = { card: card.number, missing: lacking };
    const verdict = words.show(won ? "claim-won" : "claim-not-yet", values);
    return [
      h("p", { class: won ? "notice good" : "notice" }, verdict),
      card.name && h("p", { class: "centred" }, isolated(card.name)),
      board.element,
    ];
  }

  return { content: [h("h2", {}, words.say("claim-heading")), form, ruling], clear };
}
