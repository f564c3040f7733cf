// Draws the QR code that the server made for a link.

const SVG = "http://www.w3.org/2000/svg";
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
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", bars.join(""));

  const side = sideOf(rows);
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${side} ${side}`);
  picture.role = "img";
  picture.ariaLabel = label;
  picture.append(path);
  return picture;
}
