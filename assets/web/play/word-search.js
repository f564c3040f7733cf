// Plays a word search.

/** @import { FoundWord, Span, WordSearchGame } from "fairgrid-api" */

import { drawBank } from "../boards/bank.js";
import { sameCell } from "../boards/board.js";
import { describeWordSearch, drawWordSearch } from "../boards/word-search.js";
import { fill, h, isolated } from "../common/dom.js";
import { createScore, keepProgress } from "./progress.js";
import { selectLines } from "./select-lines.js";

const HELP =
  "Drag along a word, or tap its first letter and then its last. " +
  "With a keyboard, use the arrow keys and press Enter at each end.";

/** @param {WordSearchGame} game */
export function playWordSearch({ id, puzzle, solution }) {
  const { board, ring } = drawWordSearch(puzzle);
  const bank = drawBank(puzzle);
  const score = createScore();
  const message = h("p", { class: "message notice good", role: "status" });
  // Indexes into the solution's words, in the order found, so that each keeps its colour.
  const progress = keepProgress(id, /** @type {number[]} */ ([]), render);
  const foundWords = () => progress.value.map((index) => solution.words[index]);

  selectLines(board, {
    preview: (line) => ring(line ? [...foundWords(), line] : foundWords()),
    choose(line) {
      // STAR and RATS share one line, so a line may find two words.
      const hits = solution.words.flatMap((word, index) => (liesOn(word, line) ? [index] : []));
      progress.value = [...new Set([...progress.value, ...hits])];
    },
  });

  function render() {
    const found = foundWords();
    const total = solution.words.length;
    const won = found.length === total;
    ring(found);
    puzzle.words.forEach(({ text }, index) => {
      const isFound = found.some((word) => word.text === text);
      const mark = isFound && h("span", { class: "unseen" }, ", found");
      bank.children[index].classList.toggle("done", isFound);
      fill(bank.children[index], isolated(text), mark);
    });

    const hidden = won ? solution.hiddenMessage : undefined;
    board.highlight("lit", hidden?.cells ?? []);
    fill(message, hidden && ["The leftover letters say: ", isolated(hidden.text)]);
    const tally = `${found.length} of ${total} found`;
    score.show(found.length, total, won ? "You found every word!" : tally);
  }

  render();
  return [
    score.element,
    message,
    h("div", { class: "beside" }, [
      board.element,
      h("div", { class: "stack" }, [
        bank,
        describeWordSearch(puzzle),
        h("p", { class: "hint" }, HELP),
        h("div", { class: "row" }, progress.resetButton),
      ]),
    ]),
  ];
}

/**
 * Either way round, and in any of the word's places.
 * @param {FoundWord} word
 * @param {Span} line
 */
function liesOn(word, line) {
  return [word, ...(word.alsoAt ?? [])].some(
    ({ start, end }) =>
      (sameCell(start, line.start) && sameCell(end, line.end)) ||
      (sameCell(start, line.end) && sameCell(end, line.start)),
  );
}
