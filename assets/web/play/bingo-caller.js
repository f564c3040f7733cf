// The caller's screen: makes the calls, and has the server judge claims.

/** @import { BingoGame, Call } from "fairgrid-api" */

import { drawCard } from "../boards/bingo.js";
import { judgeClaim } from "../common/api.js";
import { button, directionOf, fill, h, isolated, measured } from "../common/dom.js";
import { counted, messageOf } from "../common/words.js";
import { cardForm } from "./bingo-lobby.js";
import { keepProgress } from "./progress.js";

/** @param {BingoGame} game */
export function callBingo(game) {
  const { id, puzzle, solution } = game;
  // The calls themselves and not a count: with a single winner, more cards may change the order.
  const made = keepProgress(`${id}:caller`, /** @type {Call[]} */ ([]), render);
  const calledItems = () => made.value.map((call) => call.item);

  const stage = h("div", { class: "call", role: "status" });
  const history = h("ol", { class: "bank", "aria-label": "Calls", dir: directionOf(puzzle) });
  const ruling = h("div", { class: "stack", role: "status" });
  const next = button("Next call", callNext, { class: "primary large" });
  const undo = button("Undo", () => (made.value = made.value.slice(0, -1)));
  const claim = cardForm(puzzle, "Check", async (card) => {
    fill(ruling, await rule(game, card, calledItems()));
  });

  // The screen is often on a projector, where the words would give the clues away.
  const hasClues = solution.calls.some((call) => call.clue);
  const byClue = h("input", { type: "checkbox", checked: hasClues, onchange: render });
  /** @param {Call} call */
  const wording = (call) => isolated((byClue.checked && call.clue) || spoken(game, call));

  function callNext() {
    const called = new Set(calledItems());
    const call = solution.calls.find(({ item }) => !called.has(item));
    if (call) made.value = [...made.value, call];
  }

  function render() {
    const [calls, total] = [made.value, solution.calls.length];
    const latest = calls.at(-1);
    fill(stage, [
      h(
        "p",
        { class: "hint" },
        latest ? `Call ${calls.length} of ${total}` : counted(total, "call"),
      ),
      measured(h("strong", {}, latest ? wording(latest) : "Ready?")),
    ]);
    fill(
      history,
      calls.map((call, index) => h("li", { value: index + 1 }, wording(call))).reverse(),
    );
    fill(ruling);
    next.disabled = calls.length >= total;
    undo.disabled = calls.length === 0;
  }

  render();
  const { call, cards } = solution.firstWin;
  return [
    h("div", { class: "beside" }, [
      h("div", { class: "stack" }, [
        stage,
        h("div", { class: "row centred" }, next, undo, made.resetButton),
        hasClues && h("label", { class: "check centred" }, byClue, "Call by clue"),
        history,
      ]),
      h("div", { class: "panel stack" }, [
        h("h2", {}, "Check a claim"),
        claim,
        ruling,
        h("details", {}, [
          h("summary", {}, "Who wins first?"),
          h("p", {}, `With every card in play, card ${cards.join(" and ")} on call ${call}.`),
        ]),
      ]),
    ]),
  ];
}

/**
 * A 75-ball number is called with its column, as in "B 12".
 * @param {BingoGame} game
 * @param {Call} call
 */
function spoken({ request, puzzle }, { item, text }) {
  if (request.settings.variant !== "75-ball") return text;
  const column = Math.floor((item * puzzle.width) / puzzle.items.length);
  return `${puzzle.header[column] ?? ""} ${text}`;
}

/**
 * The server's ruling on a card, with the card as it should be marked by now.
 * @param {BingoGame} game
 * @param {number} number
 * @param {number[]} called
 */
async function rule({ token, puzzle }, number, called) {
  try {
    const { won, completed, missing } = await judgeClaim({ token, card: number, called });
    const card = puzzle.cards[number - 1];
    const board = drawCard(puzzle, card);
    for (const { cell, square } of board.squares) {
      const item = card.cells[cell.row][cell.column];
      square.classList.toggle("called", item === null || called.includes(item));
    }
    board.highlight("lit", completed.flat());

    const lacking = missing.map((item) => puzzle.items[item].text).join(", ");
    const verdict = won
      ? h("p", { class: "notice good" }, `Bingo! Card ${number} has won.`)
      : h("p", { class: "notice" }, `Not yet. Card ${number} still needs `, isolated(lacking), ".");
    return [verdict, board.element];
  } catch (error) {
    return [h("p", { class: "notice bad" }, messageOf(error))];
  }
}
