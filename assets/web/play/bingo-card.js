// Plays one bingo card. The puzzle alone says what wins, so this needs none of the answers.

/** @import { BingoPlayerGame, Cell } from "fairgrid-api" */

import { drawCard } from "../boards/bingo.js";
import { placeOf, sameCell } from "../boards/board.js";
import { button, h } from "../common/dom.js";
import { counted } from "../common/words.js";
import { createScore, keepProgress } from "./progress.js";

/** @param {BingoPlayerGame} game A puzzle that holds only the player's card. */
export function playCard({ id, puzzle }) {
  const [card] = puzzle.cards;
  const board = drawCard(puzzle, card, "button");
  const score = createScore();
  // Every tap is kept, so that undo survives a reload.
  const taps = keepProgress(`${id}:card-${card.number}`, /** @type {Cell[]} */ ([]), render);
  const undo = button("Undo", () => (taps.value = taps.value.slice(0, -1)));

  /** @param {Cell} cell */
  const isFree = ({ row, column }) => card.cells[row][column] === null;
  /** @param {Cell} cell */
  const isMarked = (cell) =>
    isFree(cell) || taps.value.filter((tap) => sameCell(tap, cell)).length % 2 === 1;

  board.enableKeyboard();
  for (const { cell, square } of board.squares) {
    square.ariaLabel = `${square.textContent}, ${placeOf(cell)}`;
    if (isFree(cell)) square.ariaDisabled = "true";
    else square.addEventListener("click", () => (taps.value = [...taps.value, cell]));
  }

  function render() {
    for (const { cell, square } of board.squares) square.ariaPressed = String(isMarked(cell));
    undo.disabled = taps.value.length === 0;

    const { winningSets, setsToWin } = puzzle;
    const completed = winningSets.filter((set) => set.every(isMarked));
    board.highlight("lit", completed.flat());
    // With one set to win, the card's whole pattern can be shown before it is marked.
    const isPattern = winningSets.length === 1;
    board.highlight("wanted", isPattern ? winningSets[0] : []);

    const goal = isPattern ? "Mark every outlined square" : `Fill ${counted(setsToWin, "line")}`;
    const news = completed.length >= setsToWin ? "Bingo!" : `${goal} to win`;
    score.show(completed.length, setsToWin, `Card ${card.number}: ${news}`);
  }

  render();
  const actions = h("div", { class: "row centred" }, undo, taps.resetButton);
  return [h("div", { class: "stack narrow" }, score.element, board.element, actions)];
}
