// Lets a player pick a straight line of squares: by a drag, by two taps, or by keyboard.

/** @import { Cell, Span } from "fairgrid-api" */
/** @import { Board } from "../../boards/board.js" */
/** @import { Translator } from "../../common/translator.js" */

import { placeOf, sameCell } from "../../boards/board.js";

/**
 * @typedef {object} Listener
 * @property {(line?: Span) => void} preview
 * @property {(line: Span) => void} choose
 * @property {(canDrag: boolean) => void} fit Called whenever the grid's room changes.
 */

/**
 * @param {Board<HTMLElement>} board
 * @param {Translator} words
 * @param {Listener} listener
 */
export function selectLines(board, words, { preview, choose, fit }) {
  const { element, table } = board;
  /** @type {Cell | undefined} The square that was tapped last. */
  let anchor;
  /** @type {Cell | undefined} Where a pointer that is still down began. */
  let pressed;

  /** @param {Cell} [cell] */
  function setAnchor(cell) {
    if (anchor) board.at(anchor)?.closest("td")?.removeAttribute("aria-selected");
    anchor = cell;
    if (anchor) board.at(anchor)?.closest("td")?.setAttribute("aria-selected", "true");
    preview(anchor && { start: anchor, end: anchor });
  }

  /**
   * Each tap ends one line and may start the next, so that a stray tap spoils nothing.
   * @param {Cell} cell
   */
  function tap(cell) {
    const start = anchor;
    setAnchor(cell);
    if (start && sameCell(straightened(start, cell).end, cell)) choose({ start, end: cell });
  }

  /** @param {PointerEvent} event */
  function cellUnder({ clientX, clientY }) {
    const { left, top, height } = table.getBoundingClientRect();
    const side = height / board.rows.length;
    return { row: Math.floor((clientY - top) / side), column: Math.floor((clientX - left) / side) };
  }

  table.addEventListener("pointerdown", (event) => {
    const cell = cellUnder(event);
    if (event.button !== 0 || !board.at(cell)) return;
    pressed = cell;
    table.setPointerCapture(event.pointerId);
  });
  table.addEventListener("pointermove", (event) => {
    if (pressed) preview(straightened(pressed, cellUnder(event)));
  });
  table.addEventListener("pointerup", (event) => {
    if (!pressed) return;
    const line = straightened(pressed, cellUnder(event));
    pressed = undefined;
    if (sameCell(line.start, line.end)) return tap(line.start);
    setAnchor(undefined);
    // A drag may run off the edge of the grid, or of its shape.
    if (board.at(line.end)) choose(line);
  });
  table.addEventListener("pointercancel", () => {
    pressed = undefined;
    setAnchor(anchor);
  });

  board.enableKeyboard();
  for (const { cell, square } of board.squares) {
    square.role = "button";
    square.ariaLabel = words.say("square-label", { text: square.textContent, ...placeOf(cell) });
    square.addEventListener("focus", () => anchor && preview(straightened(anchor, cell)));
    square.addEventListener("keydown", (event) => {
      if (event.key === "Escape") setAnchor(undefined);
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      tap(cell);
    });
  }

  // On a grid wider than the screen a finger must scroll, and words are picked by two taps.
  new ResizeObserver(() => {
    fit(table.classList.toggle("draggable", element.scrollWidth <= element.clientWidth));
  }).observe(element);

  return {
    /**
     * Lets go of a line that has turned out to be a word.
     * @param {Span} line
     */
    finish({ end }) {
      if (anchor && sameCell(anchor, end)) setAnchor(undefined);
    },
  };
}

/**
 * The line from `start` in whichever of the eight directions passes nearest to `towards`, so that
 * a wobbly finger still draws a straight one.
 * @param {Cell} start
 * @param {Cell} towards
 * @returns {Span}
 */
function straightened(start, towards) {
  const [down, across] = [towards.row - start.row, towards.column - start.column];
  const eighth = Math.PI / 4;
  const angle = Math.round(Math.atan2(down, across) / eighth) * eighth;
  const length = Math.max(Math.abs(down), Math.abs(across));
  const row = start.row + Math.round(Math.sin(angle)) * length;
  const column = start.column + Math.round(Math.cos(angle)) * length;
  return { start, end: { row, column } };
}
