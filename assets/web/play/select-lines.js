// Lets a player pick a straight line of squares: by a drag, by two taps, or by keyboard.

/** @import { Cell, Span } from "fairgrid-api" */
/** @import { Board } from "../boards/board.js" */

import { placeOf, sameCell } from "../boards/board.js";

/**
 * @param {Board<HTMLElement>} board
 * @param {{preview: (line?: Span) => void, choose: (line: Span) => void}} listener
 */
export function selectLines(board, { preview, choose }) {
  const { element, table } = board;
  /** @type {Cell | undefined} The end that was tapped first. */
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

  /** @param {Cell} cell */
  function tap(cell) {
    const start = anchor;
    // A second tap that is out of line with the first is a change of mind.
    if (!start || !sameCell(straightened(start, cell).end, cell)) return setAnchor(cell);
    setAnchor(undefined);
    choose({ start, end: cell });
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
    choose(line);
  });
  table.addEventListener("pointercancel", () => {
    pressed = undefined;
    setAnchor(anchor);
  });

  board.enableKeyboard();
  for (const { cell, square } of board.squares) {
    square.role = "button";
    square.ariaLabel = `${square.textContent}, ${placeOf(cell)}`;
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
    table.classList.toggle("draggable", element.scrollWidth <= element.clientWidth);
  }).observe(element);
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
