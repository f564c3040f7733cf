// Draws the QR code that the server made for a link.

import { svg } from "../common/dom.js";

/** The blank border that scanners need, in squares. */
const MARGIN = 4;

/**
 * In squares, with the border.
 * @param {string[]} rows
 */
export const sideOf = (rows) => rows.length + 2 * MARGIN;

/**
 * @param {string[]} rows Of `#` for dark and `.` for light.
 * @param {string} label
 */
export function drawQrCode(rows, label) {
  const bars = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/#+/g), ({ index: x, 0: { length } }) => {
      return `M${x} ${y}h${length}v1h-${length}z`;
    }),
  );
  const side = sideOf(rows);
  const viewBox = `${-MARGIN} ${-MARGIN} ${side} ${side}`;
  return svg(
    "svg",
    { viewBox, role: "img", "aria-label": label },
    svg("path", { d: bars.join("") }),
  );
}
